//! What the stored games add up to, and the pieces in which pages show it.

mod achievements;
mod badge;
pub mod calendar;
mod contests;
mod outcome;
mod prizes;
mod rank;
mod scoreboard;
mod strip;
#[cfg(test)]
mod tests;
pub mod words;

pub use achievements::Achievement;
pub use badge::badge;
pub use contests::{DailyResult, contestants};
pub use outcome::{Outcome, draw_outcome_with, outcome};
pub use prizes::Prize;
pub use rank::{placement_games, ranked_games, rating};
pub use scoreboard::{Column, Contestant, Scoreboard};
pub use strip::{Strip, ladder_href};
