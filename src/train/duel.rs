//! A match between two networks.

use crate::core::doudizhu::arena::{self, Standing};
use crate::core::doudizhu::bot::expert;
use crate::core::doudizhu::network::Network;

pub fn duel(ours: &Network, theirs: &Network, deals: usize) -> Standing {
    arena::card_play(0..deals as u64, &mut |view, _| expert::play(ours, view), &mut |view, _| expert::play(theirs, view))
}
