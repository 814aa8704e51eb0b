//! The places at the table, and the parts they take once there is a landlord.

use std::ops::{Index, IndexMut};

use serde::{Deserialize, Serialize};

/// A place at the table.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(into = "u8", try_from = "u8")]
pub struct Seat(u8);

#[derive(Debug, thiserror::Error)]
#[error("a seat is 0, 1 or 2")]
pub struct NoSuchSeat;

impl Seat {
    /// Those of the largest table. [`Seats`] has those of a game.
    pub const ALL: [Self; 3] = [Self(0), Self(1), Self(2)];

    pub const fn index(self) -> usize {
        self.0 as usize
    }
}

/// The seats that a game has. Play runs from each to the [`next`](Self::next), counter-clockwise.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Seats(u8);

impl Seats {
    pub const TWO: Self = Self(2);
    pub const THREE: Self = Self(3);

    pub const fn count(self) -> usize {
        self.0 as usize
    }

    pub const fn has(self, seat: Seat) -> bool {
        seat.0 < self.0
    }

    pub fn all(self) -> impl DoubleEndedIterator<Item = Seat> + Clone {
        (0..self.0).map(Seat)
    }

    /// All of them in the order of play, starting with `first`.
    pub fn from(self, first: Seat) -> impl Iterator<Item = Seat> + Clone {
        (0..self.count()).map(move |turns| self.after(first, turns))
    }

    /// All but `seat`, in the order in which they follow it.
    pub fn others(self, seat: Seat) -> impl Iterator<Item = Seat> + Clone {
        self.from(seat).skip(1)
    }

    /// The seat that plays `turns` turns later.
    pub const fn after(self, seat: Seat, turns: usize) -> Seat {
        Seat(((seat.index() + turns) % self.count()) as u8)
    }

    pub const fn next(self, seat: Seat) -> Seat {
        Seat(if seat.0 + 1 < self.0 { seat.0 + 1 } else { 0 })
    }

    pub const fn previous(self, seat: Seat) -> Seat {
        Seat(if seat.0 == 0 { self.0 - 1 } else { seat.0 - 1 })
    }

    /// How many turns after `earlier` it is the turn of `later`.
    pub const fn distance(self, earlier: Seat, later: Seat) -> usize {
        (if later.0 < earlier.0 { later.0 + self.0 - earlier.0 } else { later.0 - earlier.0 }) as usize
    }

    pub const fn role(self, seat: Seat, landlord: Seat) -> Role {
        Role::ALL[self.distance(landlord, seat)]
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

/// One value for each seat, also for one that a game leaves empty.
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
