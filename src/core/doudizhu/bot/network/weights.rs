//! The shape of the network's weights: integers where it plays, and floats where it learns.

use bytemuck::{Pod, Zeroable};

use super::features::{HEADS, INPUTS};

/// The widths of the three hidden layers.
pub const FIRST: usize = 256;
pub const SECOND: usize = 128;
pub const THIRD: usize = 64;

/// The logit of winning, what bombs will still add to the stake of a win and of a loss, and the points of a call.
pub const OUTPUTS: usize = 4;
pub type Outputs = [f32; OUTPUTS];

/// What 1.0 is in the integers of the first layer's rows, and of the heads.
pub const ROW_ONE: i16 = 1 << 10;
pub const HEAD_ONE: i16 = 1 << 14;

#[derive(Clone, Copy)]
#[repr(C, align(64))]
pub struct Weights<T> {
    /// The first layer, which all heads share.
    pub rows: [[T; FIRST]; INPUTS],
    pub heads: [Head<T>; HEADS],
}

/// The later layers, for one kind of position.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct Head<T> {
    pub second: Layer<T, FIRST, SECOND>,
    pub third: Layer<T, SECOND, THIRD>,
    pub last: [[T; THIRD]; OUTPUTS],
}

#[derive(Clone, Copy)]
#[repr(C)]
pub struct Layer<T, const FROM: usize, const TO: usize> {
    pub bias: [T; TO],
    pub rows: [[T; TO]; FROM],
}

// SAFETY: it holds nothing but arrays of `T` whose lengths are multiples of 64, so it has no padding.
unsafe impl<T: Pod> Zeroable for Weights<T> {}
// SAFETY: likewise.
unsafe impl<T: Pod> Pod for Weights<T> {}

/// How many weights there are in all, and how many of them come before the heads.
pub const WEIGHTS: usize = size_of::<Weights<u8>>();
pub const ROW_WEIGHTS: usize = INPUTS * FIRST;

impl<T: Pod> Weights<T> {
    pub fn zeros() -> Box<Self> {
        bytemuck::zeroed_box()
    }

    pub fn flat(&self) -> &[T] {
        bytemuck::cast_slice(std::slice::from_ref(self))
    }

    pub fn flat_mut(&mut self) -> &mut [T] {
        bytemuck::cast_slice_mut(std::slice::from_mut(self))
    }
}
