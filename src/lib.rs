//! The code behind the Paizhuo site and the `paizhuo` console program.
//!
//! This library has no public Rust API: its modules are shared by the crate's own binaries, tests and
//! benchmarks. Programs should use the console commands and the engine protocol of `docs/console.md`.

#[cfg(feature = "console")]
#[doc(hidden)]
pub mod console;
#[doc(hidden)]
pub mod core;
#[cfg(feature = "app")]
#[doc(hidden)]
pub mod platform;
#[cfg(feature = "train")]
#[doc(hidden)]
pub mod train;
#[cfg(feature = "app")]
#[doc(hidden)]
pub mod ui;
#[cfg(feature = "web")]
#[doc(hidden)]
pub mod worker;
