//! The small network that values a turn or a call from one seat's view.
//!
//! A few dozen of its one-hot inputs are on at a time, so the first layer is a sum of rows. Those of
//! the view are summed once a decision, and each option adds its own. `docs/bots.md` has the method.

pub mod features;
pub mod file;
mod kernel;
mod situation;
mod valuer;
pub mod weights;

pub use features::Caller;
pub use kernel::{Activations, Kernel, Sums};
pub use situation::Situation;
pub use valuer::{Value, Valuer};
use weights::Weights;

pub struct Network {
    pub weights: Box<Weights<i16>>,
    kernel: Kernel,
}

impl Network {
    pub fn new(weights: Box<Weights<i16>>) -> Self {
        Self { weights, kernel: Kernel::detected().pop().unwrap_or(Kernel::PLAIN) }
    }

    /// The shipped weights.
    #[cfg(feature = "console")]
    pub fn embedded() -> &'static Self {
        static NETWORK: std::sync::LazyLock<Network> = std::sync::LazyLock::new(|| {
            let bytes = include_bytes!("../../../../../static/weights/play.bin");
            file::read(bytes).expect("the embedded weights fit this build")
        });
        &NETWORK
    }

    /// The same network on other instructions. Every kernel gives the same outputs, bit for bit.
    pub fn on(self, kernel: Kernel) -> Self {
        Self { kernel, ..self }
    }

    /// Whether `kernel` really does so here. Safari 16.4 and 16.5 miscompute some SIMD instructions.
    pub fn agrees_on(&self, kernel: Kernel) -> bool {
        (0..features::HEADS).all(|head| {
            let inputs: Vec<u16> = (head as u16..features::INPUTS as u16).step_by(83).collect();
            let (weights, (view, own)) = (&self.weights, inputs.split_at(9));
            let run = |kernel: Kernel| kernel.finish(weights, head, &kernel.sum(weights, view), own).outputs;
            run(kernel) == run(Kernel::PLAIN)
        })
    }

    /// The first layer's sums for the inputs that all options share.
    pub fn sum(&self, inputs: &[u16]) -> Sums {
        self.kernel.sum(&self.weights, inputs)
    }

    /// Every layer's values for those `shared` sums and one option's further `inputs`.
    pub fn finish(&self, head: usize, shared: &Sums, inputs: &[u16]) -> Activations {
        self.kernel.finish(&self.weights, head, shared, inputs)
    }
}
