//! The three places at the table, and the parts they take once there is a landlord.

use std::ops::{Index, IndexMut};

use serde::{Deserialize, Serialize};

/// A place at the table. Play runs from each seat to the [`next`](Seat::next), counter-clockwise.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(into = "u8", try_from = "u8")]
pub struct Seat(u8);

#[derive(Debug, thiserror::Error)]
#[error("a seat is 0, 1 or 2")]
pub struct NoSuchSeat;

impl Seat {
    pub const ALL: [Self; 3] = [Self(0), Self(1), Self(2)];

    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// The seat `turns` turns later.
    pub const fn after(self, turns: usize) -> Self {
        Self(((self.index() + turns) % 3) as u8)
    }

    pub const fn next(self) -> Self {
        self.after(1)
    }

    pub const fn previous(self) -> Self {
        self.after(2)
    }

    /// The other two seats, in the order they play.
    pub const fn others(self) -> [Self; 2] {
        [self.next(), self.previous()]
    }

    pub const fn role(self, landlord: Self) -> Role {
        Role::ALL[(3 + self.index() - landlord.index()) % 3]
    }
}

impl From<Seat> for u8 {
    fn from(seat: Seat) -> Self {
        seat.0
    }
}

impl TryFrom<u8> for Seat {
    type Error = NoSuchSeat;
    fn try_from(index: u8) -> Result<Self, NoSuchSeat> {
        Self::ALL.get(usize::from(index)).copied().ok_or(NoSuchSeat)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Role {
    Landlord,
    /// The farmer who plays right after the landlord (下家).
    FirstFarmer,
    /// The farmer who plays right before the landlord (上家).
    LastFarmer,
}

impl Role {
    pub const ALL: [Self; 3] = [Self::Landlord, Self::FirstFarmer, Self::LastFarmer];
}

/// One value for each seat.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct BySeat<T>(pub [T; 3]);

impl<T> BySeat<T> {
    pub fn from_fn(value: impl FnMut(Seat) -> T) -> Self {
        Self(Seat::ALL.map(value))
    }

    pub fn map<U>(self, change: impl FnMut(T) -> U) -> BySeat<U> {
        BySeat(self.0.map(change))
    }
}

impl<T> Index<Seat> for BySeat<T> {
    type Output = T;
    fn index(&self, seat: Seat) -> &T {
        &self.0[seat.index()]
    }
}

impl<T> IndexMut<Seat> for BySeat<T> {
    fn index_mut(&mut self, seat: Seat) -> &mut T {
        &mut self.0[seat.index()]
    }
}
