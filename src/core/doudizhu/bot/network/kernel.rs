//! The network's arithmetic, written once and compiled for each instruction set.
//!
//! Most activations are zero, so a layer adds up the rows of those that are not. All of it is in integers,
//! and each output sums in the same order whatever the vector width, so all kernels agree exactly.

use std::array;

use bytemuck::{Pod, cast_slice, cast_slice_mut};

use super::weights::{FIRST, HEAD_ONE, Layer, Outputs, ROW_ONE, SECOND, THIRD, Weights};

/// The first layer's sums.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub struct Sums([i16; FIRST]);

/// What the layers make of one option. No hidden value is negative.
#[repr(C, align(64))]
pub struct Activations {
    pub first: [i16; FIRST],
    pub second: [i16; SECOND],
    pub third: [i16; THIRD],
    pub outputs: Outputs,
}

impl Activations {
    /// What 1.0 is in each hidden layer. A product drops 15 bits, of which [`HEAD_ONE`] makes up 14.
    pub const ONES: [i16; 3] = [1 << 12, 1 << 11, 1 << 10];

    /// Where `values` are positive, and in how many places. It takes no branch on a single value.
    #[inline(always)]
    pub fn places<const LEN: usize>(values: &[i16; LEN]) -> ([u8; LEN], usize) {
        /// Gathers the low bits of eight bytes into the top byte.
        const GATHER: u64 = 0x0102_0408_1020_4080;
        let (mut flags, mut places, mut count) = ([0_u8; LEN], [0; LEN], 0);
        for place in 0..LEN {
            flags[place] = u8::from(values[place] > 0);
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
}

#[inline(always)]
fn add_rows<const TILE: usize>(weights: &Weights<i16>, total: &mut [i16; FIRST], inputs: &[u16]) {
    for (tile, total) in total.as_chunks_mut::<TILE>().0.iter_mut().enumerate() {
        let mut sums = *total;
        for &input in inputs {
            let row = &weights.rows[usize::from(input)].as_chunks::<TILE>().0[tile];
            for lane in 0..TILE {
                sums[lane] = sums[lane].wrapping_add(row[lane]);
            }
        }
        *total = sums;
    }
}

/// Runs `layer`, `TILE` vectors of outputs at a time so that they stay in registers.
#[inline(always)]
fn apply<V: Pod, const TILE: usize, const FROM: usize, const TO: usize>(
    layer: &Layer<i16, FROM, TO>,
    (inputs, one): (&[i16; FROM], i16),
    outputs: &mut [i16; TO],
    add_product: impl Fn(V, i16, V) -> V,
) {
    let (places, count) = Activations::places(inputs);
    for (tile, outputs) in cast_slice_mut::<_, V>(outputs).as_chunks_mut::<TILE>().0.iter_mut().enumerate() {
        let mut sums = [V::zeroed(); TILE];
        let mut add = |input, row: &[i16; TO]| {
            let row = &cast_slice::<_, V>(row).as_chunks::<TILE>().0[tile];
            for lane in 0..TILE {
                sums[lane] = add_product(sums[lane], input, row[lane]);
            }
        };
        add(one, &layer.bias);
        for &place in &places[..count] {
            add(inputs[usize::from(place) % FROM], &layer.rows[usize::from(place) % FROM]);
        }
        *outputs = sums;
    }
    for output in outputs {
        *output = (*output).max(0);
    }
}

#[inline(always)]
fn dot(values: &[i16; THIRD], weights: &[i16; THIRD]) -> f32 {
    let products = values.iter().zip(weights).map(|(&value, &weight)| i32::from(value) * i32::from(weight));
    products.fold(0, i32::wrapping_add) as f32 / (f32::from(Activations::ONES[2]) * f32::from(HEAD_ONE))
}

/// Makes a [`Kernel`] that keeps `$tile` sums in registers at a time. `$add_product` adds to a `$vector` the
/// rounded top of a number's product with another, and saturates.
macro_rules! kernel {
    ($tile:literal, $vector:ty, $add_product:expr $(, $features:literal)?) => {{
        const TILE: usize = $tile;
        const PER_VECTOR: usize = size_of::<$vector>() / size_of::<i16>();

        $(#[target_feature(enable = $features)])?
        fn sum(weights: &Weights<i16>, inputs: &[u16]) -> Sums {
            let mut sums = Sums([0; FIRST]);
            add_rows::<TILE>(weights, &mut sums.0, inputs);
            sums
        }

        $(#[target_feature(enable = $features)])?
        fn finish(weights: &Weights<i16>, head: usize, shared: &Sums, inputs: &[u16]) -> Activations {
            const GAIN: i16 = Activations::ONES[0] / ROW_ONE;
            let (head, ones) = (&weights.heads[head], Activations::ONES);
            let mut all = Activations { first: shared.0, second: [0; _], third: [0; _], outputs: [0.0; _] };
            let Activations { first, second, third, outputs } = &mut all;
            add_rows::<TILE>(weights, first, inputs);
            for value in &mut *first {
                *value = (*value).clamp(0, i16::MAX / GAIN) * GAIN;
            }
            apply::<$vector, { TILE / PER_VECTOR }, _, _>(&head.second, (first, ones[0]), second, $add_product);
            apply::<$vector, { THIRD / PER_VECTOR }, _, _>(&head.third, (second, ones[1]), third, $add_product);
            *outputs = array::from_fn(|output| dot(third, &head.last[output]));
            all
        }

        Kernel { sum, finish }
    }};
}

/// The arithmetic for one instruction set, which this machine has.
#[derive(Clone, Copy)]
pub struct Kernel {
    sum: unsafe fn(&Weights<i16>, &[u16]) -> Sums,
    finish: unsafe fn(&Weights<i16>, usize, &Sums, &[u16]) -> Activations,
}

impl Kernel {
    /// Uses only what the build's target always has.
    pub const PLAIN: Self = kernel!(64, i16, |sum, a, b| {
        sum.saturating_add(((i32::from(a) * i32::from(b) + (1 << 14)) >> 15) as i16)
    });

    /// A module that links this does not load in a browser without SIMD.
    #[cfg(target_arch = "wasm32")]
    pub const SIMD: Self = {
        use std::arch::wasm32::{i16x8_add_sat, i16x8_q15mulr_sat, i16x8_splat, v128};
        kernel!(64, v128, |sum, a, b| i16x8_add_sat(sum, i16x8_q15mulr_sat(i16x8_splat(a), b)), "simd128")
    };

    #[cfg(target_arch = "x86_64")]
    const AVX2: Self = {
        use std::arch::x86_64::{__m256i, _mm256_adds_epi16, _mm256_mulhrs_epi16, _mm256_set1_epi16};
        kernel!(
            128,
            __m256i,
            |sum, a, b| _mm256_adds_epi16(sum, _mm256_mulhrs_epi16(_mm256_set1_epi16(a), b)),
            "avx2"
        )
    };

    #[cfg(target_arch = "x86_64")]
    const AVX512: Self = {
        use std::arch::x86_64::{__m512i, _mm512_adds_epi16, _mm512_mulhrs_epi16, _mm512_set1_epi16};
        kernel!(
            128,
            __m512i,
            |sum, a, b| _mm512_adds_epi16(sum, _mm512_mulhrs_epi16(_mm512_set1_epi16(a), b)),
            "avx512bw"
        )
    };

    /// Those that can be detected at run time, the fastest last.
    pub fn detected() -> Vec<Self> {
        let kernels = [
            Some(Self::PLAIN),
            #[cfg(target_arch = "x86_64")]
            is_x86_feature_detected!("avx2").then_some(Self::AVX2),
            #[cfg(target_arch = "x86_64")]
            is_x86_feature_detected!("avx512bw").then_some(Self::AVX512),
        ];
        kernels.into_iter().flatten().collect()
    }

    pub(super) fn sum(self, weights: &Weights<i16>, inputs: &[u16]) -> Sums {
        // SAFETY: a kernel is made only for instructions that the machine has.
        unsafe { (self.sum)(weights, inputs) }
    }

    pub(super) fn finish(
        self,
        weights: &Weights<i16>,
        head: usize,
        shared: &Sums,
        inputs: &[u16],
    ) -> Activations {
        // SAFETY: as for `sum`.
        unsafe { (self.finish)(weights, head, shared, inputs) }
    }
}
