//! What helps a player to get better: the review of a game, its reasons, and endgame puzzles.

pub mod puzzle;
pub mod reason;
pub mod review;
