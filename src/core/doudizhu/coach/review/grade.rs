//! From a loss of winning chance to a grade, and from a game's losses to its accuracy.

use serde::{Deserialize, Serialize};

/// Added to the chances of winning and of losing, so that a game which is as good as over cannot cost much.
/// One that is as good as won costs least, since any sound turn will do there.
const SMOOTHING: [f32; 2] = [0.01, 0.05];
/// The sum of costs at which the accuracy has fallen to 1/e.
const SCALE: f32 = 4.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Grade {
    Best,
    Good,
    Doubtful,
    Mistake,
    Blunder,
}

impl Grade {
    pub const ALL: [Self; 5] = [Self::Best, Self::Good, Self::Doubtful, Self::Mistake, Self::Blunder];

    /// For a turn of chance `played` beside one of `best`, where `noise` is the gap's standard error.
    pub(super) fn of_turn(played: f32, best: f32, noise: f32) -> Self {
        let (gap, in_odds) = (best - played, log_odds(best) - log_odds(played));
        match gap {
            0.25.. if gap >= 2.5 * noise => Self::Blunder,
            0.12.. if gap >= 2.5 * noise => Self::Mistake,
            0.025.. if gap >= 1.5 * noise && (gap >= 0.06 || in_odds >= 0.4) => Self::Doubtful,
            0.01.. => Self::Good,
            _ if in_odds >= 0.2 => Self::Good,
            _ => Self::Best,
        }
    }

    /// For a call that is worth so many `points` less than the best, at a table whose stake is `stake`.
    pub(super) fn of_call(points: f32, stake: f32) -> Self {
        match points / stake {
            3.0.. => Self::Blunder,
            1.5.. => Self::Mistake,
            0.6.. => Self::Doubtful,
            0.05.. => Self::Good,
            _ => Self::Best,
        }
    }

    /// Whether the loss is large, and well above the estimate's noise.
    pub fn is_flagged(self) -> bool {
        self >= Self::Mistake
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
    fn a_grade_needs_a_loss_that_is_large_and_above_the_noise() {
        let grades = [0.6, 0.57, 0.52, 0.45, 0.3].map(|played| Grade::of_turn(played, 0.6, 0.01));
        assert_eq!(grades, Grade::ALL);
        assert_eq!(Grade::of_turn(0.3, 0.6, 0.25), Grade::Good);
        assert_eq!(Grade::of_turn(0.04, 0.08, 0.01), Grade::Doubtful, "it halves a weak hand's chance");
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
