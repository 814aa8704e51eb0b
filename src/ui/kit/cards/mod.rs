//! Playing cards, drawn from `static/sprites/cards.svg`, and the sounds that go with them.
//!
//! A card takes its size from the CSS variable `--card-width`.

mod sound;
mod text;

pub use sound::{use_music, use_sound};
pub use text::Text as Names;
use yew::prelude::*;

use crate::core::doudizhu::{Card, Rank, Suit, Wild};
use crate::ui::kit::sprites::sprite;

/// What a card shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Face {
    Back,
    /// The label is one of `1` to `13`, `A`, `J`, `Q` and `K`.
    Suited(&'static str, Suit),
    /// 癞子, with the label of what it is or stands for.
    Wild(&'static str),
    SmallJoker,
    BigJoker,
}

impl From<Card> for Face {
    fn from(card: Card) -> Self {
        match card.suit() {
            Some(suit) => Self::Suited(card.rank().symbol(), suit),
            None if card.rank() == Rank::BIG_JOKER => Self::BigJoker,
            None => Self::SmallJoker,
        }
    }
}

impl Face {
    /// `card` at a table where `wild` is in force.
    pub fn of(card: Card, wild: Wild) -> Self {
        if wild.is(card.rank()) { Self::Wild(card.rank().symbol()) } else { card.into() }
    }

    /// The card as a picture. Screen readers skip it, so whatever holds it needs a name.
    pub fn view(self) -> Html {
        let (class, label, pip) = match self {
            Self::Back => return html! { <span class="card card-back" /> },
            Self::Wild(label) => ("card card-wild", label, Some("wild")),
            Self::SmallJoker => ("card card-moon", "B", None),
            Self::BigJoker => ("card card-red", "R", None),
            Self::Suited(label, Suit::Spades) => ("card", label, Some("spades")),
            Self::Suited(label, Suit::Clubs) => ("card", label, Some("clubs")),
            Self::Suited(label, Suit::Hearts) => ("card card-red", label, Some("hearts")),
            Self::Suited(label, Suit::Diamonds) => ("card card-red", label, Some("diamonds")),
        };
        let wild = matches!(self, Self::Wild(_));
        let large_pip = match label {
            _ if wild => Some(("wild", "card-pip card-pip-large")),
            "A" => pip.map(|pip| (pip, "card-pip card-pip-ace")),
            "J" | "Q" | "K" => None,
            _ => pip.map(|pip| (pip, "card-pip card-pip-large")),
        };
        let pictured = !wild && label.starts_with(|letter: char| letter.is_ascii_alphabetic());
        let parts = [
            pictured.then(|| sprite(&["art-", label].concat(), "card-art")),
            large_pip.map(|(pip, class)| sprite(pip, class)),
            Some(sprite(&["rank-", label].concat(), "card-rank")),
            pip.map(|pip| sprite(pip, "card-pip card-pip-index")),
        ];
        html! { <svg {class} viewBox="0 0 100 140" aria-hidden="true">{ for parts.into_iter().flatten() }</svg> }
    }
}

/// Overlapping cards, left to right, which shrink to fit the nearest CSS size container.
pub fn fan(cards: &[Card], names: Names) -> Html {
    wild_fan(cards, Wild::NONE, names)
}

/// The same, with the `wild` cards marked.
pub fn wild_fan(cards: &[Card], wild: Wild, names: Names) -> Html {
    let faces: Vec<_> = cards.iter().map(|&card| Face::of(card, wild)).collect();
    fan_of(&faces, names.ranks(cards.iter().map(|card| card.rank())))
}

/// A fan of any `faces`, which screen readers know as `label`.
pub fn fan_of(faces: &[Face], label: String) -> Html {
    /// The longest straight stays in one row.
    const UNFOLDED_CARDS: usize = 12;
    let len = faces.len();
    let style =
        format!("--cards:{len};--folded:{}", if len > UNFOLDED_CARDS { len.div_ceil(2) } else { len });
    html! {
        <span class="fan" ~style={style} role="img" aria-label={label}>
            { for faces.iter().map(|face| face.view()) }
        </span>
    }
}
