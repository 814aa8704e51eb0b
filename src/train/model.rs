//! The network in floats, as one list of parameters: its gradient, and its export to a weights file.

use rand::Rng;

use crate::core::checksum::crc32;
use crate::core::doudizhu::bot::network::features::{INPUTS, Inputs, VERSION};
use crate::core::doudizhu::bot::network::file::{LATER_LEN, LATER_ONE, MAGIC};
use crate::core::doudizhu::bot::network::{FIRST, FIRST_ONE, OUTPUTS, Outputs, SECOND, THIRD, Value};

/// The first layer's rows, then each later layer's bias and rows.
pub const PARAMETERS: usize = SECOND_AT + LATER_LEN;
const SECOND_AT: usize = INPUTS * FIRST;
const THIRD_AT: usize = SECOND_AT + (FIRST + 1) * SECOND;
const LAST_AT: usize = THIRD_AT + (SECOND + 1) * THIRD;

/// The weight of the bombs' raises in the loss, beside that of winning.
const STAKE_WEIGHT: f32 = 0.25;
/// The weight of a call's points, which are far noisier, and the largest error in them that counts in full.
const CALL_WEIGHT: f32 = 0.3;
const MOST_MISS: f32 = 16.0;
/// The weight of the gap to a rival option. A choice rests on that gap alone, though it is a small part of a value.
const CONTRAST: f32 = 4.0;
/// A penalty on the first layer's activations: the fewer are on, the faster the network plays.
const SPARSITY: f32 = 2e-5;

/// A decision, and what came of it.
#[derive(Clone)]
pub struct Sample {
    pub inputs: Inputs,
    pub target: Target,
    pub rival: Option<Rival>,
}

/// Another option of the same decision, drawn as the chosen one was.
#[derive(Clone)]
pub struct Rival {
    pub inputs: Inputs,
    /// How many of the inputs, from the first, are the view's, and so the same for both.
    pub shared: usize,
}

#[derive(Clone, Copy)]
pub enum Target {
    /// The value after a turn.
    Turn(Value),
    /// The last output, after a call.
    Call(f32),
}

impl Target {
    /// The loss's gradient by each output.
    fn slope(self, outputs: Outputs) -> Outputs {
        let [_, gain, loss, points] = outputs;
        // High stakes are noisier, and would otherwise drown the rest.
        let stake_weight = |raise: f32| STAKE_WEIGHT / (1.0 + raise.max(0.0));
        match self {
            Self::Turn(target) => [
                Value::from_outputs(outputs).chance - target.chance,
                stake_weight(gain) * (target.chance * (1.0 + gain) - target.gain),
                stake_weight(loss) * ((1.0 - target.chance) * (1.0 + loss) - target.loss),
                0.0,
            ],
            Self::Call(target) => {
                [0.0, 0.0, 0.0, CALL_WEIGHT * (points - target).clamp(-MOST_MISS, MOST_MISS)]
            }
        }
    }
}

pub fn random(rng: &mut impl Rng) -> Vec<f32> {
    let mut parameters = vec![0.0; PARAMETERS];
    let layers = [
        (0, SECOND_AT, 0.05),
        (SECOND_AT, THIRD_AT, 0.15),
        (THIRD_AT, LAST_AT, 0.2),
        (LAST_AT, PARAMETERS, 0.05),
    ];
    for (start, end, spread) in layers {
        parameters[start..end].fill_with(|| rng.gen_range(-spread..spread));
    }
    parameters
}

#[inline(always)]
fn add_scaled<const WIDTH: usize>(sums: &mut [f32; WIDTH], factor: f32, values: &[f32; WIDTH]) {
    for lane in 0..WIDTH {
        sums[lane] += factor * values[lane];
    }
}

