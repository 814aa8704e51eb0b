//! Sounds synthesised on the spot, and calls spoken by a voice on the device.
//!
//! Audio is a garnish: where the browser has none or refuses it, every function here does nothing.

mod sound;
mod speech;
mod synth;

pub use sound::Sound;
pub use speech::{hush, speak};
pub use synth::{play, unlock};
