//! Who can see which cards, and what the check of a deal found: one plain line, and more for those who tap it.

use yew::prelude::*;

use super::cast;
use super::session::RoomHandle;
use super::sheet::Tab;
use super::text::Text;
use crate::core::doudizhu::room::{Outcome, PersonId, Snapshot, Stage};
use crate::ui::kit::widgets::Icon;

pub fn trust_line(line: String, onopen: &Callback<Tab>) -> Html {
    html! {
        <button type="button" class="room-trust" onclick={onopen.reform(|_| Tab::Trust)}>
            { Icon::Lock.view() }<span>{ line }</span>{ Icon::Forward.view() }
        </button>
    }
}

/// Of the deal that is being played, or else of the next one.
pub fn promise(room: &RoomHandle, snapshot: &Snapshot, text: Text) -> String {
    let has_bots = match room.table.as_ref().filter(|table| table.stage != Stage::Ended) {
        Some(table) => table.terms.bots() > 0 || !table.released.is_empty(),
        None => snapshot.settings.rules.seats().all().any(|seat| snapshot.at(seat).is_none()),
    };
    let host = cast::names(snapshot, snapshot.person(PersonId::HOST).into_iter(), text);
    if has_bots { text.bots_phone(&host) } else { text.sealed().to_owned() }
}

/// Why the last deal was not scored.
pub fn verdict(room: &RoomHandle, snapshot: &Snapshot, text: Text) -> Option<Html> {
    let table = room.table.as_ref()?;
    let (icon, line) = match *table.outcome.as_ref()? {
        Outcome::Foul(seat, foul) => {
            (Icon::Warning, text.foul(&cast::players(snapshot, &table.terms, text)[seat].name, foul))
        }
        Outcome::CalledOff if table.view.is_none() => (Icon::Info, text.not_dealt().to_owned()),
        _ if snapshot.gathering => return None,
        Outcome::CalledOff if table.was_unchecked => (Icon::Info, text.unchecked().to_owned()),
        Outcome::CalledOff => (Icon::Info, text.called_off().to_owned()),
        Outcome::ThrownIn => (Icon::Info, text.thrown_in().to_owned()),
        Outcome::Scored(_) => return None,
    };
    Some(html! { <p class="room-trouble" role="alert">{ icon.view() }<span>{ line }</span></p> })
}

pub fn details(room: &RoomHandle, snapshot: &Snapshot, text: Text) -> Html {
    let table = room.table.as_ref().filter(|_| !snapshot.gathering);
    let given_up = table.map(|table| table.given_up).filter(|&times| times > 0);
    html! {
        <div class="stack room-trust-details">
            { given_up.map(|times| html! { <p class="notice">{ text.given_up(times) }</p> }) }
            for (heading, words) in text.trust_details() {
                <p><b>{ heading }</b>{ words }</p>
            }
            if let Some(watchword) = table.and_then(|table| table.watchword) {
                <p><b>{ text.watchword(watchword) }</b>{ text.watchword_detail() }</p>
            }
        </div>
    }
}
