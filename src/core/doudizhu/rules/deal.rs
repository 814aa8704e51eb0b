//! Who gets which cards.

use rand::Rng;

use super::{BySeat, Cards, Mode, Seat, Wild};
use crate::core::random;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Deal {
    mode: Mode,
    hands: BySeat<Cards>,
    bottom: Cards,
    wild: Wild,
    first: Seat,
    redeals: u8,
}

impl Deal {
    pub const HAND_LEN: usize = 17;
    pub const BOTTOM_LEN: usize = 3;
    /// After this many deals in a row that all passed, the next must find a landlord.
    pub const MAX_REDEALS: u8 = 2;

    /// A classic deal. `None` unless the hands hold 17 cards each and share none.
    pub fn new(hands: BySeat<Cards>, first: Seat, redeals: u8) -> Option<Self> {
        let bottom = hands.0.into_iter().fold(Cards::DECK, |rest, hand| rest - hand);
        Self::of(Mode::Classic, hands, bottom, Wild::NONE, first, redeals)
    }

    /// `None` unless `mode` can be dealt so.
    pub fn of(
        mode: Mode,
        hands: BySeat<Cards>,
        bottom: Cards,
        wild: Wild,
        first: Seat,
        redeals: u8,
    ) -> Option<Self> {
        let variant = mode.variant();
        let seats = variant.seats();
        let hand_len = |seat| if seats.has(seat) { Self::HAND_LEN } else { 0 };
        let dealt = hands.0.into_iter().fold(bottom, |all, hand| all | hand);
        let fits = hands.map(Cards::len) == BySeat::from_fn(hand_len)
            && bottom.len() == Self::BOTTOM_LEN
            && (dealt & variant.deck()).len() == seats.count() * Self::HAND_LEN + Self::BOTTOM_LEN
            && wild.ranks().count() == variant.wild_ranks()
            && seats.has(first)
            && redeals <= Self::MAX_REDEALS;
        fits.then_some(Self { mode, hands, bottom, wild, first, redeals })
    }

    /// A fair shuffle, and a random seat to bid first.
    pub fn random(rng: &mut impl Rng) -> Self {
        Self::in_mode(Mode::Classic, rng)
    }

    /// Links and `paizhuo deal` rely on what a seed deals, so the draws and their order may never change.
    pub fn in_mode(mode: Mode, rng: &mut impl Rng) -> Self {
        let variant = mode.variant();
        let seats = variant.seats();
        let mut deck = variant.shuffle(rng).into_iter();
        let mut hands = BySeat::default();
        for seat in seats.all() {
            hands[seat] = deck.by_ref().take(Self::HAND_LEN).collect();
        }
        let bottom = deck.take(Self::BOTTOM_LEN).collect();
        let first = Seat::ALL[random::below(rng, seats.count())];
        let wild = Wild::draw(variant.wild_ranks(), rng);
        Self { mode, hands, bottom, wild, first, redeals: 0 }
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
        self.mode
    }

    /// The ranks that will be turned up.
    pub fn wild(self) -> Wild {
        self.wild
    }

    pub fn hands(self) -> BySeat<Cards> {
        self.hands
    }

    pub fn bottom(self) -> Cards {
        self.bottom
    }

    /// The cards that nobody gets.
    pub fn set_aside(self) -> Cards {
        self.hands.0.into_iter().fold(self.mode.variant().deck() - self.bottom, |rest, hand| rest - hand)
    }

    /// The seat that bids first.
    pub fn first(self) -> Seat {
        self.first
    }

    /// How many deals just before this one were passed by all.
    pub fn redeals(self) -> u8 {
        self.redeals
    }
}
