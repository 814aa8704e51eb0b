//! Who plays a seat.

use super::Character;
use crate::core::doudizhu::{BySeat, Seat};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Occupant {
    Person,
    /// 托管: a bot plays for the person, until they take over.
    Autopilot,
    Bot(Character),
}

impl Occupant {
    /// One person, and the `cast` in the other seats.
    pub fn solo(person: Seat, cast: BySeat<Character>) -> BySeat<Self> {
        BySeat::from_fn(|seat| if seat == person { Self::Person } else { Self::Bot(cast[seat]) })
    }

    pub fn is_bot(self) -> bool {
        matches!(self, Self::Bot(_))
    }
}
