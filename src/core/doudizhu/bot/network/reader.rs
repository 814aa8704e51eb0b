//! The network that reads one hidden hand from its [`Tells`].
//!
//! It keeps a row of numbers for each rank, and one for the hand as a whole. Each block mixes the rows, channel by
//! channel, and puts every row through the same two layers, as an MLP-Mixer does. Each sum has one order and no fused
//! product, so all machines agree exactly.

use bytemuck::{Pod, Zeroable};

use super::features::{TELLS, Tells};
use crate::core::doudizhu::Rank;

pub const WIDTH: usize = 64;
pub const BLOCKS: usize = 3;
/// The row of the whole hand, which follows those of the ranks.
pub const WHOLE_HAND: usize = Rank::COUNT;
pub const ROWS: usize = WHOLE_HAND + 1;

pub type Row = [f32; WIDTH];
pub type Sheet = [Row; ROWS];

#[derive(Clone, Copy)]
#[repr(C, align(64))]
pub struct Reader {
    pub tells: [Row; TELLS],
    pub blocks: [Block; BLOCKS],
    pub last: [Row; WIDTH],
}

// SAFETY: it holds nothing but rows of floats, so it has no padding.
unsafe impl Zeroable for Reader {}
// SAFETY: likewise.
unsafe impl Pod for Reader {}

#[derive(Clone, Copy)]
#[repr(C)]
pub struct Block {
    /// For each row, how much it takes of each.
    pub mixing: [Sheet; ROWS],
    pub bias: Row,
    pub first: [Row; WIDTH],
    pub second: [Row; WIDTH],
}

/// Every layer's values for one hand.
#[repr(align(64))]
pub struct Reading {
    /// Before each block, and after the last.
    pub states: [Sheet; BLOCKS + 1],
    pub mixed: [Sheet; BLOCKS],
    pub hidden: [Sheet; BLOCKS],
    pub outputs: Sheet,
}

impl Reader {
    pub const WEIGHTS: usize = size_of::<Self>() / size_of::<f32>();

    pub fn zeros() -> Box<Self> {
        bytemuck::zeroed_box()
    }

    pub fn flat(&self) -> &[f32] {
        bytemuck::cast_slice(std::slice::from_ref(self))
    }

    pub fn flat_mut(&mut self) -> &mut [f32] {
        bytemuck::cast_slice_mut(std::slice::from_mut(self))
    }

    #[inline(always)]
    pub fn read(&self, tells: &Tells) -> Reading {
        const BLANK: Sheet = [[0.0; WIDTH]; ROWS];
        let mut reading =
            Reading { states: [BLANK; _], mixed: [BLANK; _], hidden: [BLANK; _], outputs: BLANK };
        let Reading { states, mixed, hidden, outputs } = &mut reading;
        states[0] = [self.plus_rows([0.0; WIDTH], &tells.whole_hand); ROWS];
        for (row, inputs) in states[0].iter_mut().zip(&tells.ranks) {
            *row = self.plus_rows(*row, inputs);
        }
        for (depth, block) in self.blocks.iter().enumerate() {
            for (row, shares) in mixed[depth].iter_mut().zip(&block.mixing) {
                let mut sum = [0.0; WIDTH];
                for (share, other) in shares.iter().zip(&states[depth]) {
                    add_lanewise(&mut sum, share, other);
                }
                *row = sum;
            }
            hidden[depth] = [block.bias; ROWS];
            add_product(&mut hidden[depth], |row, lane| mixed[depth][row][lane], &block.first);
            for value in hidden[depth].as_flattened_mut() {
                *value = value.max(0.0);
            }
            states[depth + 1] = states[depth];
            add_product(&mut states[depth + 1], |row, lane| hidden[depth][row][lane], &block.second);
        }
        add_product(outputs, |row, lane| states[BLOCKS][row][lane], &self.last);
        reading
    }

    #[inline(always)]
    fn plus_rows(&self, mut sum: Row, inputs: &[u16]) -> Row {
        for &input in inputs {
            add_scaled(&mut sum, 1.0, &self.tells[usize::from(input)]);
        }
        sum
    }
}

#[inline(always)]
pub fn add_scaled(sum: &mut Row, factor: f32, row: &Row) {
    for lane in 0..WIDTH {
        sum[lane] += factor * row[lane];
    }
}

#[inline(always)]
pub fn add_lanewise(sum: &mut Row, a: &Row, b: &Row) {
    for lane in 0..WIDTH {
        sum[lane] += a[lane] * b[lane];
    }
}

/// Adds the matrix product of `left`, which is given by row and column, and `right` to `sums`.
#[inline(always)]
pub fn add_product(sums: &mut [Row], left: impl Fn(usize, usize) -> f32, right: &[Row]) {
    // Four rows at a time stay in registers.
    for (tile, sums) in sums.as_chunks_mut::<4>().0.iter_mut().enumerate() {
        let [mut a, mut b, mut c, mut d] = *sums;
        for (column, row) in right.iter().enumerate() {
            add_scaled(&mut a, left(4 * tile, column), row);
            add_scaled(&mut b, left(4 * tile + 1, column), row);
            add_scaled(&mut c, left(4 * tile + 2, column), row);
            add_scaled(&mut d, left(4 * tile + 3, column), row);
        }
        *sums = [a, b, c, d];
    }
}
