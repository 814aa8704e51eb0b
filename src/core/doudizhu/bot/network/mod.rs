//! The small network that values a turn or a call from one seat's view.
//!
//! A few dozen of its one-hot inputs are on at a time, so the first layer is a sum of rows. Those of
//! the view are summed once a decision, and each option adds its own. `docs/bots.md` has the method.

pub mod features;
pub mod file;
mod kernel;
mod situation;
mod valuer;

use kernel::Dense;
pub use kernel::Kernel;
pub use situation::Situation;
pub use valuer::{Value, Valuer};

/// The widths of the three hidden layers.
pub const FIRST: usize = 256;
pub const SECOND: usize = 128;
pub const THIRD: usize = 64;

/// The outputs: the logit of winning, what bombs will still add to the stake of a win and of a loss,
/// and the points of a call.
pub const OUTPUTS: usize = 4;
pub type Outputs = [f32; OUTPUTS];

/// What 1.0 is in the first layer's integers.
pub const FIRST_ONE: f32 = 1024.0;

/// One input's weights, or a sum of them.
#[derive(Clone, Copy)]
#[repr(align(64))]
struct Row([i16; FIRST]);

pub struct Network {
    rows: Vec<Row>,
    second: Dense<SECOND>,
    third: Dense<THIRD>,
    last: Dense<OUTPUTS>,
    kernel: Kernel,
}

impl Network {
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

    /// Whether `kernel` really does so here. Safari 16.4 and 16.5 miscompute SIMD floats.
    pub fn agrees_on(&self, kernel: Kernel) -> bool {
        (0..16).all(|probe| {
            let inputs: Vec<u16> = (probe..features::INPUTS as u16).step_by(53).collect();
            let run = |kernel: Kernel| kernel.finish(self, &kernel.sum(self, &inputs[..9]), &inputs[9..]);
            run(kernel) == run(Kernel::PLAIN)
        })
    }
}
