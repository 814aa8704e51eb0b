//! 天地癞子: one rank (天) is turned up as wild before the auction, and another (地) once there is a landlord.

use super::Variant;
use crate::core::doudizhu::{Play, Power};

pub struct TwoWilds;

impl Variant for TwoWilds {
    fn wild_ranks(&self) -> usize {
        2
    }

    fn early_wild_ranks(&self) -> usize {
        1
    }

    fn bomb_factor(&self, bomb: Play) -> u8 {
        match bomb.strength() {
            (4, Power::Soft) => 2,
            (4, _) => 4,
            _ => 6,
        }
    }
}
