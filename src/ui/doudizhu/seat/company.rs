//! Talk at a table of bots: the faces to tap, the sheet, and what has been said.

use yew::prelude::*;

use crate::core::doudizhu::{BySeat, Seat, Seats};
use crate::ui::doudizhu::board::{Person, Speech, Talk, TalkSheet, face_button, use_talk};
use crate::ui::doudizhu::career::Contestant;
use crate::ui::kit::language::use_language;

/// The board's people, and the sheet to draw over it.
#[hook]
pub fn use_company(cast: BySeat<Contestant>, own: Seat, seats: Seats) -> (BySeat<Person>, Html) {
    let (language, (said, hear)) = (use_language(), use_talk());
    let tapped = use_state_eq(|| None);
    let setter = tapped.setter();
    let tap = Callback::from(move |seat| setter.set(seat));
    let people = BySeat::from_fn(|seat| {
        let Contestant { name, character } = cast[seat].clone();
        let button = face_button((seat != own).then_some(&name), tap.reform(move |_| Some(seat)), language);
        Person {
            name,
            character,
            bot: seat != own,
            extra: html! { <>{ button }{ said.at(seat, own, seats) }</> },
        }
    });
    let names = cast.clone().map(|player| player.name);
    let listener = tapped.filter(|&seat| seat != own).unwrap_or(seats.next(own));
    let onsay = hear.reform(move |talk: Talk| Speech {
        talk,
        by: own,
        name: cast[own].name.clone(),
        voice: cast[own].character,
        listener: Some((listener, cast[listener].character)),
    });
    (
        people,
        html! { <TalkSheet key="talk" tapped={*tapped} own={Some(own)} {names} {onsay} onclose={tap.reform(|()| None)} /> },
    )
}
