//! 癞子: once there is a landlord, one rank is turned up as wild.

use rand::Rng;

use super::Variant;
use super::classic::Classic;
use super::unshuffled::Unshuffled;
use crate::core::doudizhu::{Card, Play, Power};

pub struct OneWild {
    pub unshuffled: bool,
}

impl Variant for OneWild {
    fn shuffle(&self, rng: &mut dyn Rng) -> Vec<Card> {
        if self.unshuffled { Unshuffled.shuffle(rng) } else { Classic.shuffle(rng) }
    }

    fn wild_ranks(&self) -> usize {
        1
    }

    fn bomb_factor(&self, bomb: Play) -> u8 {
        if bomb.power() == Power::Soft { 2 } else { 4 }
    }
}
