//! What a guess is made from.

use crate::core::doudizhu::{Auction, Counts, PlayView, Seat, Tricks, Turn, View};

/// What one seat knows during the card play, whether or not it is in turn.
#[derive(Clone, Copy)]
pub struct Seen<'a> {
    pub seat: Seat,
    pub hand: Counts,
    pub tricks: &'a Tricks,
    pub history: &'a [Turn],
    pub auction: Option<&'a Auction>,
}

impl<'a> Seen<'a> {
    pub fn in_turn(view: &'a PlayView) -> Self {
        let (tricks, history) = (view.tricks(), view.history());
        Self { seat: view.seat(), hand: view.hand(), tricks, history, auction: view.auction() }
    }

    /// `None` before the card play, and for a watcher, who has no hand to count from.
    pub fn of(view: &'a View) -> Option<Self> {
        let (seat, tricks) = (view.seat(), view.tricks()?);
        let hand = view.cards(seat)?.counts();
        Some(Self { seat, hand, tricks, history: view.history(), auction: Some(view.auction()) })
    }

    pub fn hidden_seats(&self) -> [Seat; 2] {
        self.tricks.hidden_from(self.seat)
    }

    /// The cards that either hidden seat may hold.
    pub fn pool(&self) -> Counts {
        let [first, second] = self.hidden_seats().map(|seat| self.tricks.known(seat));
        self.tricks.unseen(self.hand) - first - second
    }

    /// How many of the pool's cards a hidden `seat` holds.
    pub fn unknown_cards(&self, seat: Seat) -> usize {
        self.tricks.cards_left(seat) - self.tricks.known(seat).len()
    }
}
