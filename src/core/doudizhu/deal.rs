//! Who gets which cards.

use rand::Rng;

use super::{BySeat, Cards, Seat};
use crate::core::random;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Deal {
    hands: BySeat<Cards>,
    first: Seat,
    redeals: u8,
}

impl Deal {
    pub const HAND_LEN: usize = 17;
    pub const BOTTOM_LEN: usize = 3;
    /// After this many deals in a row that all passed, the next must find a landlord.
    const MAX_REDEALS: u8 = 2;

    /// `None` unless the hands hold 17 cards each and share none.
    pub fn new(hands: BySeat<Cards>, first: Seat, redeals: u8) -> Option<Self> {
        let deal = Self { hands, first, redeals };
        let dealt = hands.0.iter().all(|hand| hand.len() == Self::HAND_LEN);
        (dealt && deal.bottom().len() == Self::BOTTOM_LEN && redeals <= Self::MAX_REDEALS).then_some(deal)
    }

    /// A fair shuffle, and a random seat to bid first.
    pub fn random(rng: &mut impl Rng) -> Self {
        let deck = Cards::DECK.shuffled(rng);
        let hand = |seat: Seat| deck.iter().skip(seat.index() * Self::HAND_LEN).take(Self::HAND_LEN).copied();
        let hands = BySeat::from_fn(|seat| hand(seat).collect());
        Self { hands, first: Seat::ALL[random::below(rng, 3)], redeals: 0 }
    }

    /// The deal that follows this one when all have passed.
    pub fn again(self, rng: &mut impl Rng) -> Self {
        Self { redeals: Self::MAX_REDEALS.min(self.redeals + 1), ..Self::random(rng) }
    }

    pub fn hands(self) -> BySeat<Cards> {
        self.hands
    }

    pub fn bottom(self) -> Cards {
        self.hands.0.into_iter().fold(Cards::DECK, |rest, hand| rest - hand)
    }

    /// The seat that bids first.
    pub fn first(self) -> Seat {
        self.first
    }

    /// How many deals just before this one were passed by all.
    pub fn redeals(self) -> u8 {
        self.redeals
    }

    /// Whether the first seat becomes landlord if all pass.
    pub fn is_last_chance(self) -> bool {
        self.redeals == Self::MAX_REDEALS
    }
}
