//! What everyone can see of the card play.

use super::{BySeat, Counts, Deal, Mode, Play, Role, Seat, Seats, Wild};

/// A play without its suits, or `None` for a pass: what the bots and the solver choose among.
pub type Turn = Option<Play>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tricks {
    mode: Mode,
    // The variant's seats and deck are copied here, since a search asks for them at every turn.
    seats: Seats,
    deck: Counts,
    handicap: u8,
    landlord: Seat,
    bottom: Counts,
    wild: Wild,
    /// What all know each seat to have had: the bottom, a hand that was shown, or what a position tells.
    known: BySeat<Counts>,
    open: BySeat<bool>,
    turn: Seat,
    played: BySeat<Counts>,
    last_play: Option<(Seat, Play)>,
}

impl Tricks {
    pub fn new(mode: Mode, landlord: Seat, bottom: Counts, wild: Wild) -> Self {
        Self {
            mode,
            seats: mode.seats(),
            deck: mode.variant().deck().counts(),
            handicap: 0,
            landlord,
            bottom,
            wild,
            known: BySeat::from_fn(|seat| if seat == landlord { bottom } else { Counts::EMPTY }),
            open: BySeat::default(),
            turn: landlord,
            played: BySeat::default(),
            last_play: None,
        }
    }

    #[must_use]
    pub fn with_handicap(self, cards: usize) -> Self {
        Self { handicap: cards as u8, ..self }
    }

    /// The same game at a position whose turns nobody noted. Each seat is known to hold its cards of `held`.
    #[must_use]
    pub(in crate::core::doudizhu) fn at(
        self,
        played: BySeat<Counts>,
        held: BySeat<Counts>,
        turn: Seat,
        last_play: Option<(Seat, Play)>,
    ) -> Self {
        let tricks = Self {
            played,
            turn,
            last_play,
            known: BySeat::from_fn(|seat| played[seat] + held[seat]),
            ..self
        };
        let is_whole = |seat| self.seats.has(seat) && held[seat].len() == tricks.cards_left(seat);
        Self { open: BySeat::from_fn(is_whole), ..tricks }
    }

    /// The same game before its first turn.
    pub fn opening(&self) -> Self {
        Self { turn: self.landlord, played: BySeat::default(), last_play: None, ..*self }
    }

    pub fn mode(&self) -> Mode {
        self.mode
    }

    pub fn seats(&self) -> Seats {
        self.seats
    }

    pub fn deck(&self) -> Counts {
        self.deck
    }

    /// The seat that plays after the one in turn.
    pub fn next(&self) -> Seat {
        self.seats.next(self.turn)
    }

    /// Where the cards lie that the seat in turn cannot see: with the next seat, and with the one after that.
    /// At a table of two, that is the empty seat, which stands for the cards that were set aside.
    pub fn hidden_seats(&self) -> [Seat; 2] {
        self.hidden_from(self.turn)
    }

    /// The same for any `seat`.
    pub fn hidden_from(&self, seat: Seat) -> [Seat; 2] {
        let next = self.seats.next(seat);
        [next, Seat::ALL[3 - next.index() - seat.index()]]
    }

    /// 明牌, by a seat that has yet to play.
    pub fn lay_open(&mut self, seat: Seat, hand: Counts) {
        (self.known[seat], self.open[seat]) = (hand, true);
    }

    pub fn is_open(&self, seat: Seat) -> bool {
        self.open[seat]
    }

    /// The cards that all know `seat` to hold: its shown hand, or the bottom cards that it must still have.
    pub fn known(&self, seat: Seat) -> Counts {
        self.known[seat].saturating_sub(self.played[seat])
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
        self.seats.role(seat, self.landlord)
    }

    pub fn same_side(&self, a: Seat, b: Seat) -> bool {
        (a == self.landlord) == (b == self.landlord)
    }

    pub fn played(&self, seat: Seat) -> Counts {
        self.played[seat]
    }

    pub fn cards_left(&self, seat: Seat) -> usize {
        let dealt = match seat {
            _ if seat == self.landlord => Counts::MAX_LEN,
            _ if self.seats.has(seat) => Deal::HAND_LEN,
            _ => self.deck.len() - Counts::MAX_LEN - Deal::HAND_LEN,
        };
        dealt - self.played[seat].len()
    }

    /// How many cards the players still hold in all.
    pub fn cards_in_hands(&self) -> usize {
        self.seats.all().map(|seat| self.cards_left(seat)).sum()
    }

    /// How many cards `seat` may still hold when it goes out: the handicap, for a farmer.
    pub fn may_keep(&self, seat: Seat) -> usize {
        if seat == self.landlord { 0 } else { self.handicap.into() }
    }

    /// How many cards `seat` must still play to win.
    pub fn cards_to_go(&self, seat: Seat) -> usize {
        self.cards_left(seat).saturating_sub(self.may_keep(seat))
    }

    /// Whether the seat in turn wins by `turn`.
    pub fn goes_out(&self, turn: Turn) -> bool {
        turn.is_some_and(|play| play.cards().len() >= self.cards_to_go(self.turn))
    }

    /// The play to beat and who made it; `None` when the seat in turn leads.
    pub fn last_play(&self) -> Option<(Seat, Play)> {
        self.last_play
    }

    pub fn to_beat(&self) -> Option<Play> {
        self.last_play.map(|(_, play)| play)
    }

    /// The cards that are neither played nor held, for the holder of `hand`.
    pub fn unseen(&self, hand: Counts) -> Counts {
        self.played.0.into_iter().fold(self.deck - hand, |rest, played| rest - played)
    }

    /// The cards that another `seat` might hold, as the seat in turn sees it from `hand`.
    pub fn possible_cards(&self, hand: Counts, seat: Seat) -> Counts {
        let [next, after_next] = self.hidden_seats();
        let third = if seat == next { after_next } else { next };
        if self.is_open(seat) { self.known(seat) } else { self.unseen(hand) - self.known(third) }
    }

    /// Likewise, the cards that the other side might hold.
    pub fn opposing_cards(&self, hand: Counts) -> Counts {
        match self.seats {
            Seats::TWO => self.possible_cards(hand, self.next()),
            _ if self.turn == self.landlord => self.unseen(hand),
            _ => self.possible_cards(hand, self.landlord),
        }
    }

    /// Whether another seat's shown hand tells the seat in turn how all the cards lie.
    pub fn sees_all(&self) -> bool {
        self.hidden_seats().into_iter().any(|seat| self.is_open(seat))
    }

    /// The seat that has gone out.
    pub fn winner(&self) -> Option<Seat> {
        let last = self.seats.previous(self.turn);
        (self.cards_to_go(last) == 0).then_some(last)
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
        self.turn = self.next();
        self.last_play = self.last_play.filter(|&(seat, _)| seat != self.turn);
    }
}
