//! Who plays a seat.

use crate::core::doudizhu::bot::Style;
use crate::core::doudizhu::{BySeat, Seat};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Occupant {
    Person,
    /// 托管: a bot plays for the person, until they take over.
    Autopilot,
    Bot(Character),
}

impl Occupant {
    /// One person, and the usual characters in the other seats.
    pub fn solo(person: Seat) -> BySeat<Self> {
        BySeat::from_fn(|seat| if seat == person { Self::Person } else { Self::Bot(Character::at(seat)) })
    }

    pub fn is_bot(self) -> bool {
        matches!(self, Self::Bot(_))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Character {
    Tiger,
    Fox,
    Panda,
}

impl Character {
    pub const ALL: [Self; 3] = [Self::Tiger, Self::Fox, Self::Panda];

    /// Who usually plays the hand of `seat`, from whichever seat the table is seen.
    pub fn at(seat: Seat) -> Self {
        Self::ALL[seat.index()]
    }

    /// How a bot plays this part.
    pub fn style(self) -> Style {
        match self {
            Self::Tiger => Style::Pushy,
            Self::Fox => Style::Bold,
            Self::Panda => Style::Hoarder,
        }
    }
}
