//! The code behind the Paizhuo site and the `paizhuo` console program.
//!
//! This library has no public Rust API: its modules are shared by the crate's own binaries, tests and
//! benchmarks. Programs should use the console commands and the engine protocol of `docs/console.md`.
//!
//! # One game of Dou Dizhu
//!
//! ```
//! use paizhuo::core::doudizhu::bot::Bot;
//! use paizhuo::core::doudizhu::{Game, Record, Rules};
//! use paizhuo::core::random;
//!
//! // A game is its rules, its deal and its events.
//! let mut game = Game::deal(Rules::default(), &mut random::seeded(7));
//!
//! // The seat in turn is shown only its own view, and answers with an event: a call, a play or a pass.
//! while let Some(seat) = game.turn() {
//!     let view = game.view(seat);
//!     let event = Bot::Normal.choose(&view, 0);
//!     game.apply(event)?;
//! }
//!
//! // The landlord settles with each farmer.
//! let settlement = game.settlement().ok_or("nobody bid")?;
//! assert_eq!(settlement.scores().0.iter().sum::<i64>(), 0);
//!
//! // Saves, the history and links carry the game as a short code.
//! assert_eq!(Record::from_code(&game.record().code())?.game(), game);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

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
