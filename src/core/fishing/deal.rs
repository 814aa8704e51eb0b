//! The two starting hands, and the decks that they can be dealt from.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::{Card, Ending, Kitten, Outcome, Rank, Rules};
use crate::core::random::{Random, shuffle};

/// The most cards that one hand may start with.
pub const MAX_HAND: usize = 1000;

/// Two hands, front card first, each of 1 to [`MAX_HAND`] cards, and the rules that they are played by.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Deal {
    cards: Vec<Card>,
    /// Where the second hand starts.
    cut: usize,
    rules: Rules,
}

impl Deal {
    pub(super) fn new(mut cards: Vec<Card>, cut: usize) -> Self {
        let mut copies = [0; 13];
        for card in &mut cards {
            card.copy = copies[card.rank.index()];
            copies[card.rank.index()] += 1;
        }
        Self { cards, cut, rules: Rules::PLAIN }
    }

    /// The same hands, to be played by `rules`.
    pub fn under(self, rules: Rules) -> Self {
        Self { rules, ..self }
    }

    pub fn rules(&self) -> Rules {
        self.rules
    }

    pub(super) fn halves(cards: Vec<Card>) -> Self {
        let cut = cards.len() / 2;
        Self::new(cards, cut)
    }

    pub fn hand(&self, kitten: Kitten) -> &[Card] {
        match kitten {
            Kitten::First => &self.cards[..self.cut],
            Kitten::Second => &self.cards[self.cut..],
        }
    }

    /// Both hands, the first kitten's first.
    pub fn cards(&self) -> &[Card] {
        &self.cards
    }

    /// One card of each rank in the deal, from low to high. The table never holds more cards than these.
    pub fn one_of_each_rank(&self) -> impl Iterator<Item = Card> {
        Rank::all().filter_map(|rank| self.cards.iter().copied().find(|card| card.rank == rank))
    }

    /// Both hands as text that [`read_hands`](super::read_hands) turns back into these hands.
    pub fn written(&self) -> [String; 2] {
        Kitten::BOTH.map(|kitten| Card::join(self.hand(kitten)))
    }

    /// Each hand's ranks, from 1 to 13.
    pub fn ranks(&self) -> [Vec<u8>; 2] {
        Kitten::BOTH.map(|kitten| self.hand(kitten).iter().map(|card| card.rank.index() as u8 + 1).collect())
    }

    /// The same cards in a random order, in hands of the same sizes.
    pub fn shuffled(&self, rng: &mut Random) -> Self {
        let mut cards = self.cards.clone();
        shuffle(rng, &mut cards);
        Self::new(cards, self.cut).under(self.rules)
    }
}

/// A ready-made way to get a deal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Deck {
    /// Three each of the ranks 1 to 6, shuffled until the game is won in [`Deck::SHORT_PLAYS`].
    Short,
    /// The textbook's example, never shuffled.
    Textbook,
    /// Four each of the ranks 1 to 9.
    OneToNine,
    /// All 52 cards.
    Full,
}

impl Deck {
    pub const ALL: [Self; 4] = [Self::Short, Self::Textbook, Self::OneToNine, Self::Full];

    /// About two minutes of tapping. Left to chance, some games would take a tenth of that and some
    /// ten times as long.
    pub const SHORT_PLAYS: RangeInclusive<u32> = 60..=84;

    /// The deck whose cards `deal` shares out evenly, if there is one.
    pub fn of(deal: &Deal) -> Option<Self> {
        let count = |deal: &Deal, rank| deal.cards.iter().filter(|card| card.rank == rank).count();
        Self::ALL.into_iter().find(|&deck| {
            let own = deck.unshuffled();
            match deck {
                Self::Textbook => own.under(deal.rules) == *deal,
                _ => own.cut == deal.cut && Rank::all().all(|rank| count(&own, rank) == count(deal, rank)),
            }
        })
    }

    pub fn deal(self, rng: &mut Random) -> Deal {
        self.deal_under(Rules::PLAIN, rng)
    }

    pub fn deal_under(self, rules: Rules, rng: &mut Random) -> Deal {
        let sorted = self.unshuffled().under(rules);
        match self {
            Self::Textbook => sorted,
            Self::OneToNine | Self::Full => sorted.shuffled(rng),
            Self::Short => loop {
                let deal = sorted.shuffled(rng);
                let ending = Ending::of(&deal, *Self::SHORT_PLAYS.end());
                if matches!(ending.outcome, Outcome::Won(_)) && Self::SHORT_PLAYS.contains(&ending.plays) {
                    break deal;
                }
            },
        }
    }

    pub fn unshuffled(self) -> Deal {
        let numbered: Vec<_> = Rank::all().map(Card::numbered).collect();
        Deal::halves(match self {
            Self::Short => numbered[..6].repeat(3),
            Self::Textbook => [2, 4, 1, 2, 5, 6, 3, 1, 3, 5, 6, 4].map(|rank| numbered[rank - 1]).into(),
            Self::OneToNine => numbered[..9].repeat(4),
            Self::Full => Rank::all().map(Card::lettered).collect::<Vec<_>>().repeat(4),
        })
    }
}
