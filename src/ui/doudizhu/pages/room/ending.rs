//! What a room adds to the settlement: the check of the deal, and the wait for everyone.

use yew::prelude::*;

use super::cast;
use super::game::Props;
use super::onward::{self, Onward};
use super::options::blind_switch;
use super::sheet::Tab;
use super::text::Text;
use crate::core::doudizhu::Mode;
use crate::core::doudizhu::player::History;
use crate::core::doudizhu::room::{Intent, Outcome, TableView};
use crate::ui::doudizhu::board::Ending;
use crate::ui::doudizhu::coach;
use crate::ui::doudizhu::store::{self, link::Link};
use crate::ui::kit::widgets::{Button, Icon, icon_button};

pub fn ending(props: &Props, deal: String, ontalk: Callback<()>, text: Text) -> Ending {
    let Props { room, snapshot, table, onopen, .. } = props;
    let review = match (&table.outcome, table.seat) {
        (Some(Outcome::Scored(record)), Some(seat)) => {
            html! { <coach::ReviewLink link={Link::new(record.code(), seat)} /> }
        }
        _ => Html::default(),
    };
    let champions = cast::champions(snapshot, text).map(|names| text.match_over(&names));
    let lines = champions.into_iter().chain(onward::status(room, snapshot, text));
    let change = change_of_mode(table.terms.rules.mode, snapshot.settings.rules.mode, text);
    Ending {
        remark: deal.into(),
        streak: store::history().map_or(0, |history| streak(&history, table)),
        extra: html! {
            <div class="room-ending">
                <p>{ Icon::Check.view() }{ text.checked() }</p>
                { change.map(|change| html! { <span>{ change }</span> }) }
                <b role="status">{ lines.collect::<Vec<_>>().join(" · ") }</b>
                { (!room.ready).then(|| blind_switch(room, snapshot, text)) }
            </div>
        },
        buttons: html! {
            <>
                { icon_button(Icon::Talk, text.words().talk(), Some(ontalk.reform(|_| ()))) }
                <Button label={text.score()} onclick={onopen.reform(|_| Tab::Score)} />
                { review }
                <Onward room={room.clone()} {snapshot} />
            </>
        },
        onenter: room.intends(|()| Intent::Ready),
    }
}

/// None is claimed until the history has the deal.
fn streak(history: &History, table: &TableView) -> usize {
    match (&table.outcome, table.seat) {
        (Some(Outcome::Scored(record)), Some(seat)) if history.find(record, seat).is_some() => {
            history.streak()
        }
        _ => 0,
    }
}

/// Nobody should ask for the next deal without knowing that it is another game.
fn change_of_mode(last: Mode, next: Mode, text: Text) -> Option<String> {
    let name = text.words().mode(next);
    (last != next)
        .then(|| if next.seats() == last.seats() { text.next_mode(name) } else { text.next_table(name) })
}
