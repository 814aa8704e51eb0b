//! The shows put on for the great plays. Their motion is in `static/styles/doudizhu/effects.css`.

use yew::prelude::*;

use crate::core::doudizhu::{Kind, Play, Power, Spring};
use crate::platform::audio::Sound;
use crate::ui::doudizhu::board::words::Text;
use crate::ui::kit::cards::Face;
use crate::ui::kit::sprites::sprite;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effect {
    Deal,
    /// A dragon.
    Straight,
    /// Lanterns, two by two.
    PairRun,
    Airplane,
    /// Firecrackers.
    SoftBomb,
    Bomb,
    /// Lightning.
    WildBomb,
    /// A chain of blasts, for a bomb of this many cards.
    LongBomb(u8),
    Rocket,
    Spring(Spring),
    /// Coins, for a win.
    Fortune,
}

impl Effect {
    /// The show for `play`, if it earns one.
    pub fn of_play(play: Play) -> Option<Self> {
        match (play.power(), play.kind()) {
            (Power::Rocket, _) => Some(Self::Rocket),
            _ if play.is_long_bomb() => Some(Self::LongBomb(play.cards().len() as u8)),
            (Power::MixedWilds | Power::FourWilds, _) => Some(Self::WildBomb),
            (Power::Hard, _) => Some(Self::Bomb),
            (Power::Soft, _) => Some(Self::SoftBomb),
            (_, Kind::Airplane | Kind::AirplaneWithSingles | Kind::AirplaneWithPairs) => Some(Self::Airplane),
            (_, Kind::PairRun) => Some(Self::PairRun),
            (_, Kind::Straight) => Some(Self::Straight),
            _ => None,
        }
    }

    /// Whether it shakes the table.
    pub fn shakes(self) -> bool {
        matches!(self, Self::Bomb | Self::WildBomb | Self::LongBomb(_) | Self::Rocket)
    }

    pub(super) fn sound(self) -> Sound {
        match self {
            Self::Deal => Sound::Deal,
            Self::Straight => Sound::Straight,
            Self::PairRun => Sound::PairRun,
            Self::Airplane => Sound::Airplane,
            Self::SoftBomb => Sound::SoftBomb,
            Self::Bomb => Sound::Bomb,
            Self::WildBomb => Sound::WildBomb,
            Self::LongBomb(cards) => Sound::LongBomb(cards),
            Self::Rocket => Sound::Rocket,
            Self::Spring(_) => Sound::Spring,
            Self::Fortune => Sound::Win,
        }
    }

    /// Plays once when it enters the page, and then shows nothing.
    pub fn view(self, text: Text) -> Html {
        let (name, pieces, title): (_, &[(&str, usize)], _) = match self {
            Self::Deal => ("deal", &[("card", 12)], None),
            Self::Straight => ("straight", &[("dragon", 1), ("coil", 11)], None),
            Self::PairRun => ("pair-run", &[("lanterns", 4)], None),
            Self::Airplane => ("airplane", &[("shadow", 1), ("puff", 4), ("airplane", 1)], None),
            Self::SoftBomb => ("soft-bomb", &[("crackers", 1), ("spark", 8)], Some(text.soft_bomb())),
            Self::Bomb => (
                "bomb",
                &[("bomb", 1), ("flash", 1), ("smoke", 5), ("shock", 1), ("blast", 1), ("ember", 8)],
                Some(text.kind(Kind::Bomb)),
            ),
            Self::WildBomb => ("wild-bomb", &[("bolt", 4), ("shock", 3)], Some(text.wild_bomb())),
            Self::LongBomb(cards) => {
                let cards = usize::from(cards);
                ("long-bomb", &[("bomb", 1), ("shock", 2), ("blast", cards)], Some(text.long_bomb(cards)))
            }
            Self::Rocket => ("rocket", &[("rocket", 1), ("blast", 3)], Some(text.kind(Kind::Rocket))),
            Self::Spring(spring) => ("spring", &[("blossom", 12)], Some(text.spring(spring))),
            Self::Fortune => ("fortune", &[("coin", 14)], None),
        };
        let pieces =
            pieces.iter().flat_map(|&(id, copies)| (0..copies).map(move |copy| piece(id, copy, copies)));
        html! {
            <div class="effect" data-effect={name} aria-hidden="true">
                { for pieces }
                { title.map(|title| html! { <span class="effect-title">{ title }</span> }) }
            </div>
        }
    }
}

/// The styles paint these, from files that come once the table is drawn.
const PAINTED: [&str; 7] = ["bomb", "blast", "flash", "smoke", "ember", "airplane", "shadow"];

fn piece(id: &'static str, copy: usize, copies: usize) -> Html {
    // Stepping by a number that shares no factor with 100 scatters the copies evenly.
    let style = format!("--copy:{copy};--copies:{copies};--scatter:{}", (copy * 37 + 11) % 100);
    html! {
        <span class="effect-piece" data-piece={id} ~style={style}>
            if id == "card" {
                { Face::Back.view() }
            } else if !PAINTED.contains(&id) {
                <svg viewBox="0 0 120 120">{ sprite(id, "") }</svg>
            }
        </span>
    }
}
