//! Seeded randomness that gives the same numbers on every platform and in every release.
//!
//! `rand`'s ranges and shuffles may change with its version and with the width of `usize`. So whatever a link
//! or `paizhuo deal --seed` must reproduce draws through here, from a generator's raw words alone.

use rand::{Rng, SeedableRng};

/// The generator behind every seed.
pub type Random = rand_pcg::Pcg32;

pub fn seeded(seed: u64) -> Random {
    Random::seed_from_u64(seed)
}

/// A uniform index below `len`, which must be positive and fit a `u32`, by Lemire's multiplication with rejection.
pub fn below(rng: &mut (impl Rng + ?Sized), len: usize) -> usize {
    let len = len as u32;
    let accepted = len << len.leading_zeros();
    loop {
        let product = u64::from(rng.next_u32()) * u64::from(len);
        if (product as u32) < accepted {
            return (product >> 32) as usize;
        }
    }
}

/// The Fisher–Yates shuffle.
pub fn shuffle<T>(rng: &mut (impl Rng + ?Sized), items: &mut [T]) {
    for last in (1..items.len()).rev() {
        items.swap(last, below(rng, last + 1));
    }
}