#[inline(always)]
fn dot<const WIDTH: usize>(a: &[f32; WIDTH], b: &[f32; WIDTH]) -> f32 {
    // Separate sums let it be vectorised.
    let mut sums = [0.0_f32; 16];
    let ((a, a_rest), (b, b_rest)) = (a.as_chunks::<16>(), b.as_chunks::<16>());
    for (a, b) in a.iter().zip(b) {
        for lane in 0..16 {
            sums[lane] += a[lane] * b[lane];
        }
    }
    for half in [8, 4, 2, 1] {
        for lane in 0..half {
            sums[lane] += sums[lane + half];
        }
    }
    a_rest.iter().zip(b_rest).fold(sums[0], |sum, (a, b)| sum + a * b)
}

/// A layer's inputs, with the places of those that pass the rectifier.
struct Rectified<const LEN: usize> {
    values: [f32; LEN],
    places: [u16; LEN],
    count: usize,
}

impl<const LEN: usize> Rectified<LEN> {
    #[inline(always)]
    fn new(values: [f32; LEN]) -> Self {
        let (mut places, mut count) = ([0; LEN], 0);
        for (place, &value) in (0..).zip(&values) {
            places[count % LEN] = place;
            count += usize::from(value > 0.0);
        }
        Self { values, places, count }
    }

    /// The outputs of the layer whose parameters start `layer`.
    #[inline(always)]
    fn forward<const WIDTH: usize>(&self, layer: &[f32]) -> [f32; WIDTH] {
        let rows = layer.as_chunks().0;
        let mut outputs = rows[0];
        for place in self.places[..self.count].iter().map(|&place| usize::from(place)) {
            add_scaled(&mut outputs, self.values[place], &rows[1 + place]);
        }
        outputs
    }

    /// Adds to the layer's `gradient`, and returns the slope by its inputs.
    #[inline(always)]
    fn backward<const WIDTH: usize>(
        &self,
        layer: &[f32],
        gradient: &mut [f32],
        slope: [f32; WIDTH],
        penalty: f32,
    ) -> [f32; LEN] {
        let (rows, gradient) = (layer.as_chunks().0, gradient.as_chunks_mut().0);
        let mut by_input = [0.0; LEN];
        add_scaled(&mut gradient[0], 1.0, &slope);
        for place in self.places[..self.count].iter().map(|&place| usize::from(place)) {
            add_scaled(&mut gradient[1 + place], self.values[place], &slope);
            by_input[place] = dot(&rows[1 + place], &slope) + penalty;
        }
        by_input
    }
}

/// One option's way through the later layers.
struct Pass {
    first: Rectified<FIRST>,
    second: Rectified<SECOND>,
    third: Rectified<THIRD>,
    outputs: Outputs,
}

impl Pass {
    #[inline(always)]
    fn new(parameters: &[f32], sums: [f32; FIRST]) -> Self {
        let first = Rectified::new(sums);
        let second = Rectified::new(first.forward::<SECOND>(&parameters[SECOND_AT..]));
        let third = Rectified::new(second.forward::<THIRD>(&parameters[THIRD_AT..]));
        let outputs = third.forward::<OUTPUTS>(&parameters[LAST_AT..]);
        Self { first, second, third, outputs }
    }

    /// Adds to the later layers' `gradient`, and returns the slope by the first layer's sums.
    #[inline(always)]
    fn backward(&self, parameters: &[f32], gradient: &mut [f32], slope: Outputs) -> [f32; FIRST] {
        let slope = self.third.backward(&parameters[LAST_AT..], &mut gradient[LAST_AT..], slope, 0.0);
        let slope = self.second.backward(&parameters[THIRD_AT..], &mut gradient[THIRD_AT..], slope, 0.0);
        self.first.backward(&parameters[SECOND_AT..], &mut gradient[SECOND_AT..], slope, SPARSITY)
    }
}

