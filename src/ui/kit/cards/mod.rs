//! Playing cards, drawn from `static/sprites/cards.svg`, and the sounds that go with them.
//!
//! A card takes its size from the CSS variable `--card-width`.

mod sound;
mod text;

pub use sound::use_sound;
pub use text::Text as Names;
use yew::prelude::*;

use crate::core::doudizhu::{Card, Rank, Suit};
use crate::ui::kit::sprites::sprite;

/// What a card shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Face {
    Back,
    /// The label is one of `1` to `13`, `A`, `J`, `Q` and `K`.
    Suited(&'static str, Suit),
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
    /// The card as a picture. Screen readers skip it, so whatever holds it needs a name.
    pub fn view(self) -> Html {
        let (class, label, pip) = match self {
            Self::Back => return html! { <span class="card card-back" /> },
            Self::SmallJoker => ("card card-moon", "B", None),
            Self::BigJoker => ("card card-red", "R", None),
            Self::Suited(label, Suit::Spades) => ("card", label, Some("spades")),
            Self::Suited(label, Suit::Clubs) => ("card", label, Some("clubs")),
            Self::Suited(label, Suit::Hearts) => ("card card-red", label, Some("hearts")),
            Self::Suited(label, Suit::Diamonds) => ("card card-red", label, Some("diamonds")),
        };
        let large_pip = match label {
            "A" => pip.map(|pip| (pip, "card-pip card-pip-ace")),
            "J" | "Q" | "K" => None,
            _ => pip.map(|pip| (pip, "card-pip card-pip-large")),
        };
        let pictured = label.starts_with(|letter: char| letter.is_ascii_alphabetic());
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
    /// The longest straight stays in one row.
    const UNFOLDED_CARDS: usize = 12;
    let len = cards.len();
    let style =
        format!("--cards:{len};--folded:{}", if len > UNFOLDED_CARDS { len.div_ceil(2) } else { len });
    html! {
        <span class="fan" ~style={style} role="img" aria-label={names.ranks(cards.iter().map(|card| card.rank()))}>
            { for cards.iter().map(|&card| Face::from(card).view()) }
        </span>
    }
}
