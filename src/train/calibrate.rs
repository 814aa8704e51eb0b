//! `paizhuo-train calibrate`: fits the review's corrections to the shipped weights.

use crate::core::doudizhu::PlayView;
use crate::core::doudizhu::bot::arena;
use crate::core::doudizhu::bot::network::Network;
use crate::core::doudizhu::bot::{Bot, Level};
use crate::core::doudizhu::coach::review::{self, Calibration};

/// The benchmark's positions come from smaller seeds.
const FIRST_SEED: u64 = 1_000_000;
/// Chances nearer than this to either end are proofs, or as good as proofs, and would swamp the fit.
const SURE: f32 = 0.001;

#[derive(clap::Args)]
pub struct Args {
    /// The positions to fit on. A quarter of them are searched
    #[arg(long, default_value_t = 8000)]
    positions: usize,
}

pub fn run(args: &Args) {
    let (network, expert) = (Network::embedded(), Bot::embedded(Level::Expert));
    let positions: Vec<_> =
        (FIRST_SEED..).take(args.positions).map(|seed| arena::position(expert, seed)).collect();
    let guessed = |view: &PlayView| review::chance(network, view);
    println!("GUESSED: {:.2?}", refit(review::GUESSED, guessed, &positions));
    let searched = |view: &PlayView| review::assess(network, view, expert.play(view, 0), 0).played_chance;
    println!("SEARCHED: {:.2?}", refit(review::SEARCHED, searched, &positions[..args.positions / 4]));
}

/// `chance` has `old` applied already. Both are straight lines in log-odds, so the fit is laid over it.
fn refit(old: Calibration, chance: impl Fn(&PlayView) -> f32, positions: &[(PlayView, bool)]) -> Calibration {
    let sample = |(view, won): &(PlayView, bool)| {
        let (chance, landlord) = (chance(view), view.seat() == view.tricks().landlord());
        let inputs = [(chance / (1.0 - chance)).ln(), f32::from(landlord), f32::from(!landlord)];
        (SURE..1.0 - SURE).contains(&chance).then_some((inputs, *won))
    };
    let [scale, landlord, farmer] = regression(&positions.iter().filter_map(sample).collect::<Vec<_>>());
    Calibration {
        slope: scale * old.slope,
        landlord: scale * old.landlord + landlord,
        farmer: scale * old.farmer + farmer,
    }
}

/// Logistic regression, by gradient descent.
fn regression(samples: &[([f32; 3], bool)]) -> [f32; 3] {
    let mut weights = [0.0; 3];
    for _ in 0..2000 {
        let before = weights;
        for (inputs, won) in samples {
            let logit: f32 = inputs.iter().zip(before).map(|(input, weight)| input * weight).sum();
            let miss = 1.0 / (1.0 + (-logit).exp()) - f32::from(*won);
            for (weight, input) in weights.iter_mut().zip(inputs) {
                *weight -= miss * input / samples.len() as f32;
            }
        }
    }
    weights
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn regression_finds_the_odds_of_each_group() {
        let group = |inputs, wins| (0..4).map(move |game| (inputs, game < wins));
        let groups = [group([0.0, 1.0, 0.0], 2), group([1.0, 1.0, 0.0], 3), group([0.0, 0.0, 1.0], 1)];
        let weights = regression(&groups.into_iter().flatten().collect::<Vec<_>>());
        let expected = [3.0_f32.ln(), 0.0, -(3.0_f32.ln())];
        assert!(weights.iter().zip(expected).all(|(found, odds)| (found - odds).abs() < 0.01), "{weights:?}");
    }
}
