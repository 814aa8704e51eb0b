//! Games and positions from anywhere, as one player noted them. `docs/analysis.md` has the notation.
//!
//! A [`Sheet`] holds what was entered, right or wrong, so that a mistake loses nothing. Following it gives the same
//! [`View`](super::View)s as a table would, as far as the first [`Fault`].

mod advice;
mod edit;
mod game;
mod notation;
mod pad;
mod position;
#[cfg(all(test, feature = "console"))]
mod tests;
pub mod words;

pub use advice::{Advice, Suggestion};
pub use game::Course;
pub use notation::{MAX_TEXT_BYTES, Misread, Slip};
pub use pad::Pad;
pub use position::{Position, Standing};

use super::{BySeat, Call, Counts, Mode, Play, Rank, Refusal, Rules, Seat, Turn, Wild};

/// Whoever keeps the sheet. The next seat follows them, and the previous one comes last.
pub const ME: Seat = Seat::ALL[0];

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Sheet {
    pub mode: Mode,
    pub wild: Wild,
    /// As it was dealt, with or without the bottom. In a position, it is what is left.
    pub hand: Counts,
    /// An auction names it too.
    pub landlord: Option<Seat>,
    pub handicap: u8,
    /// Without them, the first rules that the calls fit are taken.
    pub rules: Option<Rules>,
    /// Whether the first seat had to be landlord once all had passed.
    pub forced: bool,
    pub calls: Vec<(Seat, Call)>,
    /// 明牌.
    pub shown: BySeat<Counts>,
    pub bottom: Counts,
    pub turns: Vec<Entry>,
    /// What the others held at the end.
    pub left: BySeat<Counts>,
    /// It stands in place of the auction, the bottom and the turns.
    pub position: Option<Position>,
}

/// A turn as it was entered. No cards are a pass.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Entry {
    pub cards: Counts,
    /// The plain play that they stand for, where wild cards leave a choice.
    pub meant: Option<Counts>,
}

impl Entry {
    pub fn of(turn: Turn, wild: Wild) -> Self {
        let cards = turn.map_or(Counts::EMPTY, Play::cards);
        Self { cards, meant: turn.filter(|_| wild.readings(cards).len() > 1).map(Play::plain) }
    }

    fn turn(self, wild: Wild, to_beat: Option<Play>) -> Result<Turn, Cause> {
        if self.cards.is_empty() {
            return to_beat.map(|_| None).ok_or(Cause::MustLead);
        }
        let mut readings = wild.checked(self.cards, to_beat).map_err(Cause::Refused)?;
        if let Some(meant) = self.meant {
            readings.retain(|play| Play::read(meant).map(Play::outline) == Some(play.outline()));
        }
        match readings[..] {
            [] => Err(Cause::Misread),
            [play] => Ok(Some(play)),
            [first, second, ..] => Err(Cause::Doubt([first, second])),
        }
    }
}

/// A part of a sheet.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Field {
    Mode,
    Wild,
    Hand,
    Landlord,
    Handicap,
    Rules,
    Calls,
    Shown(Seat),
    Bottom,
    /// From 0.
    Turn(usize),
    Left(Seat),
    Gone,
    Count(Seat),
    Has(Seat),
    ToMove,
    Beat,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fault {
    pub field: Field,
    pub cause: Cause,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    /// It has yet to be entered.
    Missing,
    /// With all the others, these would be more than the mode's deck holds.
    TooMany(Rank),
    Size {
        found: usize,
        expected: usize,
    },
    TooLong {
        found: usize,
        most: usize,
    },
    /// The seat's hand is known, and lacks these.
    NotHeld(Counts),
    /// It does not go with the bottom cards, or with a hand that is known.
    Elsewhere,
    Refused(Refusal),
    MustLead,
    /// Wild cards can be read in either way.
    Doubt([Play; 2]),
    Misread,
    AfterTheEnd,
    /// It does not go with the mode, or with the rest of the sheet.
    Unfit,
    /// The hands and the cards that are gone make `found` cards, and not the deck's.
    Sum {
        found: usize,
        expected: usize,
    },
}

impl Field {
    fn fault(self, cause: Cause) -> Fault {
        Fault { field: self, cause }
    }

    /// The `deck` without `cards`.
    fn take(self, deck: Counts, cards: Counts) -> Result<Counts, Fault> {
        match cards.saturating_sub(deck).ranks().lowest() {
            Some(rank) => Err(self.fault(Cause::TooMany(rank))),
            None => Ok(deck - cards),
        }
    }

    fn sized(self, cards: Counts, expected: usize) -> Result<(), Fault> {
        match cards.len() {
            found if found == expected => Ok(()),
            0 => Err(self.fault(Cause::Missing)),
            found => Err(self.fault(Cause::Size { found, expected })),
        }
    }
}

impl Sheet {
    /// The first one, in its game or its position.
    pub fn fault(&self) -> Option<Fault> {
        self.position.map_or_else(|| self.follow().fault, |position| self.standing(&position).err())
    }

    fn deck(&self) -> Counts {
        self.mode.variant().deck().counts()
    }

    fn checked_wild(&self) -> Result<Wild, Fault> {
        let ranks: Counts = self.wild.ranks().collect();
        Field::Wild.sized(ranks, self.mode.variant().wild_ranks()).and(Ok(self.wild))
    }
}
