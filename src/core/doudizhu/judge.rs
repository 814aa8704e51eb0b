//! Rules on two sets of cards: what each is, and whether the second beats the first.

use super::{Counts, Play, Refusal};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reading {
    Pass,
    Invalid,
    Play(Play),
}

impl Reading {
    pub fn of(cards: Counts) -> Self {
        if cards.is_empty() { Self::Pass } else { Play::read(cards).map_or(Self::Invalid, Self::Play) }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// There is nothing to beat, so any play will do.
    Leads,
    /// The same kind and length, with a higher body.
    Higher,
    /// A bomb or the rocket over a lesser kind.
    Bombs,
    /// A pass beats nothing.
    Passes,
    /// Nothing beats cards that make no play.
    LastInvalid,
    Refused(Refusal),
}

impl Verdict {
    pub fn of(last: Counts, reply: Counts) -> Self {
        let to_beat = match Reading::of(last) {
            _ if reply.is_empty() => return Self::Passes,
            Reading::Invalid => return Self::LastInvalid,
            Reading::Pass => None,
            Reading::Play(play) => Some(play),
        };
        match (Play::checked(reply, to_beat), to_beat) {
            (Err(refusal), _) => Self::Refused(refusal),
            (Ok(_), None) => Self::Leads,
            (Ok(play), Some(last)) if play.kind() == last.kind() => Self::Higher,
            (Ok(_), Some(_)) => Self::Bombs,
        }
    }

    pub fn beats(self) -> bool {
        matches!(self, Self::Leads | Self::Higher | Self::Bombs)
    }
}
