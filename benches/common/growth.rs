//! How time and memory grow when an input grows tenfold.

use super::{Target, peak_bytes, report, timed};

/// The two sizes take turns, so that both meet the same load on the machine.
const ROUNDS: usize = 7;

/// Reports `work` on the inputs of 100,000 and of 1,000,000 items. Only `work` is measured.
pub fn tenfold<I, T>(name: &str, input: impl Fn(u32) -> I, work: impl Fn(&I) -> T) {
    let inputs = [100_000, 1_000_000].map(input);
    let mut seconds = [f64::INFINITY; 2];
    for _ in 0..ROUNDS {
        // The small input runs ten times with its results kept, so both sizes write as much fresh memory.
        let small = timed(|| std::array::from_fn::<_, 10, _>(|_| work(&inputs[0]))).1 / 10.0;
        seconds = [seconds[0].min(small), seconds[1].min(timed(|| work(&inputs[1])).1)];
    }
    let bytes = inputs.each_ref().map(|input| peak_bytes(|| work(input)).1 as f64);
    report(&format!("{name}, 1,000,000"), seconds[1] * 1e3, "ms", Target::None);
    report("  time against 100,000", seconds[1] / seconds[0], "times", Target::AtMost(16.0));
    report("  memory against 100,000", bytes[1] / bytes[0], "times", Target::AtMost(12.0));
}
