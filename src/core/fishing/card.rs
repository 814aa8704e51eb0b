//! Ranks, and the cards that carry them.

use serde::{Deserialize, Serialize};

/// One of the thirteen ranks, from the ace (1) to the king (13).
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Rank(u8);

impl Rank {
    pub fn all() -> impl Iterator<Item = Self> {
        (1..=13).map(Self)
    }

    /// From 0 for the ace to 12 for the king.
    pub fn index(self) -> usize {
        usize::from(self.0 - 1)
    }
}

const NUMBERS: [&str; 13] = ["1", "2", "3", "4", "5", "6", "7", "8", "9", "10", "11", "12", "13"];
const LETTERS: [&str; 13] = ["A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"];

/// A card. Only its rank matters to the rules; the rest lets it be followed and printed as it was typed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Card {
    pub rank: Rank,
    /// How many cards of this rank come before it in the deal.
    pub copy: u16,
    lettered: bool,
}

impl Card {
    /// A card written `1` to `13`.
    pub fn numbered(rank: Rank) -> Self {
        Self { rank, copy: 0, lettered: false }
    }

    /// A card written `A`, `2` to `10`, `J`, `Q` or `K`.
    pub fn lettered(rank: Rank) -> Self {
        Self { rank, copy: 0, lettered: LETTERS[rank.index()] != NUMBERS[rank.index()] }
    }

    /// The card with this upper-case label, where `T` also means 10.
    pub(super) fn from_label(label: &str) -> Option<Self> {
        let label = if label == "T" { "10" } else { label };
        Rank::all()
            .flat_map(|rank| [Self::numbered(rank), Self::lettered(rank)])
            .find(|card| card.label() == label)
    }

    pub fn label(self) -> &'static str {
        (if self.lettered { &LETTERS } else { &NUMBERS })[self.rank.index()]
    }

    /// The labels of `cards` with spaces between them.
    pub fn join<'a>(cards: impl IntoIterator<Item = &'a Self>) -> String {
        cards.into_iter().map(|card| card.label()).collect::<Vec<_>>().join(" ")
    }
}
