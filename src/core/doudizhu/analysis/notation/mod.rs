//! A sheet as plain text, which a person can type or paste into a chat.

pub(super) mod names;
mod read;
mod write;

pub use read::{MAX_TEXT_BYTES, Misread, Slip};
