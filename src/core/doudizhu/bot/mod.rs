//! The computer players. Each decides from a [`View`] and a seed alone.

mod easy;
pub mod expert;
pub mod normal;
mod strength;

use serde::{Deserialize, Serialize};

use super::{Action, Call, Game, Turn, View};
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

/// A bot's answer to a [`View`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Choice {
    Call(Call),
    Turn(Turn),
}

impl Choice {
    /// The action that makes this choice in `game`.
    pub fn action(self, game: &Game) -> Action {
        match self {
            Self::Call(call) => Action::Call(call),
            Self::Turn(turn) => game.action_for(turn),
        }
    }
}

pub fn choose(level: Level, view: &View, seed: u64) -> Choice {
    let rng = &mut random::seeded(seed);
    match (view, level) {
        (View::Auction(view), Level::Easy) => Choice::Call(easy::call(view, rng)),
        (View::Auction(view), _) => Choice::Call(normal::call(view)),
        (View::Play(view), Level::Easy) => Choice::Turn(easy::play(view, rng)),
        (View::Play(view), _) => Choice::Turn(normal::play(view)),
    }
}
