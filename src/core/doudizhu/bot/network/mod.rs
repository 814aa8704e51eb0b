//! The small network that values a turn or a call from one seat's view.
//!
//! A few dozen of its one-hot inputs are on at a time, so the first layer is a sum of rows. Those of
//! the view are summed once a decision, and each option adds its own. `docs/bots.md` has the method.

pub mod features;
pub mod file;
pub mod forecast;
mod kernel;
mod part;
pub mod reader;
mod situation;
mod valuer;
pub mod weights;

pub use features::Caller;
pub use forecast::Forecast;
use forecast::Forecasters;
pub use kernel::{Activations, Kernel, Sums};
pub use part::Part;
pub use reader::Reader;
pub use situation::Situation;
pub use valuer::{Value, Valuer};
use weights::Weights;

pub struct Network {
    pub weights: Box<Weights<i16>>,
    pub reader: Box<Reader>,
    pub forecasters: Box<Forecasters>,
    kernel: Kernel,
}

/// A derived one would pass the weights through the stack, which they do not fit.
impl Clone for Network {
    fn clone(&self) -> Self {
        let mut copy = Self { forecasters: self.forecasters.clone(), kernel: self.kernel, ..Self::blank() };
        copy.weights.flat_mut().copy_from_slice(self.weights.flat());
        copy.reader.flat_mut().copy_from_slice(self.reader.flat());
        copy
    }
}

impl Network {
    /// All of its weights are zero.
    pub fn blank() -> Self {
        Self {
            weights: Weights::zeros(),
            reader: Reader::zeros(),
            forecasters: bytemuck::zeroed_box(),
            kernel: Kernel::detected().pop().unwrap_or(Kernel::PLAIN),
        }
    }

    /// The shipped weights.
    #[cfg(feature = "console")]
    pub fn embedded() -> &'static Self {
        static NETWORK: std::sync::LazyLock<Network> = std::sync::LazyLock::new(|| {
            let files: [&[u8]; Part::ALL.len()] = [
                include_bytes!("../../../../../static/weights/play.bin"),
                include_bytes!("../../../../../static/weights/wild.bin"),
                include_bytes!("../../../../../static/weights/added.bin"),
                include_bytes!("../../../../../static/weights/two-players.bin"),
                include_bytes!("../../../../../static/weights/two-wilds.bin"),
            ];
            let mut network = Network::blank();
            for (part, bytes) in Part::ALL.into_iter().zip(files) {
                file::read(&mut network, part, bytes).expect("the embedded weights fit this build");
            }
            network
        });
        &NETWORK
    }

    /// Moves it to other instructions. Every kernel gives the same outputs, bit for bit.
    pub fn run_on(&mut self, kernel: Kernel) {
        self.kernel = kernel;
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
