//! The network's arithmetic, written once and compiled for each instruction set.
//!
//! Most activations are zero, so a layer adds up the rows of those that are not. Each output sums in
//! the same order with no fused multiply, whatever the vector width, so all kernels agree exactly.

use std::array;

use super::{FIRST, FIRST_ONE, Network, Outputs, Row};

#[derive(Clone, Copy)]
#[repr(align(64))]
pub(super) struct Lanes<const WIDTH: usize>(pub [f32; WIDTH]);

pub(super) struct Dense<const WIDTH: usize> {
    pub bias: Lanes<WIDTH>,
    /// One for each input.
    pub rows: Vec<Lanes<WIDTH>>,
}

impl<const WIDTH: usize> Dense<WIDTH> {
    /// The layer on the positive `inputs`, `TILE` outputs at a time so that they stay in registers.
    #[inline(always)]
    fn apply<const INPUTS: usize, const TILE: usize>(&self, inputs: &[f32; INPUTS]) -> [f32; WIDTH] {
        let (active, count) = positive_places(inputs);
        let rows: &[_; INPUTS] = self.rows.first_chunk().expect("a row for each input");
        let mut outputs = self.bias.0;
        for (tile, outputs) in outputs.as_chunks_mut::<TILE>().0.iter_mut().enumerate() {
            let mut sums = *outputs;
            for &place in &active[..count] {
                let place = usize::from(place) % INPUTS;
                let (input, weights) = (inputs[place], &rows[place].0.as_chunks::<TILE>().0[tile]);
                for lane in 0..TILE {
                    sums[lane] += input * weights[lane];
                }
            }
            *outputs = sums;
        }
        outputs
    }
}

/// Where `values` are positive, and in how many places. It takes no branch on a single value.
#[inline(always)]
fn positive_places<const LEN: usize>(values: &[f32; LEN]) -> ([u8; LEN], usize) {
    /// Gathers the low bits of eight bytes into the top byte.
    const GATHER: u64 = 0x0102_0408_1020_4080;
    let (mut flags, mut places, mut count) = ([0_u8; LEN], [0; LEN], 0);
    for place in 0..LEN {
        flags[place] = u8::from(values[place] > 0.0);
    }
    for (block, flags) in flags.as_chunks::<64>().0.iter().enumerate() {
        let mut mask = 0;
        for (byte, &eight) in flags.as_chunks::<8>().0.iter().enumerate() {
            mask |= (u64::from_le_bytes(eight).wrapping_mul(GATHER) >> 56) << (8 * byte);
        }
        while mask != 0 {
            places[count % LEN] = (64 * block) as u8 + mask.trailing_zeros() as u8;
            count += 1;
            mask &= mask - 1;
        }
    }
    (places, count)
}

#[inline(always)]
fn add_rows<const TILE: usize>(network: &Network, mut total: Row, inputs: &[u16]) -> Row {
    for (tile, total) in total.0.as_chunks_mut::<TILE>().0.iter_mut().enumerate() {
        let mut sums = *total;
        for &input in inputs {
            let weights = &network.rows[usize::from(input)].0.as_chunks::<TILE>().0[tile];
            for lane in 0..TILE {
                sums[lane] = sums[lane].wrapping_add(weights[lane]);
            }
        }
        *total = sums;
    }
    total
}

/// Makes a [`Kernel`] whose tiles fill eight registers of `$floats` floats.
macro_rules! kernel {
    ($floats:literal $(, $features:literal)?) => {{
        const TILE: usize = 8 * $floats;
        const THIRD_TILE: usize = if TILE < super::THIRD { TILE } else { super::THIRD };

        $(#[target_feature(enable = $features)])?
        fn sum(network: &Network, inputs: &[u16]) -> Row {
            add_rows::<{ 2 * TILE }>(network, Row([0; FIRST]), inputs)
        }

        $(#[target_feature(enable = $features)])?
        fn finish(network: &Network, view: &Row, inputs: &[u16]) -> Outputs {
            let total = add_rows::<{ 2 * TILE }>(network, *view, inputs);
            let first: [f32; FIRST] = array::from_fn(|place| f32::from(total.0[place]) / FIRST_ONE);
            let second = network.second.apply::<_, TILE>(&first);
            let third = network.third.apply::<_, THIRD_TILE>(&second);
            network.last.apply::<_, { super::OUTPUTS }>(&third)
        }

        Kernel { sum, finish }
    }};
}

/// The arithmetic for one instruction set, which this machine has.
#[derive(Clone, Copy)]
pub struct Kernel {
    sum: unsafe fn(&Network, &[u16]) -> Row,
    finish: unsafe fn(&Network, &Row, &[u16]) -> Outputs,
}

impl Kernel {
    /// Uses only what the build's target always has.
    pub const PLAIN: Self = kernel!(4);

    /// A module that links this does not load in a browser without SIMD.
    #[cfg(target_arch = "wasm32")]
    pub const SIMD: Self = kernel!(4, "simd128");

    /// Those that can be detected at run time, the fastest last.
    pub fn detected() -> Vec<Self> {
        #[cfg(target_arch = "x86_64")]
        let wider = [
            is_x86_feature_detected!("avx2").then_some(kernel!(8, "avx2")),
            is_x86_feature_detected!("avx512bw").then_some(kernel!(16, "avx512bw")),
        ];
        #[cfg(not(target_arch = "x86_64"))]
        let wider = [None];
        std::iter::once(Self::PLAIN).chain(wider.into_iter().flatten()).collect()
    }

    pub(super) fn sum(self, network: &Network, inputs: &[u16]) -> Row {
        // SAFETY: a kernel is made only for instructions that the machine has.
        unsafe { (self.sum)(network, inputs) }
    }

    /// The outputs for the summed `view` and these further inputs.
    pub(super) fn finish(self, network: &Network, view: &Row, inputs: &[u16]) -> Outputs {
        // SAFETY: as for `sum`.
        unsafe { (self.finish)(network, view, inputs) }
    }
}
