//! Adam, with a running average of the parameters, and its checkpoint.

use std::path::Path;
use std::{fs, io, thread};

use rand::{Rng, RngExt};

use super::gradient::{self, Sample};
use crate::core::doudizhu::bot::network::Network;
use crate::core::doudizhu::bot::network::features::{FIRST_ADDED_HEAD, FIRST_ADDED_INPUT};
use crate::core::doudizhu::bot::network::weights::{
    FIRST, HEAD_ONE, Head, ROW_ONE, ROW_WEIGHTS, WEIGHTS, Weights,
};

const MOMENTUM: f32 = 0.9;
const VARIANCE_MEMORY: f32 = 0.998;
const AVERAGE_MEMORY: f32 = 0.996;
const WEIGHT_DECAY: f32 = 0.05;
/// The heads' share of the rate. Each learns from few of a batch's samples.
const HEAD_RATE: f32 = 0.5;
/// Beside a gradient summed over a batch. It slows the weights that few samples reach.
const EPSILON: f32 = 0.1;
/// The weights that a thread updates at a time.
const CHUNK: usize = 64;

pub struct Learner {
    /// How many decisions self-play has made.
    pub decisions: u64,
    /// Whether all weights stay as they are but those of the added games.
    pub only_added: bool,
    /// The parameters, their average, and Adam's two moments.
    state: [Box<Weights<f32>>; 4],
    /// The parameters, rounded.
    current: Network,
    /// The average, rounded. It plays better.
    pub averaged: Network,
}

/// What 1.0 is in the integer at this place among the weights.
fn one(place: usize) -> f32 {
    if place < ROW_WEIGHTS { ROW_ONE } else { HEAD_ONE }.into()
}

/// Whether the weight at this place belongs to the added games alone.
fn is_added(place: usize) -> bool {
    let first_head = ROW_WEIGHTS + FIRST_ADDED_HEAD * size_of::<Head<u8>>();
    (FIRST_ADDED_INPUT * FIRST..ROW_WEIGHTS).contains(&place) || place >= first_head
}

pub fn untrained(rng: &mut impl Rng) -> Network {
    let mut network = Network::blank();
    for (place, weight) in network.weights.flat_mut().iter_mut().enumerate() {
        let spread = if place < ROW_WEIGHTS { 0.05 } else { 0.15 };
        *weight = (one(place) * rng.random_range(-spread..spread)) as i16;
    }
    network
}

impl Learner {
    /// The learner saved at `path`, or a new one from `start` if there is no such file.
    pub fn resume(path: &Path, start: &Network) -> io::Result<Self> {
        let [current, averaged] = [(); 2].map(|()| start.clone());
        let mut learner = Self {
            decisions: 0,
            only_added: false,
            state: [(); 4].map(|()| Weights::zeros()),
            current,
            averaged,
        };
        if path.try_exists()? {
            let bytes = fs::read(path)?;
            let (&decisions, saved) = bytes
                .split_first_chunk()
                .filter(|(_, saved)| saved.len() == 4 * size_of::<Weights<f32>>())
                .ok_or_else(|| io::Error::other("the checkpoint does not fit this network"))?;
            learner.decisions = u64::from_le_bytes(decisions);
            for (part, saved) in learner.state.iter_mut().zip(saved.chunks(size_of::<Weights<f32>>())) {
                bytemuck::bytes_of_mut(&mut **part).copy_from_slice(saved);
            }
        } else {
            for (place, &weight) in start.weights.flat().iter().enumerate() {
                learner.state[..2]
                    .iter_mut()
                    .for_each(|part| part.flat_mut()[place] = f32::from(weight) / one(place));
            }
        }
        for (network, part) in [&mut learner.current, &mut learner.averaged].into_iter().zip(&learner.state) {
            for (place, weight) in network.weights.flat_mut().iter_mut().enumerate() {
                *weight = rounded(part.flat()[place], one(place));
            }
        }
        Ok(learner)
    }

    pub fn save(&self, path: &Path) -> io::Result<()> {
        let (partial, mut bytes) = (path.with_extension("part"), self.decisions.to_le_bytes().to_vec());
        self.state.iter().for_each(|part| bytes.extend(bytemuck::bytes_of(&**part)));
        fs::write(&partial, bytes)?;
        fs::rename(partial, path)
    }

    /// Adds the gradient of `samples` to `gradient`.
    pub fn learn(&self, mut samples: Vec<Sample>, gradient: &mut Weights<f32>) {
        samples.retain(|sample| !self.only_added || sample.head >= FIRST_ADDED_HEAD);
        // A head stays in the cache for as long as its samples last.
        samples.sort_by_cached_key(|sample| sample.head);
        for sample in &samples {
            gradient::learn(&self.current, &self.state[0], gradient, sample);
        }
    }

