//! The kinds of table, and the level at which bots play at each while the network's weights are missing.

use crate::core::doudizhu::Public;
use crate::core::doudizhu::bot::Level;

/// For how many turns of the card play `normal` stands in at a table of one's own.
const STAND_IN_TURNS: usize = 6;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Venue {
    /// Free play, or a match against the bots.
    Casual,
    /// A given deal, whose cards are never swapped for others.
    Practice,
    /// The result is measured against others', so the opponents are those that were announced.
    Contest,
    Room,
}

/// The download of the weights, which `expert` and `master` need.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Weights {
    /// With the percentage so far.
    Loading(u8),
    /// It goes on, but has long made no headway.
    Stalled,
    Ready,
    Failed,
}

impl Weights {
    pub fn suffice_for(self, level: Level) -> bool {
        self == Self::Ready || !level.needs_weights()
    }
}

impl Venue {
    /// Whether the player may pick other opponents in the middle of a game.
    pub fn may_change_level(self) -> bool {
        matches!(self, Self::Casual | Self::Practice)
    }

    /// The level at which bots of `level` act in `game` now, unless they must wait for the weights.
    pub fn bot_level(self, level: Level, weights: Weights, game: &Public) -> Option<Level> {
        if weights.suffice_for(level) {
            return Some(level);
        }
        let normal_stands_in = match self {
            Self::Casual | Self::Practice => {
                weights != Weights::Failed && game.history().len() < STAND_IN_TURNS
            }
            Self::Contest => false,
            // Friends are not kept waiting for weights that may never come.
            Self::Room => matches!(weights, Weights::Stalled | Weights::Failed),
        };
        normal_stands_in.then_some(Level::Normal)
    }

    /// The level of 托管 among bots of `level`. Against other people, it is no way to borrow a stronger player.
    pub fn autopilot_level(self, level: Level, weights: Weights) -> Level {
        match (self, weights) {
            (Self::Casual | Self::Practice, Weights::Ready) => level.max(Level::Expert),
            _ => Level::Normal,
        }
    }
}
