//! From a loss to a grade, and from a game's losses to its accuracy.

use serde::{Deserialize, Serialize};

/// Added to the chances of winning and of losing, so that a game which is as good as over cannot cost much.
/// One that is as good as won costs least, since any sound turn will do there.
const SMOOTHING: [f32; 2] = [0.01, 0.05];
/// The sum of costs at which the accuracy has fallen to 1/e.
const SCALE: f32 = 4.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Grade {
    Best,
    Good,
    Doubtful,
    Mistake,
    Blunder,
}

impl Grade {
    pub const ALL: [Self; 5] = [Self::Best, Self::Good, Self::Doubtful, Self::Mistake, Self::Blunder];

    /// For a turn whose chance is shown so many `points` under the best.
    pub fn of_turn(points: u8) -> Self {
        match points {
            25.. => Self::Blunder,
            13.. => Self::Mistake,
            7.. => Self::Doubtful,
            2.. => Self::Good,
            _ => Self::Best,
        }
    }

    /// For a call that is worth so many `stakes` less than the best.
    pub(super) fn of_call(stakes: f32) -> Self {
        match stakes {
            3.0.. => Self::Blunder,
            1.5.. => Self::Mistake,
            0.6.. => Self::Doubtful,
            0.05.. => Self::Good,
            _ => Self::Best,
        }
    }

    /// Whether the loss is large enough to interrupt a game for.
    pub fn is_flagged(self) -> bool {
        self >= Self::Mistake
    }

    pub fn is_fault(self) -> bool {
        self >= Self::Doubtful
    }

    /// The least that it takes off the accuracy, which is all that a call takes.
    pub(super) fn cost(self) -> f32 {
        [0.0, 0.0, 0.25, 0.5, 1.0][self as usize]
    }

    /// So that a game without a flagged turn does not get a low accuracy.
    pub(super) fn most_cost(self) -> f32 {
        [0.0, 0.15, 0.45, f32::MAX, f32::MAX][self as usize]
    }
}

fn log_odds(chance: f32) -> f32 {
    libm::logf((chance + SMOOTHING[0]) / (1.0 - chance + SMOOTHING[1]))
}

/// The loss in log-odds, so that a weak hand's few chances count as much as a strong hand's many.
/// The best of several noisy estimates is too high, so half of the noise is forgiven.
pub(super) fn cost(played: f32, best: f32, noise: f32) -> f32 {
    log_odds((best - noise / 2.0).max(played)) - log_odds(played)
}

/// In percent. Costs add up, and no number of easy turns thins them out.
pub(super) fn accuracy(costs: impl Iterator<Item = f32>) -> u8 {
    (100.0 * libm::expf(-costs.sum::<f32>() / SCALE)).round() as u8
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_greater_loss_never_has_a_better_grade() {
        assert!((0..=100).map(Grade::of_turn).is_sorted());
        assert_eq!([0, 3, 8, 15, 32].map(Grade::of_turn), Grade::ALL);
    }

    #[test]
    fn small_losses_add_up_and_easy_turns_do_not_hide_them() {
        let slips = [0.2, 0.15, 0.11, 0.08, 0.05, 0.03, 0.01];
        let costs = || slips.windows(2).map(|pair| cost(pair[1], pair[0], 0.0));
        assert!(accuracy(costs()) < 60);
        assert_eq!(accuracy(costs().chain([0.0; 20])), accuracy(costs()));
        assert!(accuracy([cost(0.95, 0.99, 0.0)].into_iter()) > 85, "the game was won either way");
        assert_eq!(accuracy([cost(0.5, 0.51, 0.03)].into_iter()), 100);
    }
}
