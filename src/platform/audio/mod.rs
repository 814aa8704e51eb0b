//! Effects and music synthesised on the spot, recorded voices, and vibration.
//!
//! Audio is a garnish: where the browser has none or refuses it, every function here does nothing.

mod music;
mod note;
mod pack;
mod sound;
mod speaker;
mod synth;
mod tunes;
mod vibration;
mod voice;

pub use music::Music;
pub use pack::Pack;
pub use sound::{Sound, play};
pub use speaker::wake;
pub use tunes::Tension;
pub use vibration::{can_vibrate, nudge, vibrate};
pub use voice::{hush, load_voices, say};
