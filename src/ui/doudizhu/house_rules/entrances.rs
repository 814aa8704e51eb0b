//! The three ways in: 经典, and 不洗牌 and 癞子, which combine.

use yew::prelude::*;

use super::text::use_text;
use crate::core::doudizhu::{Mode, Suit};
use crate::ui::kit::cards::Face;
use crate::ui::kit::widgets::{Icon, use_painted};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub mode: Mode,
    pub onchange: Callback<Mode>,
}

#[component]
pub fn Entrances(Props { mode, onchange }: &Props) -> Html {
    let (text, painted) = (use_text(), use_painted());
    let combined = |unshuffled, wild| Mode::ALL[usize::from(unshuffled) + 2 * usize::from(wild)];
    // Each has whether it is on, the mode after a tap on it, and a picture.
    let entrances: [(_, _, _, &[Face]); 3] = [
        (Mode::Classic, *mode == Mode::Classic, Mode::Classic, &[Face::SmallJoker, Face::BigJoker]),
        (
            Mode::Unshuffled,
            mode.is_unshuffled(),
            combined(!mode.is_unshuffled(), mode.has_wilds()),
            &Suit::ALL.map(|suit| Face::Suited("8", suit)),
        ),
        (
            Mode::Wild,
            mode.has_wilds(),
            combined(mode.is_unshuffled(), !mode.has_wilds()),
            &[Face::Suited("5", Suit::Spades), Face::Wild("6"), Face::Suited("7", Suit::Hearts)],
        ),
    ];
    let entrance = |(own, on, tapped, faces): (Mode, bool, Mode, &[Face])| {
        let name = text.words().mode(own);
        html! {
            <button type="button" class="entrance" aria-label={name} aria-pressed={on.to_string()}
                onclick={onchange.reform(move |_| tapped)}>
                <span class="entrance-cards">{ for faces.iter().filter(|_| painted).map(|face| face.view()) }</span>
                <b>{ name }</b>
                <small>{ text.lure(own) }</small>
                <span class="entrance-tick">{ Icon::Check.view() }</span>
            </button>
        }
    };
    html! { <div class="entrances" role="group" aria-label={text.modes()}>{ for entrances.map(entrance) }</div> }
}
