//! The loss's gradient. Values come from the integer network, and slopes go back through its floats.

use std::{array, hint};

use arrayvec::ArrayVec;

use crate::core::doudizhu::bot::network::features::Inputs;
use crate::core::doudizhu::bot::network::weights::{FIRST, Head, Layer, Outputs, THIRD, Weights};
use crate::core::doudizhu::bot::network::{Activations, Network, Value};

/// The weight of the bombs' raises in the loss, beside that of winning.
const STAKE_WEIGHT: f32 = 0.25;
/// The weight of a call's points, which are far noisier, and the largest error in them that counts in full.
const CALL_WEIGHT: f32 = 0.2;
const MOST_MISS: f32 = 4.0;
/// The weight of the gaps to the rival options. A choice rests on those alone, though they are a small part of a value.
const CONTRAST: f32 = 5.0;
/// A penalty on the first layer's activations: the fewer are on, the faster the network plays.
const SPARSITY: f32 = 2e-5;

/// A decision, and what came of it.
pub struct Sample {
    pub head: usize,
    /// The inputs that all of its options have.
    pub shared: Inputs,
    pub chosen: Inputs,
    /// Other options, each with how likely it was to be chosen.
    pub rivals: Vec<(Inputs, f32)>,
    pub target: Target,
    /// How many decisions it stands for.
    pub weight: f32,
}

impl Sample {
    /// Moves the inputs that all options have to the shared ones, whose rows are visited only once.
    #[must_use]
    pub fn factored(mut self) -> Self {
        self.chosen.retain(|input| {
            let is_shared = self.rivals.iter().all(|(rival, _)| rival.contains(input));
            !is_shared || self.shared.try_push(*input).is_err()
        });
        for (rival, _) in &mut self.rivals {
            rival.retain(|input| !self.shared.contains(input));
        }
        self
    }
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

#[inline(always)]
fn add_scaled<const WIDTH: usize>(sums: &mut [f32; WIDTH], factor: f32, values: &[f32; WIDTH]) {
    for lane in 0..WIDTH {
        sums[lane] += factor * values[lane];
    }
}

/// The dot product, in parts that are still to be summed. Summing them here would keep it from being vectorised.
#[inline(always)]
fn dot_parts<const WIDTH: usize>(a: &[f32; WIDTH], b: &[f32; WIDTH]) -> [f32; 16] {
    let mut sums = [0.0; 16];
    // So would unrolling a short one.
    for (a, b) in a.as_chunks::<16>().0.iter().zip(b.as_chunks::<16>().0).take(hint::black_box(WIDTH)) {
        for lane in 0..16 {
            sums[lane] += a[lane] * b[lane];
        }
    }
    sums
}

/// Adds to a layer's `gradient`, and returns the slope by its inputs.
#[inline(always)]
fn back_through<const FROM: usize, const TO: usize>(
    layer: &Layer<f32, FROM, TO>,
    gradient: &mut Layer<f32, FROM, TO>,
    (inputs, one): (&[i16; FROM], i16),
    slope: &[f32; TO],
    penalty: f32,
) -> [f32; FROM] {
    let ((places, count), mut by_input) = (Activations::places(inputs), [0.0; FROM]);
    let places = places[..count].iter().map(|&place| usize::from(place) % FROM);
    add_scaled(&mut gradient.bias, 1.0, slope);
    for place in places.clone() {
        add_scaled(&mut gradient.rows[place], f32::from(inputs[place]) / f32::from(one), slope);
    }
    let mut parts = ArrayVec::<_, FROM>::new();
    for place in places.clone() {
        parts.push(dot_parts(&layer.rows[place], slope));
    }
    for (place, parts) in places.zip(&parts) {
        let quarters: [f32; 4] =
            array::from_fn(|lane| (parts[lane] + parts[4 + lane]) + (parts[8 + lane] + parts[12 + lane]));
        by_input[place] = quarters.iter().sum::<f32>() + penalty;
    }
    by_input
}

/// Adds to the head's `gradient`, and returns the slope by the first layer's sums.
#[inline(always)]
fn back(
    head: &Head<f32>,
    gradient: &mut Head<f32>,
    values: &Activations,
    slope: Outputs,
    penalty: f32,
) -> [f32; FIRST] {
    let [first_one, second_one, third_one] = Activations::ONES;
    let third: [f32; THIRD] = array::from_fn(|place| f32::from(values.third[place]) / f32::from(third_one));
    let mut by_third = [0.0; THIRD];
    for (output, slope) in slope.into_iter().enumerate() {
        add_scaled(&mut gradient.last[output], slope, &third);
        add_scaled(&mut by_third, slope, &head.last[output]);
    }
    let by_third = array::from_fn(|place| if third[place] > 0.0 { by_third[place] } else { 0.0 });
    let by_second =
        back_through(&head.third, &mut gradient.third, (&values.second, second_one), &by_third, 0.0);
    back_through(&head.second, &mut gradient.second, (&values.first, first_one), &by_second, penalty)
}

#[inline(always)]
fn add_to_rows(gradient: &mut Weights<f32>, inputs: &[u16], slope: &[f32; FIRST]) {
    for (tile, &slope) in slope.as_chunks::<64>().0.iter().enumerate() {
        for &input in inputs {
            add_scaled(&mut gradient.rows[usize::from(input)].as_chunks_mut().0[tile], 1.0, &slope);
        }
    }
}

/// Adds the gradient of the sample's loss to `gradient`. `network` is `parameters`, rounded.
#[multiversion::multiversion(targets("x86_64+avx512f", "x86_64+avx2"))]
pub fn learn(network: &Network, parameters: &Weights<f32>, gradient: &mut Weights<f32>, sample: &Sample) {
    let (shared, head) = (network.sum(&sample.shared), sample.head);
    let mut values = network.finish(head, &shared, &sample.chosen);
    let slope = sample.target.slope(values.outputs).map(|slope| sample.weight * slope);
    // A rival might as well have been the one chosen, so on average this is the slope of the error in their gap.
    let rivals = sample.rivals.iter().map(|(inputs, likelihood)| (inputs, -CONTRAST * likelihood));
    let chosen = (&sample.chosen, 1.0 - rivals.clone().map(|(_, share)| share).sum::<f32>());
    let (mut by_shared, mut penalty) = ([0.0; FIRST], sample.weight * SPARSITY);
    for (place, (inputs, share)) in std::iter::once(chosen).chain(rivals).enumerate() {
        if place > 0 {
            (values, penalty) = (network.finish(head, &shared, inputs), 0.0);
        }
        let slope = slope.map(|slope| share * slope);
        let by_sums = back(&parameters.heads[head], &mut gradient.heads[head], &values, slope, penalty);
        add_to_rows(gradient, inputs, &by_sums);
        add_scaled(&mut by_shared, 1.0, &by_sums);
    }
    add_to_rows(gradient, &sample.shared, &by_shared);
}
