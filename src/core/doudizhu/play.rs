//! The 27,471 plays: what a set of cards is, and what it beats.

use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::{Hand, HandError, Rank};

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

    /// A bomb or the rocket: it beats other kinds, and doubles the score.
    pub const fn is_bomb(self) -> bool {
        matches!(self, Self::Bomb | Self::Rocket)
    }
}

/// Cards that may be played together. Each has exactly one reading.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(into = "Hand", try_from = "Hand")]
pub struct Play {
    cards: Hand,
    kind: Kind,
    rank: Rank,
    length: u8,
}

/// Why cards may not be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error("the cards make no play")]
    NotAPlay,
    #[error("it is not the same kind as {needs}")]
    WrongKind { needs: Play },
    #[error("it is not as long as {needs}")]
    WrongLength { needs: Play },
    #[error("it is not higher than {needs}")]
    TooLow { needs: Play },
}

impl Play {
    pub const ROCKET: Self = Self::unchecked(Hand::JOKERS, Kind::Rocket, Rank::SMALL_JOKER, 2);

    pub(super) const fn unchecked(cards: Hand, kind: Kind, rank: Rank, length: usize) -> Self {
        Self { cards, kind, rank, length: length as u8 }
    }

    /// The play that these cards make, if any.
    pub fn read(cards: Hand) -> Option<Self> {
        if cards == Hand::JOKERS {
            return Some(Self::ROCKET);
        }
        let len = cards.len();
        Kind::ALL.into_iter().filter(|&kind| kind != Kind::Rocket).find_map(|kind| {
            let shape = kind.shape();
            let per_rank = shape.width + shape.wings * shape.wing_width;
            let length = len / per_rank;
            if !len.is_multiple_of(per_rank) || !shape.lengths.contains(&length) {
                return None;
            }
            let starts = cards.exactly(shape.width).run_starts(length);
            starts.map(|rank| Self::unchecked(cards, kind, rank, length)).find(|play| play.has_legal_wings())
        })
    }

    /// The play that `cards` make, if it may follow `to_beat` (`None` for a lead).
    pub fn checked(cards: Hand, to_beat: Option<Self>) -> Result<Self, Refusal> {
        let play = Self::read(cards).ok_or(Refusal::NotAPlay)?;
        match to_beat {
            Some(needs) if !play.beats(needs) => Err(if play.kind.is_bomb() {
                Refusal::TooLow { needs }
            } else if play.kind != needs.kind {
                Refusal::WrongKind { needs }
            } else if play.length != needs.length {
                Refusal::WrongLength { needs }
            } else {
                Refusal::TooLow { needs }
            }),
            _ => Ok(play),
        }
    }

    pub(super) fn has_legal_wings(self) -> bool {
        let wings = self.wings();
        match self.kind.shape().wing_width {
            2 => wings.exactly(2) == wings.ranks(),
            1 => {
                let triples = self.cards.at_least(3);
                let longer_bodies = triples.run_starts(self.length() + 1);
                wings.bombs() == 0 && longer_bodies.is_empty()
            }
            _ => true,
        }
    }

    pub fn beats(self, other: Self) -> bool {
        if self.kind == other.kind {
            self.length == other.length && self.rank > other.rank
        } else {
            self.kind.is_bomb() && self.kind > other.kind
        }
    }

    pub const fn cards(self) -> Hand {
        self.cards
    }

    pub const fn kind(self) -> Kind {
        self.kind
    }

    /// The lowest rank of the body.
    pub const fn rank(self) -> Rank {
        self.rank
    }

    /// The highest rank of the body.
    pub const fn top_rank(self) -> Rank {
        Rank::at(self.rank.index() + self.length() - 1)
    }

    /// How many ranks the body spans.
    pub const fn length(self) -> usize {
        self.length as usize
    }

    /// The cards that give the play its strength.
    pub const fn body(self) -> Hand {
        Hand::run(self.rank, self.length(), self.kind.shape().width)
    }

    /// The cards attached to the body.
    pub fn wings(self) -> Hand {
        self.cards - self.body()
    }

    /// What plays that differ only in their wings have in common.
    pub const fn outline(self) -> (Kind, Hand) {
        (self.kind, self.body())
    }
}

impl From<Play> for Hand {
    fn from(play: Play) -> Self {
        play.cards
    }
}

impl TryFrom<Hand> for Play {
    type Error = HandError;
    fn try_from(cards: Hand) -> Result<Self, HandError> {
        Self::read(cards).ok_or(HandError::NotAPlay)
    }
}

impl FromStr for Play {
    type Err = HandError;
    fn from_str(text: &str) -> Result<Self, HandError> {
        text.parse::<Hand>()?.try_into()
    }
}

impl fmt::Display for Play {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.cards.fmt(f)
    }
}

impl fmt::Debug for Play {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "\"{self}\"")
    }
}

#[cfg(test)]
mod tests {
    use super::super::cards;
    use super::*;

    #[test]
    fn reads_the_hands_that_other_games_get_wrong() {
        for (text, kind, lowest) in [
            ("KKKAAA69", Kind::AirplaneWithSingles, 'K'),
            ("33344425", Kind::AirplaneWithSingles, '3'),
            ("33344455", Kind::AirplaneWithSingles, '3'),
            ("333344", Kind::FourWithSingles, '3'),
            ("333444555777", Kind::AirplaneWithSingles, '3'),
            ("333555666777", Kind::AirplaneWithSingles, '5'),
            ("QQQKKKAAA222", Kind::AirplaneWithSingles, 'Q'),
            ("555666777888", Kind::Airplane, '5'),
            ("22233", Kind::TripleWithPair, '2'),
            ("TTT3", Kind::TripleWithSingle, 'T'),
            ("222B", Kind::TripleWithSingle, '2'),
        ] {
            let play: Play = cards(text);
            assert_eq!((play.kind(), play.rank().letter()), (kind, lowest), "{text}");
        }
        let illegal = "23456 JQKA2 AA2233 KKAA22 AAA222 JJQQKA 33334444 7777BR 333444BR 33344435 99923 \
                       34445555 3334445555 333BR 3334445556667779";
        for text in illegal.split(' ') {
            assert_eq!(Play::read(cards(text)), None, "{text}");
        }
    }

    #[test]
    fn a_refusal_names_its_cause() {
        let refusal = |play, over| Play::checked(cards(play), Some(cards(over))).err();
        assert_eq!(refusal("QQ", "KK"), Some(Refusal::TooLow { needs: cards("KK") }));
        assert_eq!(refusal("KK", "KK"), Some(Refusal::TooLow { needs: cards("KK") }));
        assert_eq!(refusal("2222", "BR"), Some(Refusal::TooLow { needs: Play::ROCKET }));
        assert_eq!(refusal("A", "KK"), Some(Refusal::WrongKind { needs: cards("KK") }));
        assert_eq!(refusal("555534", "3"), Some(Refusal::WrongKind { needs: cards("3") }));
        assert_eq!(refusal("456789", "34567"), Some(Refusal::WrongLength { needs: cards("34567") }));
        assert_eq!(refusal("34", "3"), Some(Refusal::NotAPlay));
        assert_eq!(refusal("3333", "5555TJ"), None);
        assert_eq!(refusal("BR", "2222"), None);
    }
}
