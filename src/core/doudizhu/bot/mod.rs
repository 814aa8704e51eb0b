//! The computer players. Each decides from a [`View`] and a seed alone.

pub mod arena;
pub mod certain;
mod duties;
mod easy;
pub mod expert;
pub mod guess;
mod lookahead;
mod manners;
mod master;
pub mod network;
pub mod normal;
mod plan;
pub mod search;
pub mod solver;
mod strength;
mod style;

pub(super) use manners::Manners;
use network::Network;
pub(super) use plan::fewest_plays;
pub use plan::{Plan, Planner};
use serde::{Deserialize, Serialize};
pub use style::Style;

use super::{Action, Call, Event, PlayView, Turn, View};
use crate::core::random;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Level {
    Easy,
    #[default]
    Normal,
    Expert,
    Master,
}

impl Level {
    pub const ALL: [Self; 4] = [Self::Easy, Self::Normal, Self::Expert, Self::Master];

    pub fn needs_weights(self) -> bool {
        self >= Self::Expert
    }
}

/// A level, with the network if it needs one.
#[derive(Clone, Copy)]
pub enum Bot<'a> {
    Easy,
    Normal,
    Expert(&'a Network),
    Master(&'a Network),
}

impl<'a> Bot<'a> {
    /// `None` if the level needs a network and there is none.
    pub fn new(level: Level, network: Option<&'a Network>) -> Option<Self> {
        Some(match level {
            Level::Easy => Self::Easy,
            Level::Normal => Self::Normal,
            Level::Expert => Self::Expert(network?),
            Level::Master => Self::Master(network?),
        })
    }

    /// On the shipped weights.
    #[cfg(feature = "console")]
    pub fn embedded(level: Level) -> Self {
        Self::new(level, level.needs_weights().then(Network::embedded)).expect("it has what it needs")
    }

    /// What it does on its turn, which it must be in `view`.
    pub fn choose(self, view: &View, seed: u64) -> Event {
        self.choose_as(Style::Plain, view, seed, &|| false)
    }

    /// The same in a style. A search stops once `late` says so.
    pub fn choose_as(self, style: Style, view: &View, seed: u64, late: &dyn Fn() -> bool) -> Event {
        shows(view).unwrap_or_else(|| match view.play_view() {
            Some(playing) => view.taking(self.play_as(style, &playing, seed, late)),
            None => view.calling(self.call(style, view, seed)).expect("a seat in turn plays or is asked"),
        })
    }

    fn call(self, style: Style, view: &View, seed: u64) -> Call {
        match self {
            Self::Easy => easy::call(view, style, &mut random::seeded(seed)),
            Self::Normal => normal::call(view, style),
            Self::Expert(network) | Self::Master(network) => expert::call(network, view, style),
        }
    }

    pub fn play(self, view: &PlayView, seed: u64) -> Turn {
        self.play_as(Style::Plain, view, seed, &|| false)
    }

    pub fn play_as(self, style: Style, view: &PlayView, seed: u64, late: &dyn Fn() -> bool) -> Turn {
        match self {
            Self::Easy => easy::play(view, &mut random::seeded(seed)),
            Self::Normal => normal::play_as(view, style),
            Self::Expert(network) => expert::play_as(network, view, style),
            Self::Master(network) => master::play(network, view, style, seed, late),
        }
    }
}

/// 明牌, if `view` offers it and the hand is strong enough for it to pay. Every level judges this alike.
pub fn shows(view: &View) -> Option<Event> {
    let showing = view.may_show(view.seat()).filter(|&showing| strength::shows(view, showing))?;
    Some(view.event(Action::Show(showing)))
}
