//! The 54 cards as people see them, with suits. The rules need only ranks: see [`Counts`].

use rand::Rng;
use serde::{Deserialize, Serialize};

use super::{Counts, CountsError};
use crate::core::random;

/// A card's strength, from 3 up to the big joker.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(into = "char", try_from = "char")]
pub struct Rank(u8);

impl From<Rank> for char {
    fn from(rank: Rank) -> Self {
        rank.letter()
    }
}

impl TryFrom<char> for Rank {
    type Error = CountsError;
    fn try_from(letter: char) -> Result<Self, CountsError> {
        Self::from_letter(letter.to_ascii_uppercase()).ok_or(CountsError::NotACard(letter))
    }
}

impl Rank {
    pub const COUNT: usize = 15;
    pub const THREE: Self = Self(0);
    pub const FIVE: Self = Self(2);
    pub const TEN: Self = Self(7);
    pub const JACK: Self = Self(8);
    pub const QUEEN: Self = Self(9);
    pub const KING: Self = Self(10);
    pub const ACE: Self = Self(11);
    pub const TWO: Self = Self(12);
    pub const SMALL_JOKER: Self = Self(13);
    pub const BIG_JOKER: Self = Self(14);
    const LETTERS: &[u8; Self::COUNT] = b"3456789TJQKA2BR";

    /// Every rank, low to high.
    pub fn all() -> impl DoubleEndedIterator<Item = Self> + Clone {
        (0..Self::COUNT as u8).map(Self)
    }

    pub(in crate::core::doudizhu) const fn at(index: usize) -> Self {
        debug_assert!(index < Self::COUNT);
        Self(index as u8)
    }

    /// 0 for a 3, up to 14 for the big joker.
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    pub fn from_letter(letter: char) -> Option<Self> {
        Self::all().find(|rank| rank.letter() == letter)
    }

    /// Its letter in `3456789TJQKA2BR`.
    pub fn letter(self) -> char {
        Self::LETTERS[self.index()].into()
    }

    /// As people type it: `3` to `10`, `J`, `Q`, `K`, `A`, `2`, `SJ`, `BJ`.
    pub fn symbol(self) -> &'static str {
        ["3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A", "2", "SJ", "BJ"][self.index()]
    }

    pub fn is_joker(self) -> bool {
        self >= Self::SMALL_JOKER
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Suit {
    Diamonds,
    Clubs,
    Hearts,
    Spades,
}

impl Suit {
    pub const ALL: [Self; 4] = [Self::Diamonds, Self::Clubs, Self::Hearts, Self::Spades];
}

/// One card of the deck. Cards order by rank, then by suit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Card(u8);

impl Card {
    pub const COUNT: usize = 54;
    const SUITED: u8 = 52;

    /// The card of that rank and suit. Jokers ignore the suit.
    pub fn new(rank: Rank, suit: Suit) -> Self {
        if rank.is_joker() {
            Self(Self::SUITED + rank.0 - Rank::SMALL_JOKER.0)
        } else {
            Self(rank.0 * 4 + suit as u8)
        }
    }

    pub fn from_index(index: u8) -> Option<Self> {
        (usize::from(index) < Self::COUNT).then_some(Self(index))
    }

    /// Its place in a sorted deck, from 0 to 53.
    pub fn index(self) -> u8 {
        self.0
    }

    pub fn rank(self) -> Rank {
        match self.0.checked_sub(Self::SUITED) {
            Some(joker) => Rank(Rank::SMALL_JOKER.0 + joker),
            None => Rank(self.0 / 4),
        }
    }

    /// `None` for a joker.
    pub fn suit(self) -> Option<Suit> {
        (self.0 < Self::SUITED).then(|| Suit::ALL[usize::from(self.0 % 4)])
    }
}

/// A set of cards.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(into = "Vec<u8>", try_from = "Vec<u8>")]
pub struct Cards(u64);

#[derive(Debug, thiserror::Error)]
#[error("a card's index is under {}", Card::COUNT)]
pub struct NoSuchCard;

impl From<Cards> for Vec<u8> {
    fn from(cards: Cards) -> Self {
        cards.iter().map(Card::index).collect()
    }
}

impl TryFrom<Vec<u8>> for Cards {
    type Error = NoSuchCard;
    fn try_from(indices: Vec<u8>) -> Result<Self, NoSuchCard> {
        indices.into_iter().map(|index| Card::from_index(index).ok_or(NoSuchCard)).collect()
    }
}

impl Cards {
    pub const EMPTY: Self = Self(0);
    pub const DECK: Self = Self((1 << Card::COUNT) - 1);

    pub fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    pub fn is_empty(self) -> bool {
        self == Self::EMPTY
    }

    pub fn has(self, card: Card) -> bool {
        self.contains(card.into())
    }

    pub fn contains(self, other: Self) -> bool {
        (other - self).is_empty()
    }

    /// Those of `lowest` and the ranks above it.
    #[must_use]
    pub fn at_least(self, lowest: Rank) -> Self {
        Self(self.0 & u64::MAX << Card::new(lowest, Suit::Diamonds).0)
    }

    /// Low to high.
    pub fn iter(self) -> impl DoubleEndedIterator<Item = Card> + Clone {
        (0..Card::COUNT as u8).map(Card).filter(move |&card| self.has(card))
    }

    pub fn shuffled(self, rng: &mut (impl Rng + ?Sized)) -> Vec<Card> {
        let mut cards: Vec<_> = self.iter().collect();
        random::shuffle(rng, &mut cards);
        cards
    }

    /// The ranks alone.
    pub fn counts(self) -> Counts {
        self.iter().map(Card::rank).collect()
    }

    /// Cards of this set with the ranks of `wanted`, lowest suits first; as many as it holds.
    pub fn pick(self, mut wanted: Counts) -> Self {
        let mut picked = Self::EMPTY;
        for card in self.iter() {
            if wanted.count(card.rank()) > 0 {
                wanted -= Counts::of(card.rank(), 1);
                picked = picked | card.into();
            }
        }
        picked
    }
}

impl From<Card> for Cards {
    fn from(card: Card) -> Self {
        Self(1 << card.0)
    }
}

impl FromIterator<Card> for Cards {
    fn from_iter<I: IntoIterator<Item = Card>>(cards: I) -> Self {
        cards.into_iter().fold(Self::EMPTY, |set, card| set | card.into())
    }
}

impl std::ops::BitOr for Cards {
    type Output = Self;
    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl std::ops::BitAnd for Cards {
    type Output = Self;
    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl std::ops::BitXor for Cards {
    type Output = Self;
    fn bitxor(self, other: Self) -> Self {
        Self(self.0 ^ other.0)
    }
}

impl std::ops::Sub for Cards {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_deck_has_four_of_each_rank_and_two_jokers() {
        assert_eq!(Cards::DECK.counts(), Counts::DECK);
        for card in Cards::DECK.iter() {
            assert_eq!(Card::new(card.rank(), card.suit().unwrap_or(Suit::Spades)), card);
        }
    }
}
