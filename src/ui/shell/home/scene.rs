//! The picture on the home page: the table's three characters, and a hand worth calling landlord on.

use yew::prelude::*;

use crate::core::doudizhu::Suit;
use crate::ui::kit::cards::Face;
use crate::ui::kit::sprites::CHARACTERS;

/// Each figure's class, and its layers from the back.
const FIGURES: [(&str, [&str; 3]); 3] = [
    ("home-figure home-figure-left", ["panda", "calm", "farmer"]),
    ("home-figure home-figure-right", ["fox", "calm", "farmer"]),
    ("home-figure home-figure-middle", ["tiger", "happy", "landlord"]),
];

const HAND: [Face; 5] = [
    Face::Suited("K", Suit::Clubs),
    Face::Suited("A", Suit::Hearts),
    Face::Suited("2", Suit::Spades),
    Face::SmallJoker,
    Face::BigJoker,
];

pub fn view() -> Html {
    html! {
        <div class="home-scene" aria-hidden="true">
            for (class, layers) in FIGURES {
                <svg {class} viewBox="0 0 120 120">{ for layers.map(|layer| CHARACTERS.sprite(layer, "")) }</svg>
            }
            <div class="home-hand">
                for (place, face) in (-2..).zip(HAND) {
                    <span ~style={format!("--place:{place}")}>{ face.view() }</span>
                }
            </div>
        </div>
    }
}
