//! What the native benchmarks share: timing, peak memory, and figures printed beside their targets.

#![allow(dead_code, reason = "each benchmark uses a part")]

pub mod cpu;
pub mod growth;
mod heap;
pub mod peer;

use std::hint::black_box;
use std::time::{Duration, Instant};

pub enum Target {
    AtMost(f64),
    AtLeast(f64),
    None,
}

/// Prints a figure, beside its target if it has one.
pub fn report(name: &str, value: f64, unit: &str, target: Target) {
    let verdict = |met| if met { "met" } else { "MISSED" };
    let target = match target {
        Target::AtMost(limit) => format!("at most {limit}: {}", verdict(value <= limit)),
        Target::AtLeast(limit) => format!("at least {limit}: {}", verdict(value >= limit)),
        Target::None => String::new(),
    };
    println!("{}", format!("{name:<58} {value:>12.2} {unit:<10} {target}").trim_end());
}

/// The result of one call, and the seconds it took.
pub fn timed<T>(work: impl FnOnce() -> T) -> (T, f64) {
    let start = Instant::now();
    let result = black_box(work());
    (result, start.elapsed().as_secs_f64())
}

/// The seconds of the quickest call, among at least three that fill half a second.
pub fn best_seconds<T>(mut work: impl FnMut() -> T) -> f64 {
    let deadline = Instant::now() + Duration::from_millis(500);
    let calls = (0..).take_while(|&call| call < 3 || Instant::now() < deadline);
    calls.map(|_| timed(&mut work).1).fold(f64::INFINITY, f64::min)
}

/// The result of one call, and the most bytes that it added to the heap at any moment.
pub fn peak_bytes<T>(work: impl FnOnce() -> T) -> (T, usize) {
    let before = heap::reset_peak();
    let result = black_box(work());
    (result, heap::peak() - before)
}
