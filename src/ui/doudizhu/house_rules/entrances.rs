//! A way in for each mode.

use yew::prelude::*;

use super::text::use_text;
use crate::core::doudizhu::{Mode, Suit};
use crate::ui::kit::cards::Face;
use crate::ui::kit::widgets::{Icon, use_painted};

const ENTRANCES: [(Mode, [Face; 2]); 6] = [
    (Mode::Classic, [Face::SmallJoker, Face::BigJoker]),
    (Mode::Unshuffled, [Face::Suited("8", Suit::Hearts), Face::Suited("8", Suit::Spades)]),
    (Mode::TwoPlayers, [Face::Suited("2", Suit::Spades), Face::Back]),
    (Mode::Wild, [Face::Suited("5", Suit::Spades), Face::Wild("6")]),
    (Mode::TwoWilds, [Face::Wild("7"), Face::Wild("J")]),
    (Mode::UnshuffledWild, [Face::Suited("8", Suit::Hearts), Face::Wild("8")]),
];

#[derive(PartialEq, Properties)]
pub struct Props {
    pub mode: Mode,
    pub onchange: Callback<Mode>,
}

#[component]
pub fn Entrances(Props { mode, onchange }: &Props) -> Html {
    let (text, painted) = (use_text(), use_painted());
    let entrance = |(own, faces): (Mode, [Face; 2])| {
        let name = text.words().mode(own);
        html! {
            <button type="button" class="entrance" aria-label={name} aria-pressed={(own == *mode).to_string()}
                onclick={onchange.reform(move |_| own)}>
                <span class="entrance-cards">{ for faces.into_iter().filter(|_| painted).map(Face::view) }</span>
                <b>{ name }</b>
                <small>{ text.lure(own) }</small>
                <span class="entrance-tick">{ Icon::Check.view() }</span>
            </button>
        }
    };
    html! { <div class="entrances" role="group" aria-label={text.modes()}>{ for ENTRANCES.map(entrance) }</div> }
}
