//! What everyone can see of the card play.

use super::{BySeat, Counts, Deal, Play, Role, Seat, Wild};

/// A play without its suits, or `None` for a pass: what the bots and the solver choose among.
pub type Turn = Option<Play>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tricks {
    landlord: Seat,
    bottom: Counts,
    wild: Wild,
    /// The whole of each hand that was shown, and nothing of the others.
    open: BySeat<Counts>,
    turn: Seat,
    played: BySeat<Counts>,
    last_play: Option<(Seat, Play)>,
}

impl Tricks {
    pub fn new(landlord: Seat, bottom: Counts, wild: Wild) -> Self {
        let none = BySeat::default();
        Self { landlord, bottom, wild, open: none, turn: landlord, played: none, last_play: None }
    }

    /// The same game before its first turn.
    pub fn opening(&self) -> Self {
        Self { open: self.open, ..Self::new(self.landlord, self.bottom, self.wild) }
    }

    /// 明牌, by a seat that has yet to play.
    pub fn lay_open(&mut self, seat: Seat, hand: Counts) {
        self.open[seat] = hand;
    }

    pub fn is_open(&self, seat: Seat) -> bool {
        !self.open[seat].is_empty()
    }

    /// The cards that all know `seat` to hold: its shown hand, or the bottom cards that it must still have.
    pub fn known(&self, seat: Seat) -> Counts {
        match seat {
            _ if self.is_open(seat) => self.open[seat] - self.played[seat],
            _ if seat == self.landlord => self.unplayed_bottom(),
            _ => Counts::EMPTY,
        }
    }

    pub fn wild(&self) -> Wild {
        self.wild
    }

    pub fn landlord(&self) -> Seat {
        self.landlord
    }

    pub fn bottom(&self) -> Counts {
        self.bottom
    }

    /// The bottom cards that the landlord must still hold.
    pub fn unplayed_bottom(&self) -> Counts {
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

    pub fn played(&self, seat: Seat) -> Counts {
        self.played[seat]
    }

    pub fn cards_left(&self, seat: Seat) -> usize {
        let dealt = if seat == self.landlord { Counts::MAX_LEN } else { Deal::HAND_LEN };
        dealt - self.played[seat].len()
    }

    /// The play to beat and who made it; `None` when the seat in turn leads.
    pub fn last_play(&self) -> Option<(Seat, Play)> {
        self.last_play
    }

    pub fn to_beat(&self) -> Option<Play> {
        self.last_play.map(|(_, play)| play)
    }

    /// The cards in the other two hands, for the holder of `hand`.
    pub fn unseen(&self, hand: Counts) -> Counts {
        self.played.0.into_iter().fold(Counts::DECK - hand, |rest, played| rest - played)
    }

    /// The cards that another `seat` might hold, as the seat in turn sees it from `hand`.
    pub fn possible_cards(&self, hand: Counts, seat: Seat) -> Counts {
        let third = if seat == self.turn.next() { seat.next() } else { seat.previous() };
        if self.is_open(seat) { self.known(seat) } else { self.unseen(hand) - self.known(third) }
    }

    /// Likewise, the cards that the other side might hold.
    pub fn opposing_cards(&self, hand: Counts) -> Counts {
        if self.turn == self.landlord { self.unseen(hand) } else { self.possible_cards(hand, self.landlord) }
    }

    /// Whether another seat's shown hand tells the seat in turn how all the cards lie.
    pub fn sees_all(&self) -> bool {
        self.turn.others().into_iter().any(|seat| self.is_open(seat))
    }

    /// The seat that has gone out.
    pub fn winner(&self) -> Option<Seat> {
        let last = self.turn.previous();
        (self.cards_left(last) == 0).then_some(last)
    }

    /// Each legal turn with `hand` for the seat in turn, but those that waste a wild card. Passing comes last.
    pub fn for_each_option(&self, hand: Counts, mut visit: impl FnMut(Turn)) {
        self.wild.for_each_thrifty(hand, self.to_beat(), |play| visit(Some(play)));
        if self.last_play.is_some() {
            visit(None);
        }
    }

    /// Takes a turn that is known to be legal.
    pub fn advance(&mut self, turn: Turn) {
        if let Some(play) = turn {
            self.played[self.turn] += play.cards();
            self.last_play = Some((self.turn, play));
        }
        self.turn = self.turn.next();
        self.last_play = self.last_play.filter(|&(seat, _)| seat != self.turn);
    }
}
