//! What everyone can see of the card play.

use serde::{Deserialize, Serialize};

use super::{BySeat, Deal, Hand, Play, Role, Seat, for_each_play};

/// What a seat did on its turn: `None` is a pass.
pub type Turn = Option<Play>;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tricks {
    landlord: Seat,
    bottom: Hand,
    turn: Seat,
    played: BySeat<Hand>,
    standing: Option<(Seat, Play)>,
}

impl Tricks {
    pub fn new(landlord: Seat, bottom: Hand) -> Self {
        Self { landlord, bottom, turn: landlord, played: BySeat::default(), standing: None }
    }

    pub fn landlord(&self) -> Seat {
        self.landlord
    }

    pub fn bottom(&self) -> Hand {
        self.bottom
    }

    /// The bottom cards that the landlord must still hold.
    pub fn unplayed_bottom(&self) -> Hand {
        self.bottom.saturating_sub(self.played[self.landlord])
    }

    pub fn turn(&self) -> Seat {
        self.turn
    }

    pub fn role(&self, seat: Seat) -> Role {
        seat.role(self.landlord)
    }

    pub fn same_side(&self, a: Seat, b: Seat) -> bool {
        (a == self.landlord) == (b == self.landlord)
    }

    pub fn played(&self, seat: Seat) -> Hand {
        self.played[seat]
    }

    pub fn cards_left(&self, seat: Seat) -> usize {
        let dealt = if seat == self.landlord { Hand::MAX_LEN } else { Deal::HAND_LEN };
        dealt - self.played[seat].len()
    }

    /// The play to beat and who made it; `None` when the seat in turn leads.
    pub fn standing(&self) -> Option<(Seat, Play)> {
        self.standing
    }

    pub fn to_beat(&self) -> Option<Play> {
        self.standing.map(|(_, play)| play)
    }

    /// The cards in the other two hands, for the holder of `hand`.
    pub fn unseen(&self, hand: Hand) -> Hand {
        self.played.0.into_iter().fold(Hand::DECK - hand, |rest, played| rest - played)
    }

    /// The seat that has gone out.
    pub fn winner(&self) -> Option<Seat> {
        let last = self.turn.previous();
        (self.cards_left(last) == 0).then_some(last)
    }

    /// Each legal turn with `hand` for the seat in turn. Passing comes last.
    pub fn for_each_option(&self, hand: Hand, mut visit: impl FnMut(Turn)) {
        for_each_play(hand, self.to_beat(), |play| visit(Some(play)));
        if self.standing.is_some() {
            visit(None);
        }
    }

    /// Takes a turn that is known to be legal.
    pub fn advance(&mut self, turn: Turn) {
        if let Some(play) = turn {
            self.played[self.turn] += play.cards();
            self.standing = Some((self.turn, play));
        }
        self.turn = self.turn.next();
        self.standing = self.standing.filter(|&(seat, _)| seat != self.turn);
    }
}
