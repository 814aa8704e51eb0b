//! The lessons' exercises: positions from real games in which one answer is clearly best. The review's own search marks them.

mod drill;
mod riddle;

use std::fmt;

pub use drill::{drill, is_clear};
pub use riddle::Riddle;

use super::Theme;
use crate::core::doudizhu::Record;

/// As text, the theme's name and the game's code.
#[derive(Clone, Debug, PartialEq)]
pub struct Exercise {
    pub theme: Theme,
    /// It ends where the learner is to act.
    pub game: Record,
}

impl Exercise {
    /// Those of `static/lessons.txt`, by theme. The first of each is its worked example.
    pub fn shipped() -> Vec<Self> {
        let read = |line: &str| {
            let (theme, code) = line.split_once(' ')?;
            Some(Self { theme: Theme::named(theme)?, game: Record::from_code(code).ok()? })
        };
        include_str!("../../../../../static/lessons.txt").lines().filter_map(read).collect()
    }
}

impl fmt::Display for Exercise {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} {}", self.theme.name(), self.game.code())
    }
}