#[inline(always)]
fn with_rows(mut sums: [f32; FIRST], parameters: &[f32], inputs: &[u16]) -> [f32; FIRST] {
    let rows = parameters.as_chunks::<FIRST>().0;
    for (tile, sums) in sums.as_chunks_mut::<64>().0.iter_mut().enumerate() {
        let mut held = *sums;
        for &input in inputs {
            add_scaled(&mut held, 1.0, &rows[usize::from(input)].as_chunks().0[tile]);
        }
        *sums = held;
    }
    sums
}

#[inline(always)]
fn add_to_rows(gradient: &mut [f32], inputs: &[u16], slope: &[f32; FIRST]) {
    for &input in inputs {
        add_scaled(&mut gradient.as_chunks_mut().0[usize::from(input)], 1.0, slope);
    }
}

/// Adds the gradient of the sample's loss to `gradient`.
#[multiversion::multiversion(targets("x86_64+avx512f", "x86_64+avx2"))]
pub fn learn(parameters: &[f32], gradient: &mut [f32], sample: &Sample) {
    let (view, own) = sample.inputs.split_at(sample.rival.as_ref().map_or(0, |rival| rival.shared));
    let view_sums = with_rows([0.0; FIRST], parameters, view);
    let chosen = Pass::new(parameters, with_rows(view_sums, parameters, own));
    let mut slope = sample.target.slope(chosen.outputs);
    let mut by_view = [0.0; FIRST];
    if let Some(rival) = &sample.rival {
        // Either might have been the one chosen, so on average this is the slope of the error in their gap.
        let contrast = CONTRAST * slope[0];
        slope[0] += contrast;
        let other = Pass::new(parameters, with_rows(view_sums, parameters, &rival.inputs));
        by_view = other.backward(parameters, gradient, [-contrast, 0.0, 0.0, 0.0]);
        add_to_rows(gradient, &rival.inputs, &by_view);
    }
    let by_own = chosen.backward(parameters, gradient, slope);
    add_to_rows(gradient, own, &by_own);
    add_scaled(&mut by_view, 1.0, &by_own);
    add_to_rows(gradient, view, &by_view);
}

/// The parameters of a weights file that [`file::read`](crate::core::doudizhu::bot::network::file::read) accepts.
pub fn import(bytes: &[u8]) -> Vec<f32> {
    let (first, later) = bytes[MAGIC.len() + 1..].split_at(INPUTS * (1 + FIRST));
    let row = |row: &[u8]| {
        let step = f32::from(row[0]) / FIRST_ONE;
        row[1..].iter().map(|steps| step * f32::from(steps.cast_signed())).collect::<Vec<_>>()
    };
    let later = later.as_chunks().0.iter().map(|&pair| f32::from(i16::from_le_bytes(pair)) / LATER_ONE);
    first.chunks(1 + FIRST).flat_map(row).chain(later.take(LATER_LEN)).collect()
}

/// The weights file.
pub fn export(parameters: &[f32]) -> Vec<u8> {
    let mut bytes = [MAGIC.as_slice(), &[VERSION]].concat();
    let (first, later) = parameters.split_at(SECOND_AT);
    for row in first.chunks(FIRST) {
        let largest = row.iter().fold(0.0_f32, |largest, weight| largest.max(weight.abs()));
        let step = (largest * FIRST_ONE / f32::from(i8::MAX)).ceil().clamp(1.0, f32::from(u8::MAX));
        bytes.push(step as u8);
        bytes.extend(row.iter().map(|weight| ((weight * FIRST_ONE / step).round() as i8).cast_unsigned()));
    }
    bytes.extend(later.iter().flat_map(|weight| ((weight * LATER_ONE).round() as i16).to_le_bytes()));
    bytes.extend(crc32(&bytes).to_le_bytes());
    bytes
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_import_gives_back_what_was_exported() {
        let parameters = random(&mut crate::core::random::seeded(1));
        let imported = import(&export(&parameters));
        assert_eq!(imported.len(), PARAMETERS);
        assert!(
            imported.iter().zip(parameters).all(|(read, written)| (read - written).abs() <= 0.5 / FIRST_ONE)
        );
    }
}
