//! The shop sign, with the characters leaning over it, and what the opponents are known for.

use yew::prelude::*;

use super::text::use_text;
use crate::core::doudizhu::Seats;
use crate::ui::doudizhu::board::{Character, Figure, Mood, Side};
use crate::ui::kit::widgets::use_painted;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub seats: Seats,
}

/// The pictures cost more to draw than all the rest, and so come a frame later.
#[component]
pub fn Hero(Props { seats }: &Props) -> Html {
    let (text, painted) = (use_text(), use_painted());
    let cast = [
        (Character::Panda, Side::Farmer, Mood::Calm),
        (Character::Tiger, Side::Landlord, Mood::Happy),
        (Character::Fox, Side::Farmer, Mood::Calm),
    ];
    let opponents = seats.all().skip(1).map(Character::at).collect::<Vec<_>>();
    html! {
        <div class="lobby-hero">
            <h1>{ text.seat().words().title() }</h1>
            <div class="lobby-cast">
                if painted {
                    { for cast.map(|(character, side, mood)| Figure { character, side: Some(side), mood }.view()) }
                }
            </div>
            <ul class="lobby-opponents">
                for character in opponents.into_iter().rev() {
                    <li><b>{ text.seat().words().character(character) }</b>{ " " }{ text.style(character.style()) }</li>
                }
            </ul>
        </div>
    }
}
