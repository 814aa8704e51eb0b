//! A deal in a room: the solo game's seat, with clocks, absences and talk.

use std::rc::Rc;

use yew::prelude::*;

use super::cast;
use super::ending::ending;
use super::session::RoomHandle;
use super::sheet::Tab;
use super::status::{is_away, tag, trouble};
use super::talk::{Phrases, Said, bubble};
use super::text::{Text, use_text};
use crate::core::doudizhu::room::{Request, Snapshot};
use crate::core::doudizhu::{BySeat, Event, Seat, View};
use crate::ui::doudizhu::board::{Autopilot, Ending, Extras, Person, tool_button};
use crate::ui::doudizhu::seat::{Help, Runner, Seated, use_bots};
use crate::ui::doudizhu::store::OptionsHandle;
use crate::ui::kit::widgets::{Icon, icon_button, use_title};

/// The clock turns red from this many seconds down.
const LAST_SECONDS: u32 = 5;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub room: RoomHandle,
    /// The latest that has a deal on the table.
    pub snapshot: Rc<Snapshot>,
    pub options: OptionsHandle,
    pub said: Said,
    pub onopen: Callback<Tab>,
}

#[component]
pub fn Game(props: &Props) -> Html {
    let Props { room, snapshot, options, onopen, .. } = props;
    let text = use_text();
    use_title(text.title());
    let talking = use_state_eq(|| false);
    let (view, position) = snapshot.view().zip(snapshot.position()).expect("a deal is on the table");

    // The player's own move is shown at once, without waiting for the host to confirm it.
    let sent = room.unanswered.iter().find_map(|request| match *request {
        Request::Act(at, action) if at == position => Some(view.event(action)),
        _ => None,
    });
    let shown = sent.and_then(|event| view.after(event)).unwrap_or_else(|| view.clone());
    let own = snapshot.own().filter(|own| own.seat.is_some());
    let onevent = room.asks(move |event: Event| Request::Act(position, event.action));
    let autopilot = own
        .map(|own| own.autopilot)
        .map(|on| Autopilot { on, ontoggle: room.asks(move |()| Request::Autopilot(!on)) });
    let help = Help {
        network_hints: snapshot.settings.hints && own.is_some(),
        counter: snapshot.settings.counter,
        coach: false,
    };
    // Other phones do without the worker and its weights.
    let bots = use_bots(snapshot.is_host() || help.network_hints);
    let runner = room.pending.clone().map(|pending| Runner { pending, onreply: room.onreply() });

    let talk = talking.setter();
    let talk = Callback::from(move |open| talk.set(open));
    let players = cast::players(snapshot, text);
    let people = BySeat::from_fn(|seat| Person {
        name: players[seat].name.clone(),
        character: players[seat].character,
        bot: snapshot.at(seat).is_none(),
        extra: extra(props, seat, shown.turn() == Some(seat) && view.turn() == Some(seat), text),
    });
    let over = view.settlement().is_some();
    let deal = text.deal_of(snapshot.score.deals().len() + usize::from(!over), snapshot.score.length());
    let extras = Extras {
        people: Some(people),
        scores: Some(snapshot.score.totals()),
        caption: deal.clone().into(),
        waiting: waiting(room, snapshot, view, text).map(AttrValue::from),
        aside: None,
        leave: icon_button(Icon::People, text.room(), Some(onopen.reform(|_| Tab::People))),
        tools: tool_button(Icon::Talk, text.talk(), talk.reform(|()| true)),
        ending: if over {
            ending(room, snapshot, deal, onopen, talk.reform(|()| true), text)
        } else {
            Ending::default()
        },
    };
    html! {
        <>
            <h1 key="title" class="visually-hidden">{ text.title() }</h1>
            <Seated key={snapshot.round} view={shown} {onevent} held={sent.is_some()} {autopilot} {help} {runner} {bots} options={options.clone()} {extras} />
            <div key="room">
                { trouble(room, text) }
                if *talking {
                    <Phrases onsay={room.asks(Request::Say)} onclose={talk.reform(|()| false)} />
                }
            </div>
        </>
    }
}

/// What a room adds to a seat: who really plays it, the clock, and what was said there.
fn extra(Props { room, snapshot, said, .. }: &Props, seat: Seat, in_turn: bool, text: Text) -> Html {
    let person = snapshot.at(seat);
    let standing = match person {
        None => Some(text.bot()),
        Some(person) if is_away(room, person) => Some(text.away()),
        Some(person) => (person.autopilot && person.id != snapshot.you).then(|| text.words().autopilot()),
    };
    html! {
        <>
            { standing.map(|label| tag(label, "tag-idle room-standing")) }
            if let Some(seconds) = room.seconds.filter(|_| in_turn) {
                <span class={classes!("room-clock", (seconds <= LAST_SECONDS).then_some("room-clock-late"))} role="timer"
                    aria-label={text.seconds_left(seconds)}>{ seconds }</span>
            }
            { person.map(|person| bubble(said, person.id, text)) }
        </>
    }
}

fn waiting(room: &RoomHandle, snapshot: &Snapshot, view: &View, text: Text) -> Option<String> {
    let own = snapshot.own()?;
    let absent = snapshot.at(view.turn()?).filter(|it| it.away && !it.autopilot);
    match absent {
        _ if own.autopilot => Some(text.on_autopilot().to_owned()),
        Some(person) if !room.host_is_away => Some(text.awaiting(&cast::member(snapshot, person, text).name)),
        _ => own.seat.is_none().then(|| text.watching(snapshot).to_owned()),
    }
}
