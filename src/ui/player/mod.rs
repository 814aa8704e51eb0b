//! The step player.
