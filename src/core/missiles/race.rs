//! The methods timed on the same inputs of doubling size.

use std::hint::black_box;

use serde::{Deserialize, Serialize};

use super::{Height, Method, Recipe, Shape};

/// The sizes are the powers of two in this range.
pub const ROUNDS: std::ops::RangeInclusive<u32> = 4..=20;
/// Runs are repeated until they last this long, since browsers round their clocks to as much as 1 ms.
const MIN_BATCH_MS: f64 = 20.0;
/// A lap is the fastest of this many batches, which leaves out most of what else the machine was doing.
const BATCHES: usize = 3;
/// Only the largest sizes are fitted: on small ones, fixed costs hide the growth.
const FITTED_LAPS: usize = 5;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Race {
    pub shape: Shape,
    /// The time that each method may spend in all.
    pub budget_ms: f64,
}

/// One method on one input.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Lap {
    pub method: Method,
    pub size: u32,
    /// The time of one run.
    pub ms: f64,
    /// How many runs were timed together.
    pub runs: u32,
    /// Exact up to 2⁵³, and a plain number to JavaScript.
    pub comparisons: f64,
    /// The method's budget does not cover the next size.
    pub dropped: bool,
}

impl Race {
    /// Reports each lap as it ends. `clock` counts milliseconds.
    pub fn run_laps(self, clock: impl Fn() -> f64, mut report: impl FnMut(Lap)) {
        let mut running: Vec<_> = Method::ALL.map(|method| (method, self.budget_ms)).into();
        for round in ROUNDS {
            let size = 1 << round;
            let heights = Recipe { shape: self.shape, count: size, seed: round }.heights();
            running.retain_mut(|(method, budget)| {
                let start = clock();
                let (ms, runs) = time(*method, &heights, &clock);
                let comparisons = method.comparisons(&heights) as f64;
                *budget -= clock() - start;
                let next_lap = ms * f64::from(1 << method.exponent()) * (BATCHES + 1) as f64;
                let dropped = round < *ROUNDS.end() && next_lap > *budget;
                report(Lap { method: *method, size, ms, runs, comparisons, dropped });
                !dropped
            });
        }
    }
}

fn time(method: Method, heights: &[Height], clock: impl Fn() -> f64) -> (f64, u32) {
    let batch = |runs| {
        let start = clock();
        for _ in 0..runs {
            black_box(method.solve(black_box(heights)));
        }
        clock() - start
    };
    let mut runs = 1;
    loop {
        // One short batch is enough to show that this number of runs is too few.
        let fastest = (0..BATCHES).try_fold(f64::INFINITY, |fastest, _| {
            let ms = batch(runs);
            if ms < MIN_BATCH_MS { Err(ms) } else { Ok(fastest.min(ms)) }
        });
        match fastest {
            Ok(ms) => return (ms / f64::from(runs), runs),
            Err(ms) => runs = (f64::from(runs) * (1.2 * MIN_BATCH_MS / ms).min(8.0)).ceil() as u32,
        }
    }
}

/// The least-squares slope of log time against log size, once `method` has run three laps.
pub fn fitted_exponent(laps: &[Lap], method: Method) -> Option<f64> {
    let own = laps.iter().rev().filter(|lap| lap.method == method).take(FITTED_LAPS);
    let points: Vec<_> = own.map(|lap| (f64::from(lap.size).ln(), lap.ms.ln())).collect();
    let mean_x = points.iter().map(|(x, _)| x).sum::<f64>() / points.len() as f64;
    let covariance: f64 = points.iter().map(|(x, y)| (x - mean_x) * y).sum();
    let variance: f64 = points.iter().map(|(x, _)| (x - mean_x) * (x - mean_x)).sum();
    (points.len() >= 3).then(|| covariance / variance)
}

#[cfg(test)]
mod tests {
    use std::cell::Cell;

    use super::*;

    #[test]
    fn the_fit_recovers_a_power_law() {
        let method = Method::Greedy;
        let lap = |size: u32| Lap {
            method,
            size,
            ms: 0.3 * f64::from(size).powf(2.5),
            runs: 1,
            comparisons: 0.0,
            dropped: false,
        };
        let laps = [16, 32, 64, 128].map(lap);
        assert!((fitted_exponent(&laps, method).unwrap() - 2.5).abs() < 1e-9);
        assert_eq!(fitted_exponent(&laps[..2], method), None);
        assert_eq!(fitted_exponent(&laps, Method::Enumeration), None);
    }

    #[test]
    fn a_method_is_dropped_when_its_budget_is_spent() {
        let now = Cell::new(0.0);
        let mut laps = Vec::new();
        Race { shape: Shape::Rising, budget_ms: 1000.0 }
            .run_laps(|| now.replace(now.get() + 25.0), |lap| laps.push(lap));
        let drops = |method| laps.iter().filter(move |lap| lap.method == method).map(|lap| lap.dropped);
        assert!(drops(Method::Enumeration).eq([false, true]));
        assert!(drops(Method::BinarySearch).eq([false, false, false, false, true]));
    }
}
