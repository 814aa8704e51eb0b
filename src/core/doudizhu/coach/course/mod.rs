//! The lessons' exercises: positions from real games, with what a deep search found each answer worth.

mod generate;

pub use generate::generate;
use serde::{Deserialize, Serialize};

use super::Theme;
use crate::core::doudizhu::{Action, Call, Record, Turn};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Exercise {
    pub theme: Theme,
    /// It ends where the learner is to act.
    pub game: Record,
    pub key: Key,
}

/// Every legal answer, the right one first.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Key {
    /// With the chance after each, in percent.
    Turns(Vec<(Turn, u8)>),
    /// With the mean score after each.
    Calls(Vec<(Call, f32)>),
}

impl Exercise {
    /// Those of `static/lessons.json`, by theme.
    pub fn shipped() -> Vec<Self> {
        serde_json::from_str(include_str!("../../../../../static/lessons.json"))
            .expect("a test reads them all")
    }
}

impl Key {
    pub fn is_right(&self, answer: Action) -> bool {
        match self {
            Self::Turns(chances) => chances.first().map(|&(turn, _)| turn) == answer.turn(),
            Self::Calls(points) => matches!(answer, Action::Call(_, call) if call == points[0].0),
        }
    }
}
