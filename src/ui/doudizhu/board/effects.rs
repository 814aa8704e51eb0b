//! The shows put on for the great plays. Their motion is in `static/styles/doudizhu/effects.css`.

use yew::prelude::*;

use crate::core::doudizhu::{Kind, Play, Spring};
use crate::ui::doudizhu::board::words::Text;
use crate::ui::kit::cards::Face;
use crate::ui::kit::sprites::sprite;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effect {
    Deal,
    Bomb,
    Rocket,
    Airplane,
    Spring(Spring),
    /// Coins, for a win.
    Fortune,
}

impl Effect {
    /// The show for `play`, if it earns one.
    pub fn of_play(play: Play) -> Option<Self> {
        match play.kind() {
            Kind::Bomb => Some(Self::Bomb),
            Kind::Rocket => Some(Self::Rocket),
            Kind::Airplane | Kind::AirplaneWithSingles | Kind::AirplaneWithPairs => Some(Self::Airplane),
            _ => None,
        }
    }

    /// Plays once when it enters the page, and then shows nothing.
    pub fn view(self, text: Text) -> Html {
        let (name, pieces, title): (_, &[(&str, usize)], _) = match self {
            Self::Deal => ("deal", &[("card", 12)], None),
            Self::Bomb => ("bomb", &[("bomb", 1), ("blast", 1)], Some(text.kind(Kind::Bomb))),
            Self::Rocket => ("rocket", &[("rocket", 1), ("blast", 3)], Some(text.kind(Kind::Rocket))),
            Self::Airplane => ("airplane", &[("airplane", 1)], None),
            Self::Spring(spring) => ("spring", &[("blossom", 16)], Some(text.spring(spring))),
            Self::Fortune => ("fortune", &[("coin", 14)], None),
        };
        let pieces = pieces.iter().flat_map(|&(id, copies)| (0..copies).map(move |copy| piece(id, copy)));
        html! {
            <div class="effect" data-effect={name} aria-hidden="true">
                { for pieces }
                { title.map(|title| html! { <span class="effect-title">{ title }</span> }) }
            </div>
        }
    }
}

fn piece(id: &'static str, copy: usize) -> Html {
    // Stepping by a number that shares no factor with 100 scatters the copies evenly.
    let style = format!("--copy:{copy};--scatter:{}", (copy * 37 + 11) % 100);
    html! {
        <span class="effect-piece" data-piece={id} ~style={style}>
            if id == "card" {
                { Face::Back.view() }
            } else {
                <svg viewBox="0 0 120 120">{ sprite(id, "") }</svg>
            }
        </span>
    }
}