    /// Steps against the sum of `gradients`, on a thread for each, and clears them.
    pub fn step(&mut self, gradients: &mut [Box<Weights<f32>>], rate: f32) {
        let only_added = self.only_added;
        let share = WEIGHTS.div_ceil(gradients.len()).next_multiple_of(CHUNK);
        let mut state = self.state.each_mut().map(|part| part.flat_mut().chunks_mut(share));
        let mut networks = [&mut self.current, &mut self.averaged]
            .map(|network| network.weights.flat_mut().chunks_mut(share));
        let mut gradients: Vec<_> =
            gradients.iter_mut().map(|part| part.flat_mut().chunks_mut(share)).collect();
        thread::scope(|scope| {
            for start in (0..WEIGHTS).step_by(share) {
                let state = state.each_mut().map(|parts| parts.next().unwrap_or_default());
                let networks = networks.each_mut().map(|parts| parts.next().unwrap_or_default());
                let gradients = gradients.iter_mut().filter_map(Iterator::next).collect();
                scope.spawn(move || adam(start, state, networks, gradients, rate, only_added));
            }
        });
    }
}

/// `weight` must fit. Unlike `round`, this is vectorised.
#[inline(always)]
fn rounded(weight: f32, one: f32) -> i16 {
    /// From here on a float's lowest bits count whole numbers.
    const WHOLE: f32 = (3 << 22) as f32;
    (weight * one + WHOLE).to_bits() as i16
}

/// Updates the weights from `start` on.
#[multiversion::multiversion(targets("x86_64+avx512f", "x86_64+avx2"))]
fn adam(
    start: usize,
    mut state: [&mut [f32]; 4],
    mut networks: [&mut [i16]; 2],
    mut gradients: Vec<&mut [f32]>,
    rate: f32,
    only_added: bool,
) {
    /// Keeps an unused input's numbers from fading into subnormals, which are slow.
    const FLOOR: f32 = 1e-12;
    for from in (0..state[0].len()).step_by(CHUNK).filter(|from| !only_added || is_added(start + from)) {
        let (places, one) = (from..state[0].len().min(from + CHUNK), one(start + from));
        let rate = if start + from < ROW_WEIGHTS { rate } else { HEAD_RATE * rate };
        let mut slopes = [FLOOR; CHUNK];
        for gradient in &mut gradients {
            slopes
                .iter_mut()
                .zip(&mut gradient[places.clone()])
                .for_each(|(sum, part)| *sum += std::mem::take(part));
        }
        let [parameters, average, mean, variance] = state.each_mut().map(|part| &mut part[places.clone()]);
        let [current, averaged] = networks.each_mut().map(|part| &mut part[places.clone()]);
        let most = f32::from(i16::MAX - 1) / one;
        for (place, &slope) in slopes[..places.len()].iter().enumerate() {
            mean[place] += (1.0 - MOMENTUM) * (slope - mean[place]);
            variance[place] += (1.0 - VARIANCE_MEMORY) * (slope * slope - variance[place]);
            let change = mean[place] / (variance[place].sqrt() + EPSILON) + WEIGHT_DECAY * parameters[place];
            parameters[place] = (parameters[place] - rate * change).max(-most).min(most);
            average[place] += (1.0 - AVERAGE_MEMORY) * (parameters[place] - average[place]);
            (current[place], averaged[place]) =
                (rounded(parameters[place], one), rounded(average[place], one));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::super::selfplay::{SelfPlay, Stage};
    use super::*;
    use crate::core::doudizhu::bot::network::{Part, Value, file};
    use crate::core::random;

    #[test]
    fn an_untrained_network_learns_the_results_of_a_game_and_keeps_them_in_its_file() {
        let samples = || {
            let rng = &mut random::seeded(1);
            let mut play = SelfPlay::new(Network::embedded(), Stage::LEARNING, rng);
            play.game();
            play.samples
        };
        let error = |network: &Network| {
            let miss = |sample: &Sample| {
                let outputs =
                    network.finish(sample.head, &network.sum(&sample.shared), &sample.chosen).outputs;
                let gradient::Target::Turn(target) = sample.target else { return 0.0 };
                (Value::from_outputs(outputs).chance - target.chance).abs()
            };
            samples().iter().map(miss).sum::<f32>()
        };
        let start = untrained(&mut random::seeded(0));
        let (mut learner, gradients) =
            (Learner::resume(Path::new("no such file"), &start).unwrap(), &mut [Weights::zeros()]);
        for _ in 0..40 {
            let alone = samples().into_iter().map(|sample| Sample { rivals: Vec::new(), ..sample });
            learner.learn(alone.collect(), &mut gradients[0]);
            learner.step(gradients, 1.5e-3);
        }
        let mut kept = Network::blank();
        for part in Part::ALL {
            file::read(&mut kept, part, &file::write(&learner.current, part)).unwrap();
        }
        let [before, after] = [&start, &kept].map(error);
        assert!(after < before / 2.0, "{before} became {after}");
    }
}
