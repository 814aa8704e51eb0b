//! What a room adds to the settlement: the check of the deal, and the wait for everyone.

use yew::prelude::*;

use super::cast;
use super::options::blind_switch;
use super::session::RoomHandle;
use super::sheet::Tab;
use super::text::Text;
use crate::core::doudizhu::room::{Order, Request, Snapshot, Verdict};
use crate::ui::doudizhu::board::Ending;
use crate::ui::doudizhu::coach;
use crate::ui::doudizhu::store::link::Link;
use crate::ui::kit::widgets::{Button, Icon, Look, icon_button};

pub fn ending(
    room: &RoomHandle,
    snapshot: &Snapshot,
    deal: String,
    onopen: &Callback<Tab>,
    ontalk: Callback<()>,
    text: Text,
) -> Ending {
    let (round, own) = (snapshot.round, snapshot.own().filter(|own| own.seat.is_some()));
    let shuffling = room.snapshot.as_ref().is_some_and(|latest| latest.round != round);
    let ready =
        shuffling || own.is_some_and(|own| own.ready) || room.unanswered.contains(&Request::Ready(round));
    let awaited = || snapshot.awaited().filter(|person| person.id != snapshot.you);
    let status = match cast::names(snapshot, awaited(), text) {
        _ if shuffling => Some(text.shuffling().to_owned()),
        _ if own.is_none() => Some(text.watching(snapshot).to_owned()),
        names if ready && !names.is_empty() => Some(text.awaiting(&names)),
        _ => snapshot.score.is_over().then(|| champions(snapshot, text)),
    };
    let again = room.asks(move |()| Request::Ready(round));
    let onward = match own {
        None => Html::default(),
        _ if ready && !shuffling && snapshot.is_host() && awaited().all(|person| person.away) => {
            html! { <Button label={text.wait_no_more()} look={Look::Primary} onclick={room.orders(|_| Order::Start)} /> }
        }
        _ => {
            html! { <Button label={text.again()} look={Look::Primary} disabled={ready} onclick={again.reform(|_| ())} /> }
        }
    };
    let review = room.checked.as_ref().zip(snapshot.seat()).map(|((_, record), seat)| {
        let link = Link::new(record.code(), seat);
        html! { <coach::ReviewLink {link} /> }
    });
    Ending {
        remark: deal.into(),
        extra: html! {
            <div class="room-ending">
                { room.checked.as_ref().map(|&(found, _)| verdict(found, text)) }
                { change_of_mode(snapshot, text).map(|change| html! { <span>{ change }</span> }) }
                <b role="status">{ status }</b>
                { (!ready).then(|| blind_switch(room, snapshot, text)) }
            </div>
        },
        buttons: html! {
            <>
                { icon_button(Icon::Talk, text.talk(), Some(ontalk.reform(|_| ()))) }
                <Button label={text.score()} onclick={onopen.reform(|_| Tab::Score)} />
                { review }
                { onward }
            </>
        },
        onenter: again,
    }
}

/// Nobody should ask for the next deal without knowing that it is another game.
fn change_of_mode(snapshot: &Snapshot, text: Text) -> Option<String> {
    let next = snapshot.settings.rules.mode;
    snapshot.view().filter(|view| view.rules().mode != next)?;
    let name = text.words().mode(next);
    Some(if next.seats() == snapshot.seats() { text.next_mode(name) } else { text.next_table(name) })
}

fn champions(snapshot: &Snapshot, text: Text) -> String {
    let (players, places) = (cast::players(snapshot, text), snapshot.score.places());
    let first = snapshot.score.ranking().into_iter().filter(|&seat| places[seat] == 1);
    let names: Vec<_> = first.map(|seat| players[seat].name.as_str()).collect();
    text.match_over(&names.join(text.0.pick("、", ", ")))
}

fn verdict(found: Verdict, text: Text) -> Html {
    let (icon, line) = match found {
        Verdict::Fair { given_up: 0 } => (Icon::Check, text.fair().to_owned()),
        Verdict::Fair { given_up } => (Icon::Info, text.reshuffled(given_up)),
        Verdict::Absent => (Icon::Info, text.unchecked().to_owned()),
        Verdict::Unfair => (Icon::Warning, text.unfair().to_owned()),
    };
    html! { <p class={classes!((found == Verdict::Unfair).then_some("field-fault"))}>{ icon.view() }{ line }</p> }
}
