//! Who gets which cards.

use rand::Rng;
use tiny_sort::stable::sort_by_key;

use super::{BySeat, Card, Cards, Mode, Seat, Wild};
use crate::core::random;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Deal {
    hands: BySeat<Cards>,
    first: Seat,
    redeals: u8,
    unshuffled: bool,
    wild: Wild,
}

impl Deal {
    pub const HAND_LEN: usize = 17;
    pub const BOTTOM_LEN: usize = 3;
    /// After this many deals in a row that all passed, the next must find a landlord.
    const MAX_REDEALS: u8 = 2;

    /// A classic deal. `None` unless the hands hold 17 cards each and share none.
    pub fn new(hands: BySeat<Cards>, first: Seat, redeals: u8) -> Option<Self> {
        let deal = Self { hands, first, redeals, unshuffled: false, wild: Wild::NONE };
        let dealt = hands.0.iter().all(|hand| hand.len() == Self::HAND_LEN);
        (dealt && deal.bottom().len() == Self::BOTTOM_LEN && redeals <= Self::MAX_REDEALS).then_some(deal)
    }

    /// The same cards, as a deal of another mode.
    #[must_use]
    pub fn dealt_as(self, unshuffled: bool, wild: Wild) -> Self {
        Self { unshuffled, wild, ..self }
    }

    /// A fair shuffle, and a random seat to bid first.
    pub fn random(rng: &mut impl Rng) -> Self {
        Self::in_mode(Mode::CLASSIC, rng)
    }

    /// Links and `paizhuo deal` rely on what a seed deals, so the draws and their order may never change.
    pub fn in_mode(Mode { unshuffled, wild }: Mode, rng: &mut impl Rng) -> Self {
        let deck = if unshuffled { barely_mixed(rng) } else { Cards::DECK.shuffled(rng) };
        let hand = |seat: Seat| deck.iter().skip(seat.index() * Self::HAND_LEN).take(Self::HAND_LEN).copied();
        let mut hands = BySeat::from_fn(|seat| hand(seat).collect());
        if unshuffled {
            // The first 17 cards start with a whole packet, which favours them.
            random::shuffle(rng, &mut hands.0);
        }
        let first = Seat::ALL[random::below(rng, 3)];
        let wild = if wild { Wild::ALL[random::below(rng, Wild::ALL.len())] } else { Wild::NONE };
        Self { hands, first, redeals: 0, unshuffled, wild }
    }

    /// The deal that follows this one when all have passed.
    pub fn again(self, rng: &mut impl Rng) -> Self {
        Self { redeals: Self::MAX_REDEALS.min(self.redeals + 1), ..Self::in_mode(self.mode(), rng) }
    }

    /// The same cards, as a deal that must find a landlord.
    #[must_use]
    pub fn as_last_chance(self) -> Self {
        Self { redeals: Self::MAX_REDEALS, ..self }
    }

    pub fn mode(self) -> Mode {
        Mode { unshuffled: self.unshuffled, wild: self.wild != Wild::NONE }
    }

    /// The rank that will be turned up.
    pub fn wild(self) -> Wild {
        self.wild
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

/// 不洗牌: a sorted deck is cut into packets, between all ranks and within some, and those are shuffled.
fn barely_mixed(rng: &mut impl Rng) -> Vec<Card> {
    /// The percentage of the joins within a rank that are cut.
    const CUTS: usize = 35;
    let mut deck = Cards::DECK.shuffled(rng);
    sort_by_key(&mut deck, |card| card.rank());
    let mut packets: Vec<_> =
        deck.chunk_by(|a, b| a.rank() == b.rank() && random::below(rng, 100) >= CUTS).collect();
    random::shuffle(rng, &mut packets);
    packets.concat()
}
