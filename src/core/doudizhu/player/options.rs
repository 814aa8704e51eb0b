//! The player's choices for this game, kept between visits.

use serde::{Deserialize, Serialize};

use crate::core::doudizhu::bot::Level;
use crate::core::doudizhu::{Cap, Mode, RuleSet, Rules};
use crate::core::storage::Document;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Options {
    /// For the next game, like `rules`.
    pub level: Level,
    /// A new player starts with 欢乐. Whoever stored options without rules has been playing 竞技.
    #[serde(default)]
    pub rules: Rules,
    /// Whether to pass for the player when nothing beats.
    pub auto_pass: bool,
    pub counter: bool,
    /// Whether the coach warns of a bad turn, outside contests.
    pub coach: bool,
    /// Off only where the first release stored it so: the page moves that to the preferences.
    pub voice: bool,
    /// Whether the hand is sorted by groups instead of by rank.
    pub grouped: bool,
    /// Whether an upright screen shows the table on its side.
    pub sideways: bool,
    /// Whether the next game teaches. Whoever stored options without it is no newcomer.
    #[serde(default)]
    pub lesson: bool,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            level: Level::default(),
            rules: RuleSet::Happy.rules(Mode::Classic, Cap::None),
            auto_pass: false,
            counter: true,
            coach: false,
            voice: true,
            grouped: false,
            sideways: false,
            lesson: true,
        }
    }
}

impl Document for Options {
    const NAME: &'static str = "doudizhu-options";
    const VERSION: u32 = 1;
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::core::doudizhu::Bidding;

    #[test]
    fn version_1_opens() {
        let options =
            crate::core::storage::decode(include_str!("../../../../tests/fixtures/doudizhu-options-v1.json"));
        let rules = Rules { bidding: Bidding::Grab, doubling: false, ..Rules::default() };
        let chosen = Options {
            level: Level::Master,
            rules,
            auto_pass: true,
            grouped: true,
            lesson: false,
            ..Options::default()
        };
        assert_eq!(options, Ok(chosen));
    }
}
