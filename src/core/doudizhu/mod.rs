//! Dou Dizhu: its rules, the table that takes turns, the bots and the coach.
//!
//! A [`Game`] is a [`Record`] (a deal and its [`Event`]s) with the state that follows from it. A [`table::Table`]
//! takes events and hands out [`View`]s, which cannot hold a hidden card.

pub mod analysis;
pub mod bot;
pub mod career;
pub mod coach;
pub mod judge;
mod picking;
pub mod player;
pub mod reading;
#[cfg(feature = "rooms")]
pub mod room;
mod rules;
pub mod table;
pub mod words;

pub use picking::Picker;
pub use rules::*;

/// Cards or a play written as text, for tests.
#[cfg(test)]
pub(crate) fn cards<T: std::str::FromStr<Err: std::fmt::Debug>>(text: &str) -> T {
    text.parse().unwrap()
}
