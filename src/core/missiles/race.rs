//! The methods timed on the same inputs of doubling size.

use std::borrow::Cow;
use std::hint::black_box;

use serde::{Deserialize, Serialize};

use super::{Height, Method, Proof, Recipe, Shape};

/// The sizes of generated inputs are the powers of two in this range.
const ROUNDS: std::ops::RangeInclusive<u32> = 4..=20;
/// Runs are repeated until they last this long, since browsers round their clocks to as much as 1 ms.
const MIN_BATCH_MS: f64 = 20.0;
/// A lap is the fastest of this many batches, which leaves out most of what else the machine was doing.
const BATCHES: usize = 3;
/// A lap is charged for one run a batch, and one that counts the comparisons. The repeats that only the clock
/// needs are free, or every fast method would run out of time after the same few laps.
const CHARGED_RUNS: f64 = (BATCHES + 1) as f64;
/// Only the largest sizes are fitted: on small ones, fixed costs hide the growth.
const FITTED_LAPS: usize = 5;
const MIN_FITTED_LAPS: usize = 3;

/// The inputs of a race.
#[derive(Clone, Copy)]
pub enum Course<'a> {
    Generated(Shape),
    /// Ever longer starts of these heights, and at last all of them.
    Own(&'a [Height]),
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

impl<'a> Course<'a> {
    /// Each is twice the one before, or one less than that.
    pub fn sizes(self) -> Vec<u32> {
        let Self::Own(heights) = self else { return ROUNDS.map(|round| 1 << round).collect() };
        let halves = std::iter::successors(Some(heights.len() as u32), |size| Some(size.div_ceil(2)));
        let is_timed = |&(laps, size): &(usize, u32)| {
            size >= if laps < MIN_FITTED_LAPS { 2 } else { 1 << ROUNDS.start() }
        };
        let mut sizes: Vec<_> = halves.enumerate().take_while(is_timed).map(|(_, size)| size).collect();
        sizes.reverse();
        sizes
    }

    fn heights(self, size: u32) -> Cow<'a, [Height]> {
        match self {
            Self::Generated(shape) => Recipe { shape, count: size, seed: size.ilog2() }.heights().into(),
            Self::Own(heights) => heights[..size as usize].into(),
        }
    }

    /// Gives each method `budget_ms` in all, and reports each lap as it ends. `clock` counts milliseconds.
    pub fn run(self, budget_ms: f64, clock: impl Fn() -> f64, report: impl FnMut(Lap)) {
        self.run_timed(budget_ms, |method, heights| time(method, heights, &clock), report);
    }

    /// `time` gives the milliseconds of one run, and how many runs it measured.
    fn run_timed(
        self,
        budget_ms: f64,
        time: impl Fn(Method, &[Height]) -> (f64, u32),
        mut report: impl FnMut(Lap),
    ) {
        let mut running: Vec<_> = Method::ALL.map(|method| (method, budget_ms)).into();
        let mut inputs = self.sizes().into_iter().map(|size| self.heights(size)).peekable();
        while let Some(heights) = inputs.next() {
            let (size, next) = (heights.len() as u32, inputs.peek());
            running.retain_mut(|(method, budget)| {
                let (ms, runs) = time(*method, &heights);
                let comparisons = method.comparisons(&heights) as f64;
                *budget -= ms * CHARGED_RUNS;
                let next_lap = next.map(|next| ms * growth(*method, &heights, next) * CHARGED_RUNS);
                let dropped = next_lap.is_some_and(|ms| ms > *budget);
                report(Lap { method: *method, size, ms, runs, comparisons, dropped });
                !dropped
            });
        }
    }
}

/// How many times longer `method` takes on `next`, which is twice as long. Only greedy's cost depends
/// much on the heights: it asks every system up to the one that takes a missile.
fn growth(method: Method, heights: &[Height], next: &[Height]) -> f64 {
    let asked =
        |heights| Proof::new(heights).systems.iter().map(|&system| f64::from(system + 1)).sum::<f64>();
    if method == Method::Greedy { asked(next) / asked(heights) } else { f64::from(1 << method.exponent()) }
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
    (points.len() >= MIN_FITTED_LAPS).then(|| covariance / variance)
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
        Course::Generated(Shape::Rising).run(1000.0, || now.replace(now.get() + 25.0), |lap| laps.push(lap));
        let drops = |method| laps.iter().filter(move |lap| lap.method == method).map(|lap| lap.dropped);
        // Each lap is charged 100 ms. The next is expected to take 800 ms and 200 ms.
        assert!(drops(Method::Enumeration).eq([false, false, true]));
        assert!(drops(Method::BinarySearch).eq([false; 8].into_iter().chain([true])));
    }

    #[test]
    fn the_slowest_method_is_dropped_first_and_binary_search_finishes() {
        let time = |method: Method, heights: &[Height]| {
            let ms = (heights.len() as f64).powi(method.exponent() as i32) / 1e4;
            (ms, (MIN_BATCH_MS / ms).ceil() as u32)
        };
        let (heights, mut laps) = (Vec::from_iter(0..100_000), Vec::new());
        Course::Own(&heights).run_timed(1000.0, time, |lap| laps.push(lap));
        let dropped = laps.iter().filter(|lap| lap.dropped).map(|lap| lap.method);
        assert_eq!(dropped.clone().next(), Some(Method::Enumeration));
        assert_eq!(dropped.count(), 3);
        assert_eq!(laps.last().map(|lap| (lap.method, lap.size)), Some((Method::BinarySearch, 100_000)));
    }

    #[test]
    fn own_heights_are_raced_in_growing_starts_up_to_all_of_them() {
        let sizes = |count| Course::Own(&vec![0; count]).sizes();
        assert_eq!([sizes(1), sizes(8), sizes(100)], [vec![], vec![2, 4, 8], vec![25, 50, 100]]);
        assert_eq!(sizes(100_000)[..2], [25, 49]);

        let (now, mut laps) = (Cell::new(0.0), Vec::new());
        let heights = [389, 207, 155, 300, 299, 170, 158, 65];
        Course::Own(&heights).run(1e9, || now.replace(now.get() + 25.0), |lap| laps.push(lap));
        let last = laps[8..].iter().map(|lap| (lap.size, lap.comparisons as u64, lap.dropped));
        assert!(last.eq(Method::ALL.map(|method| (8, method.comparisons(&heights), false))));
    }

    #[test]
    fn greedy_is_dropped_before_easy_heights_turn_hard() {
        let heights: Vec<Height> = (0..400).map(|index: Height| (index - 200).abs()).collect();
        assert!(growth(Method::Greedy, &heights[..100], &heights[..200]) < 2.1);
        assert!(growth(Method::Greedy, &heights[..200], &heights) > 100.0);
    }
}
