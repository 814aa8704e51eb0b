//! Dou Dizhu: its cards, plays and games, and the programs that play it.
//!
//! A [`Game`] is a [`Record`] (a deal and its actions) with the state that follows from it. Bots are
//! handed a [`View`], which cannot hold another seat's cards.

pub mod arena;
mod auction;
pub mod bot;
mod card;
mod deal;
mod game;
mod hand;
pub mod judge;
mod moves;
pub mod network;
mod plan;
mod play;
pub mod puzzle;
pub mod reading;
pub mod reason;
mod record;
pub mod review;
mod score;
pub mod search;
mod seat;
pub mod solver;
mod tricks;
mod view;

pub use auction::{Auction, Bidding, Call, Question, Rules};
pub use card::{Card, Cards, Rank, Suit};
pub use deal::Deal;
pub use game::{Action, Game, Illegal, Phase};
pub use hand::{Hand, HandError};
pub use moves::{can_beat, for_each_play, plays};
pub use plan::{Plan, Planner};
pub use play::{Kind, Play, Refusal};
pub use record::{CodeError, Record};
pub use score::{Multipliers, Settlement, Spring};
pub use seat::{BySeat, Role, Seat};
pub use tricks::{Tricks, Turn};
pub use view::{AuctionView, PlayView, View, ViewError};

/// A hand or a play written as text, for tests.
#[cfg(test)]
pub(crate) fn cards<T: std::str::FromStr<Err: std::fmt::Debug>>(text: &str) -> T {
    text.parse().unwrap()
}
