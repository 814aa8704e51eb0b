//! What the property tests share.

use proptest::test_runner::{Config, RngSeed};

/// The same `count` cases on every run.
pub fn cases(count: u32) -> Config {
    Config { cases: count, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}
