//! The gradient of the reader's loss: how unlikely it found the real hands, and who really held them.

use std::array;

use crate::core::doudizhu::bot::guess::{Guess, SPREADS, Seen, lane};
use crate::core::doudizhu::bot::network::Reader;
use crate::core::doudizhu::bot::network::features::Tells;
use crate::core::doudizhu::bot::network::reader::{
    BLOCKS, ROWS, Reading, Row, Sheet, WHOLE_HAND, WIDTH, add_lanewise, add_product, add_scaled,
};
use crate::core::doudizhu::{Counts, Rank};

/// The weight of telling loose players from sharp ones, beside that of the hands.
const LOOSENESS_WEIGHT: f32 = 0.2;

/// A view, and what it could not see.
pub struct Sample<'a> {
    pub seen: Seen<'a>,
    /// Of the first hidden seat.
    pub hand: Counts,
    pub is_loose: [bool; 2],
}

/// The reader with its matrices transposed, which is how slopes go back through them.
pub fn transposed(reader: &Reader) -> Box<Reader> {
    let transpose = |matrix: &[Row; WIDTH]| array::from_fn(|row| array::from_fn(|lane| matrix[lane][row]));
    let mut turned = Reader::zeros();
    for (turned, block) in turned.blocks.iter_mut().zip(&reader.blocks) {
        turned.mixing = array::from_fn(|row| array::from_fn(|other| block.mixing[other][row]));
        (turned.first, turned.second) = (transpose(&block.first), transpose(&block.second));
    }
    turned.last = transpose(&reader.last);
    turned
}

/// Adds the gradient of the sample's loss to `gradient`. Returns how unlikely the hands were, in nats.
#[multiversion::multiversion(targets("x86_64+avx512f", "x86_64+avx2"))]
pub fn learn(reader: &Reader, transposed: &Reader, gradient: &mut Reader, sample: &Sample) -> f64 {
    let mut read = [None, None];
    for (read, seat) in read.iter_mut().zip(sample.seen.hidden_seats()) {
        if sample.seen.tricks.seats().has(seat) {
            let tells = Tells::of(&sample.seen, seat);
            *read = Some((reader.read(&tells), tells));
        }
    }
    let outputs = read.each_ref().map(|read| read.as_ref().map(|(reading, _)| &reading.outputs));
    let (slopes, loss) = slopes(&Guess::from_outputs(&sample.seen, outputs), sample);
    for (read, slope) in read.iter().zip(&slopes) {
        if let Some((reading, tells)) = read {
            back(transposed, gradient, tells, reading, slope);
        }
    }
    loss
}

/// The loss's slope by each hidden seat's outputs, and the loss.
fn slopes(guess: &Guess, Sample { seen, hand, is_loose }: &Sample) -> ([Sheet; 2], f64) {
    let (hidden, pool) = (seen.hidden_seats(), seen.pool());
    let known = hidden.map(|seat| seen.tricks.known(seat));
    let drawn = *hand - known[0];
    let fits = guess.spreads.each_ref().map(|spread| spread.chance_of(drawn));
    let total: f64 = fits.iter().sum();
    let mut slopes = [[[0.0; WIDTH]; ROWS]; 2];
    for (number, spread) in guess.spreads.iter().enumerate() {
        for (rank, chances) in Rank::all().zip(spread.chances()) {
            for (count, chance) in chances[..=pool.count(rank)].iter().enumerate() {
                let slope = (fits[number] / total * (chance - f64::from(count == drawn.count(rank)))) as f32;
                for (side, count) in [count, pool.count(rank) - count].into_iter().enumerate() {
                    slopes[side][rank.index()][lane(number, known[side].count(rank) + count)] = slope;
                }
            }
        }
    }
    for (side, seat) in hidden.into_iter().enumerate() {
        slopes[side][WHOLE_HAND][0] = LOOSENESS_WEIGHT * (guess.looseness(seat) - f32::from(is_loose[side]));
    }
    (slopes, -(total / SPREADS as f64).ln())
}

/// Adds to a matrix's `gradient`, and returns the slope by its `inputs`.
#[inline(always)]
fn back_through(
    transposed: &[Row; WIDTH],
    gradient: &mut [Row; WIDTH],
    inputs: &Sheet,
    slope: &Sheet,
) -> Sheet {
    add_product(gradient, |lane, row| inputs[row][lane], slope);
    let mut by_inputs = [[0.0; WIDTH]; ROWS];
    add_product(&mut by_inputs, |row, lane| slope[row][lane], transposed);
    by_inputs
}

#[inline(always)]
fn back(transposed: &Reader, gradient: &mut Reader, tells: &Tells, reading: &Reading, slope: &Sheet) {
    let Reading { states, mixed, hidden, .. } = reading;
    let mut by_state = back_through(&transposed.last, &mut gradient.last, &states[BLOCKS], slope);
    for depth in (0..BLOCKS).rev() {
        let (block, gradient) = (&transposed.blocks[depth], &mut gradient.blocks[depth]);
        let mut by_hidden = back_through(&block.second, &mut gradient.second, &hidden[depth], &by_state);
        for (slope, &value) in by_hidden.as_flattened_mut().iter_mut().zip(hidden[depth].as_flattened()) {
            *slope = if value > 0.0 { *slope } else { 0.0 };
        }
        let by_mixed = back_through(&block.first, &mut gradient.first, &mixed[depth], &by_hidden);
        for row in 0..ROWS {
            add_scaled(&mut gradient.bias, 1.0, &by_hidden[row]);
            let mut sum = by_state[row];
            for (other, by_mixed) in by_mixed.iter().enumerate() {
                add_lanewise(&mut gradient.mixing[other][row], by_mixed, &states[depth][row]);
                add_lanewise(&mut sum, by_mixed, &block.mixing[row][other]);
            }
            by_state[row] = sum;
        }
    }
    let mut by_whole_hand = [0.0; WIDTH];
    for slope in &by_state {
        add_scaled(&mut by_whole_hand, 1.0, slope);
    }
    for (inputs, slope) in tells.ranks.iter().zip(by_state).chain([(&tells.whole_hand, by_whole_hand)]) {
        for &input in inputs {
            add_scaled(&mut gradient.tells[usize::from(input)], 1.0, &slope);
        }
    }
}
