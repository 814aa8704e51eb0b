//! AdamW, for the small networks whose weights are one list of floats.

const MEMORIES: [f32; 2] = [0.9, 0.995];
const WEIGHT_DECAY: f32 = 0.03;
/// Beside a gradient summed over a batch. It slows the weights that few samples reach.
const EPSILON: f32 = 0.02;
/// Keeps an unused input's numbers from fading into subnormals, which are slow.
const FLOOR: f32 = 1e-12;
const WARM_UP_STEPS: f32 = 200.0;

pub struct Adam {
    /// The running mean and variance of each weight's slope.
    moments: Vec<[f32; 2]>,
    highest_rate: f32,
    steps: usize,
    taken: usize,
}

impl Adam {
    /// The rate soon rises to its highest, and falls to zero over the `steps`.
    pub fn new(weights: usize, highest_rate: f32, steps: usize) -> Self {
        Self { moments: vec![[0.0; 2]; weights], highest_rate, steps, taken: 0 }
    }

    pub fn step(&mut self, weights: &mut [f32], slopes: &[f32]) {
        self.taken += 1;
        let taken = self.taken as f32;
        let rate = self.highest_rate * (taken / WARM_UP_STEPS).min(1.0 - taken / self.steps as f32);
        for ((weight, slope), [mean, variance]) in weights.iter_mut().zip(slopes).zip(&mut self.moments) {
            let slope = slope + FLOOR;
            *mean += (1.0 - MEMORIES[0]) * (slope - *mean);
            *variance += (1.0 - MEMORIES[1]) * (slope * slope - *variance);
            *weight -= rate * (*mean / (variance.sqrt() + EPSILON) + WEIGHT_DECAY * *weight);
        }
    }
}
