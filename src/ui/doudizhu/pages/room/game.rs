//! A deal in a room: the solo game's seat, with clocks, absences and talk.

use std::rc::Rc;

use gloo::timers::callback::Timeout;
use yew::prelude::*;

use super::cast;
use super::crew::Crew;
use super::ending::ending;
use super::session::Room;
use super::sheet::Tab;
use super::status::{is_away, tag, trouble};
use super::talk::{Phrases, Said, bubble};
use super::text::{Text, use_text};
use crate::core::doudizhu::room::{Request, Sight};
use crate::core::doudizhu::{Action, BySeat, Event, Seat, Turn, View};
use crate::ui::doudizhu::board::{Autopilot, Chair, Ending, Person, tool_button};
use crate::ui::doudizhu::pages::table::{self, menu};
use crate::ui::doudizhu::store::OptionsHandle;
use crate::ui::kit::widgets::{Icon, icon_button, use_title};

/// How long 要不起 is shown before the setting passes for the player, in milliseconds.
const AUTO_PASS_MS: u32 = 700;
/// The clock turns red from this many seconds down.
const LAST_SECONDS: u32 = 5;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub room: Room,
    /// The latest that has a deal on the table.
    pub sight: Rc<Sight>,
    pub options: OptionsHandle,
    pub said: Said,
    pub onopen: Callback<Tab>,
}

#[component]
pub fn Game(props: &Props) -> Html {
    let Props { room, sight, options, onopen, .. } = props;
    let text = use_text();
    use_title(text.title());
    let (advice, talking) = (use_state(|| None::<(View, Vec<Turn>)>), use_state_eq(|| false));
    let (view, position) = sight.view().zip(sight.position()).expect("a deal is on the table");

    // The player's own move is shown at once, without waiting for the host to confirm it.
    let sent = room.unanswered.iter().find_map(|request| match *request {
        Request::Act(at, action) if at == position => Some(view.event(action)),
        _ => None,
    });
    let shown = sent.and_then(|event| view.after(event)).unwrap_or_else(|| view.clone());
    let own = sight.own().filter(|own| own.seat.is_some());
    let on = own.is_some_and(|own| own.autopilot);
    let held = own.is_none() || sent.is_some();
    let asked = view.is_own_turn() && !held && !on;

    let act = room.asks(move |action| Request::Act(position, action));
    use_effect_with((position, asked && options.auto_pass && view.must_pass()), {
        let act = act.clone();
        move |&(_, passing)| {
            let timer = passing.then(|| Timeout::new(AUTO_PASS_MS, move || act.emit(Action::Pass)));
            move || drop(timer)
        }
    });

    let (advise, talk) = (advice.setter(), talking.setter());
    let talk = Callback::from(move |open| talk.set(open));
    let advice = advice.iter().filter(|(of, _)| of == view).flat_map(|(_, turns)| turns.clone());
    let players = cast::players(sight, text);
    let people = BySeat::from_fn(|seat| Person {
        name: players[seat].name.clone(),
        character: players[seat].character,
        bot: sight.at(seat).is_none(),
        extra: extra(props, seat, shown.turn() == Some(seat) && view.turn() == Some(seat), text),
    });
    let over = view.settlement().is_some();
    let deal = text.deal_of(sight.score.deals().len() + usize::from(!over), sight.score.length());
    let hints = sight.settings.hints && own.is_some();
    html! {
        <>
            <h1 key="title" class="visually-hidden">{ text.title() }</h1>
            <Chair key={sight.round} view={shown} onevent={act.reform(|event: Event| event.action)} {people}
                scores={sight.score.totals()} caption={deal.clone()} {held} watching={own.is_none()}
                advice={advice.collect::<Vec<_>>()} waiting={waiting(room, sight, view, text).map(AttrValue::from)}
                autopilot={own.map(|_| Autopilot { on, ontoggle: room.asks(move |()| Request::Autopilot(!on)) })}
                counter={sight.settings.counter && options.counter} grouped={options.grouped}
                onsort={own.map(|_| options.callback(|options, ()| options.grouped ^= true))}
                leave={icon_button(Icon::People, text.room(), Some(onopen.reform(|_| Tab::People)))}
                menu={menu(options, table::Text(text.0))} tools={tool_button(Icon::Talk, text.talk(), talk.reform(|()| true))}
                ending={if over { ending(room, sight, deal, onopen, talk.reform(|()| true), text) } else { Ending::default() }} />
            <div key="room">
                { trouble(room, text) }
                if sight.is_host() || hints {
                    <Crew room={room.clone()} asking={(hints && asked && view.tricks().is_some()).then(|| view.clone())}
                        onadvice={move |advice| advise.set(Some(advice))} />
                }
                if *talking {
                    <Phrases onsay={room.asks(Request::Say)} onclose={talk.reform(|()| false)} />
                }
            </div>
        </>
    }
}

/// What a room adds to a seat: who really plays it, the clock, and what was said there.
fn extra(Props { room, sight, said, .. }: &Props, seat: Seat, in_turn: bool, text: Text) -> Html {
    let person = sight.at(seat);
    let standing = match person {
        None => Some(text.bot()),
        Some(person) if is_away(room, person) => Some(text.away()),
        Some(person) => (person.autopilot && person.id != sight.you).then(|| text.words().autopilot()),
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

fn waiting(room: &Room, sight: &Sight, view: &View, text: Text) -> Option<String> {
    let own = sight.own()?;
    let absent = view.turn().and_then(|seat| sight.at(seat)).filter(|it| it.away && !it.autopilot);
    match absent {
        _ if own.autopilot => Some(text.on_autopilot().to_owned()),
        Some(person) if !room.host_is_away => Some(text.awaiting(&cast::member(sight, person, text).name)),
        _ => own.seat.is_none().then(|| text.watching(sight).to_owned()),
    }
}
