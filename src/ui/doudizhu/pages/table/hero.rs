//! The shop sign, with the characters leaning over it, and what the opponents are known for.

use yew::prelude::*;

use super::text::use_text;
use crate::ui::doudizhu::board::{Character, Figure, Mood, Side};
use crate::ui::kit::widgets::use_painted;

/// The pictures cost more to draw than all the rest, and so come a frame later.
#[component]
pub fn Hero() -> Html {
    let (text, painted) = (use_text(), use_painted());
    let cast = [
        (Character::Panda, Side::Farmer, Mood::Calm),
        (Character::Tiger, Side::Landlord, Mood::Happy),
        (Character::Fox, Side::Farmer, Mood::Calm),
    ];
    html! {
        <div class="lobby-hero">
            <h1>{ text.seat().words().title() }</h1>
            <div class="lobby-cast">
                if painted {
                    { for cast.map(|(character, side, mood)| Figure { character, side: Some(side), mood }.view()) }
                }
            </div>
            <ul class="lobby-opponents">
                for character in [Character::Panda, Character::Fox] {
                    <li><b>{ text.seat().words().character(character) }</b>{ " " }{ text.style(character.style()) }</li>
                }
            </ul>
        </div>
    }
}
