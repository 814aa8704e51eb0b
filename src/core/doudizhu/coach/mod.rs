//! What helps a player to get better: the review of a game, its reasons, lessons and endgame puzzles.
//!
//! `docs/coach.md` has the methods.

pub mod appraisal;
pub mod course;
mod endings;
pub mod layout;
mod memory;
pub mod puzzle;
pub mod reason;
pub mod review;
mod theme;
pub mod words;

pub use memory::Memory;
pub use theme::Theme;
