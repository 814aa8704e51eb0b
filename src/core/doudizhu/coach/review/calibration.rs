//! Turns raw estimates into chances that come true.
//!
//! Raw estimates are hopeful. The network learns against seats that explore, and a farmer's search guesses deals
//! without regard to the auction, where the stronger hand became the landlord. Each correction is a logistic
//! regression of results on estimates, over positions from games between experts with bidding, none of them
//! among the benchmark's. `paizhuo-train calibrate` fits them.

use crate::core::doudizhu::PlayView;

/// A straight line in log-odds.
#[derive(Clone, Copy, Debug)]
pub struct Calibration {
    pub slope: f32,
    pub landlord: f32,
    pub farmer: f32,
}

/// For the network's own value.
pub const GUESSED: Calibration = Calibration { slope: 1.13, landlord: -0.46, farmer: -0.14 };
/// For the value after rollouts.
pub const SEARCHED: Calibration = Calibration { slope: 1.27, landlord: -0.57, farmer: -0.68 };

impl Calibration {
    pub fn apply(&self, view: &PlayView, raw: f32) -> f32 {
        let shift = if view.seat() == view.tricks().landlord() { self.landlord } else { self.farmer };
        let raw = raw.clamp(0.0, 1.0);
        let (winning, losing) = (libm::powf(raw, self.slope), libm::powf(1.0 - raw, self.slope));
        winning / (winning + losing * libm::expf(-shift))
    }
}
