//! What is known of the hands, and what that leaves possible. A game knows them all, and a view only some.

use super::{BySeat, Cards, Public, Seat};

/// What each seat holds now, where that is known.
pub(super) type Hands = BySeat<Option<Cards>>;

impl Public {
    /// The cards that are known to be with `seat`: its hand, or else what it has left of the bottom.
    pub(super) fn surely_held(&self, hands: &Hands, seat: Seat) -> Cards {
        let bottom = self.bottom().filter(|_| self.landlord() == Some(seat)).unwrap_or_default();
        hands[seat].unwrap_or(bottom & self.unplayed())
    }

    /// The cards whose place is not known.
    pub(super) fn hidden(&self, hands: &Hands) -> Cards {
        self.seats().all().fold(self.unplayed(), |rest, seat| rest - self.surely_held(hands, seat))
    }

    /// Whether `seat` may have `cards` among others.
    pub(super) fn may_play(&self, hands: &Hands, seat: Seat, cards: Cards) -> bool {
        let known = self.surely_held(hands, seat);
        (known | cards).len() <= self.cards_left(seat) && self.hidden(hands).contains(cards - known)
    }

    /// Whether `hand` may be all that `seat` has.
    pub(super) fn may_hold(&self, hands: &Hands, seat: Seat, hand: Cards) -> bool {
        hand.len() == self.cards_left(seat) && self.may_play(hands, seat, hand)
    }
}
