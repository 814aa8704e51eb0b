//! Seeded randomness that gives the same numbers on every platform.
//!
//! `rand`'s own `shuffle` and `usize` ranges differ between wasm32 and 64-bit targets, so everything
//! that a seed must reproduce draws through here.

use rand::{Rng, SeedableRng};

/// The generator behind every seed.
pub type Random = rand_pcg::Pcg32;

pub fn seeded(seed: u64) -> Random {
    Random::seed_from_u64(seed)
}

/// A uniform index below `len`, which must be positive and fit a `u32`.
pub fn below(rng: &mut impl Rng, len: usize) -> usize {
    rng.gen_range(0..len as u32) as usize
}

pub fn shuffle<T>(rng: &mut impl Rng, items: &mut [T]) {
    for last in (1..items.len()).rev() {
        items.swap(last, below(rng, last + 1));
    }
}
