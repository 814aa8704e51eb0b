//! A position with two or three open hands.

use serde::{Deserialize, Serialize};

use crate::core::doudizhu::{BySeat, Hand, Play, Rank, Seat, Tricks, Turn, for_each_play};

/// Everything that decides the rest of a game. With two hands, one farmer's seat is empty and skipped.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Endgame {
    hands: BySeat<Hand>,
    landlord: Seat,
    turn: Seat,
    standing: Option<(Seat, Play)>,
    winner: Option<Seat>,
}

/// Why hands make no endgame.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum EndgameError {
    #[error("an endgame has two or three hands, not {0}")]
    HandCount(usize),
    #[error("there is no hand for seat {}", .0.index())]
    NoSuchSeat(Seat),
    #[error("seat {} holds no cards", .0.index())]
    EmptyHand(Seat),
    #[error("seat {} holds more than {} cards", .0.index(), Hand::MAX_LEN)]
    LongHand(Seat),
    #[error("more cards of rank {} than a deck holds", .0.letter())]
    TooMany(Rank),
    #[error("a seat does not follow its own play")]
    OwnPlay,
}

impl Endgame {
    /// Two or three hands in the order of play, the landlord's first, with `turn` to lead.
    pub fn new(hands: &[Hand], turn: Seat) -> Result<Self, EndgameError> {
        if !(2..=3).contains(&hands.len()) {
            return Err(EndgameError::HandCount(hands.len()));
        }
        let mut seen = Hand::EMPTY;
        for (seat, &hand) in Seat::ALL.into_iter().zip(hands) {
            match hand.len() {
                0 => return Err(EndgameError::EmptyHand(seat)),
                1..=Hand::MAX_LEN => seen = from_one_deck(seen, hand)?,
                _ => return Err(EndgameError::LongHand(seat)),
            }
        }
        if turn.index() >= hands.len() {
            return Err(EndgameError::NoSuchSeat(turn));
        }
        let hands = BySeat::from_fn(|seat| hands.get(seat.index()).copied().unwrap_or_default());
        Ok(Self { hands, landlord: Seat::ALL[0], turn, standing: None, winner: None })
    }

    /// The same hands with a play to beat. Any seat between its `owner` and the seat in turn has passed.
    pub fn facing(self, owner: Seat, play: Play) -> Result<Self, EndgameError> {
        if owner == self.turn {
            return Err(EndgameError::OwnPlay);
        }
        if self.hands[owner].is_empty() {
            return Err(EndgameError::NoSuchSeat(owner));
        }
        from_one_deck(self.cards(), play.cards())?;
        Ok(Self { standing: Some((owner, play)), ..self })
    }

    /// A game in progress, with the cards that each seat holds now.
    pub fn of(tricks: &Tricks, hands: BySeat<Hand>) -> Self {
        let (landlord, turn, standing) = (tricks.landlord(), tricks.turn(), tricks.standing());
        Self { hands, landlord, turn, standing, winner: tricks.winner() }
    }

    pub fn hand(&self, seat: Seat) -> Hand {
        self.hands[seat]
    }

    /// All cards still held.
    pub fn cards(&self) -> Hand {
        let [first, second, third] = self.hands.0;
        first + second + third
    }

    /// The two or three seats that take part.
    pub fn seats(&self) -> impl Iterator<Item = Seat> + use<> {
        let Self { hands, winner, .. } = *self;
        Seat::ALL.into_iter().filter(move |&seat| !hands[seat].is_empty() || winner == Some(seat))
    }

    pub fn landlord(&self) -> Seat {
        self.landlord
    }

    pub fn turn(&self) -> Seat {
        self.turn
    }

    /// The play to beat and who made it; `None` when the seat in turn leads.
    pub fn standing(&self) -> Option<(Seat, Play)> {
        self.standing
    }

    pub fn to_beat(&self) -> Option<Play> {
        self.standing.map(|(_, play)| play)
    }

    /// The seat that has gone out.
    pub fn winner(&self) -> Option<Seat> {
        self.winner
    }

    pub fn same_side(&self, a: Seat, b: Seat) -> bool {
        (a == self.landlord) == (b == self.landlord)
    }

    /// The hands of the other side; the second is empty for a farmer.
    pub(super) fn opposing(&self, seat: Seat) -> [Hand; 2] {
        if seat == self.landlord {
            seat.others().map(|other| self.hands[other])
        } else {
            [self.hands[self.landlord], Hand::EMPTY]
        }
    }

    /// The other farmer's hand; empty for a seat that plays alone.
    pub(super) fn partner_hand(&self, seat: Seat) -> Hand {
        if seat == self.landlord {
            Hand::EMPTY
        } else {
            self.cards() - self.hands[seat] - self.hands[self.landlord]
        }
    }

    /// Each legal turn. Passing comes last.
    pub fn options(&self) -> Vec<Turn> {
        let mut options = Vec::new();
        if self.winner.is_none() {
            for_each_play(self.hands[self.turn], self.to_beat(), |play| options.push(Some(play)));
            options.extend(self.standing.map(|_| None));
        }
        options
    }

    /// The position after a turn that is known to be legal.
    #[must_use]
    #[inline]
    pub fn after(mut self, turn: Turn) -> Self {
        let seat = self.turn;
        if let Some(play) = turn {
            self.hands[seat] -= play.cards();
            self.standing = Some((seat, play));
            self.winner = self.hands[seat].is_empty().then_some(seat);
        }
        self.turn = if self.hands[seat.next()].is_empty() { seat.previous() } else { seat.next() };
        self.standing = self.standing.filter(|&(owner, _)| owner != self.turn);
        self
    }
}

fn from_one_deck(seen: Hand, more: Hand) -> Result<Hand, EndgameError> {
    match more.saturating_sub(Hand::DECK - seen).ranks().lowest() {
        Some(rank) => Err(EndgameError::TooMany(rank)),
        None => Ok(seen + more),
    }
}
