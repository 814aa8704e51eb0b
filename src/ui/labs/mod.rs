//! Kitten fishing and the two labs, over the frame that they share.

pub mod fishing;
pub mod frame;
pub mod judge;
pub mod missiles;
pub mod polynomial;
