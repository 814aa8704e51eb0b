//! Missile interception (拦截导弹): a system's next shot may not be higher than its last.
//!
//! By Dilworth's theorem both questions ask for a longest run: the most missiles that one system stops
//! is the longest run that never rises, and the fewest systems is the longest run that always rises.

mod format;
mod heights;
pub mod lookalike;
mod methods;
mod proof;
pub mod race;
mod read;
mod recipe;
mod step;
mod tails;

use serde::{Deserialize, Serialize};

pub use self::format::Format;
pub use self::heights::{Height, Heights};
pub use self::methods::Method;
pub use self::proof::Proof;
pub use self::read::{Cause, Count, Layout, Reading, Skim, Stated, read};
pub use self::recipe::{Recipe, Shape};
pub use self::step::{Action, Outcome, Step};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Question {
    /// The most missiles that one system can stop.
    MostStopped,
    /// The fewest systems that stop them all.
    FewestSystems,
}

impl Question {
    /// Whether `later` may come after `earlier` in the run that answers this question.
    pub fn allows<T: Ord>(self, earlier: T, later: T) -> bool {
        match self {
            Self::MostStopped => later <= earlier,
            Self::FewestSystems => later > earlier,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Answers {
    pub most_stopped: usize,
    pub fewest_systems: usize,
}

/// The judge's format: one answer a line.
impl std::fmt::Display for Answers {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        writeln!(f, "{}\n{}", self.most_stopped, self.fewest_systems)
    }
}
