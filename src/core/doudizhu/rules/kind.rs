//! The 14 kinds of play, and how each is built.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

/// Game codes and the network's inputs number the kinds in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum Kind {
    Single,
    Pair,
    Triple,
    TripleWithSingle,
    TripleWithPair,
    Straight,
    PairRun,
    Airplane,
    AirplaneWithSingles,
    AirplaneWithPairs,
    FourWithSingles,
    FourWithPairs,
    Bomb,
    Rocket,
}

/// How a kind is built: a body of ranks in a row, and wings attached to each of those ranks.
pub(super) struct Shape {
    /// Cards of each body rank.
    pub width: usize,
    /// How many ranks the body may span.
    pub lengths: RangeInclusive<usize>,
    /// Wings for each body rank.
    pub wings: usize,
    /// Cards in one wing.
    pub wing_width: usize,
}

impl Kind {
    pub const ALL: [Self; 14] = [
        Self::Single,
        Self::Pair,
        Self::Triple,
        Self::TripleWithSingle,
        Self::TripleWithPair,
        Self::Straight,
        Self::PairRun,
        Self::Airplane,
        Self::AirplaneWithSingles,
        Self::AirplaneWithPairs,
        Self::FourWithSingles,
        Self::FourWithPairs,
        Self::Bomb,
        Self::Rocket,
    ];

    pub(super) const fn shape(self) -> Shape {
        let (width, lengths, wings, wing_width) = match self {
            Self::Single => (1, 1..=1, 0, 0),
            Self::Pair => (2, 1..=1, 0, 0),
            Self::Triple => (3, 1..=1, 0, 0),
            Self::TripleWithSingle => (3, 1..=1, 1, 1),
            Self::TripleWithPair => (3, 1..=1, 1, 2),
            Self::Straight => (1, 5..=12, 0, 0),
            Self::PairRun => (2, 3..=10, 0, 0),
            Self::Airplane => (3, 2..=6, 0, 0),
            Self::AirplaneWithSingles => (3, 2..=5, 1, 1),
            Self::AirplaneWithPairs => (3, 2..=4, 1, 2),
            Self::FourWithSingles => (4, 1..=1, 2, 1),
            Self::FourWithPairs => (4, 1..=1, 2, 2),
            Self::Bomb => (4, 1..=1, 0, 0),
            Self::Rocket => (1, 2..=2, 0, 0),
        };
        Shape { width, lengths, wings, wing_width }
    }

    /// How many cards it has, with a body of `length` ranks.
    pub(super) const fn cards_for(self, length: usize) -> usize {
        let shape = self.shape();
        length * (shape.width + shape.wings * shape.wing_width)
    }

    /// How many ranks its body spans, if it can have that many `cards`.
    pub(super) fn length_for(self, cards: usize) -> Option<usize> {
        let length = cards / self.cards_for(1);
        (self.cards_for(length) == cards && self.shape().lengths.contains(&length)).then_some(length)
    }

    /// A bomb or the rocket: it beats other kinds, and raises the score.
    pub const fn is_bomb(self) -> bool {
        matches!(self, Self::Bomb | Self::Rocket)
    }
}
