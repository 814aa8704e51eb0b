//! Adam on batches of samples, with a running average of the parameters, and its checkpoint.

use std::path::Path;
use std::{fs, io};

use super::model::{self, PARAMETERS, Sample};
use crate::core::doudizhu::bot::network::{Network, file};

const MOMENTUM: f32 = 0.9;
const VARIANCE_MEMORY: f32 = 0.999;
const AVERAGE_MEMORY: f32 = 0.995;
const WEIGHT_DECAY: f32 = 0.02;
/// Beside a gradient summed over a batch.
const EPSILON: f32 = 1e-3;

/// Floats that start on a cache line, since wide loads across two lines are slow.
struct Aligned {
    floats: Vec<f32>,
    start: usize,
}

impl Aligned {
    fn zeros(len: usize) -> Self {
        let mut floats = vec![0.0; len + 16];
        let start = floats.as_ptr().align_offset(64);
        floats.truncate(start + len);
        Self { floats, start }
    }

    fn get(&mut self) -> &mut [f32] {
        &mut self.floats[self.start..]
    }
}

pub struct Learner {
    /// How many decisions self-play has made.
    pub decisions: u64,
    /// The parameters, their average, and Adam's two moments, each in `STRIDE` floats.
    state: Aligned,
    gradient: Aligned,
}

const STRIDE: usize = PARAMETERS.next_multiple_of(16);

impl Learner {
    /// The learner saved at `path`, or a new one from the parameters `start` if there is no such file.
    pub fn resume(path: &Path, start: &[f32]) -> io::Result<Self> {
        let mut learner =
            Self { decisions: 0, state: Aligned::zeros(4 * STRIDE), gradient: Aligned::zeros(STRIDE) };
        let state = learner.state.get();
        if path.try_exists()? {
            let bytes = fs::read(path)?;
            let (&decisions, saved) = bytes
                .split_first_chunk()
                .filter(|(_, saved)| saved.len() == size_of_val(state))
                .ok_or_else(|| io::Error::other("the checkpoint does not fit this network"))?;
            learner.decisions = u64::from_le_bytes(decisions);
            bytemuck::cast_slice_mut(state).copy_from_slice(saved);
        } else {
            state[..PARAMETERS].copy_from_slice(start);
            state.copy_within(..STRIDE, STRIDE);
        }
        Ok(learner)
    }

    pub fn save(&mut self, path: &Path) -> io::Result<()> {
        let partial = path.with_extension("part");
        fs::write(
            &partial,
            [&self.decisions.to_le_bytes(), bytemuck::cast_slice(self.state.get())].concat(),
        )?;
        fs::rename(partial, path)
    }

    pub fn step<'a>(&mut self, batch: impl Iterator<Item = &'a Sample>, rate: f32) {
        let (state, gradient) = (self.state.get(), self.gradient.get());
        for sample in batch {
            model::learn(state, gradient, sample);
        }
        adam(state, gradient, rate);
    }

    /// The weights file of the averaged parameters.
    pub fn weights(&mut self) -> Vec<u8> {
        model::export(&self.state.get()[STRIDE..][..PARAMETERS])
    }

    pub fn network(&mut self) -> Network {
        file::read(&self.weights()).expect("an export can be read")
    }
}

#[multiversion::multiversion(targets("x86_64+avx512f", "x86_64+avx2"))]
fn adam(state: &mut [f32], gradient: &mut [f32], rate: f32) {
    /// Keeps an unused input's numbers from fading into subnormals, which are slow.
    const FLOOR: f32 = 1e-12;
    let [parameters, average, mean, variance] = state.as_chunks_mut::<STRIDE>().0 else { unreachable!() };
    for (place, gradient) in gradient[..STRIDE].iter_mut().enumerate() {
        let slope = std::mem::take(gradient) + FLOOR;
        mean[place] += (1.0 - MOMENTUM) * (slope - mean[place]);
        variance[place] += (1.0 - VARIANCE_MEMORY) * (slope * slope - variance[place]);
        let change = mean[place] / (variance[place].sqrt() + EPSILON) + WEIGHT_DECAY * parameters[place];
        parameters[place] -= rate * change;
        average[place] += (1.0 - AVERAGE_MEMORY) * (parameters[place] - average[place]);
    }
}
