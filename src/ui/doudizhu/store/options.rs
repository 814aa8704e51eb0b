//! The player's choices for this game, kept between visits.

use serde::{Deserialize, Serialize};
use yew::prelude::*;

use crate::core::doudizhu::Rules;
use crate::core::doudizhu::bot::Level;
use crate::platform::storage::{self, Document};
use crate::ui::kit::preferences::use_chooser;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Options {
    /// For the next game, like `rules`.
    pub level: Level,
    pub rules: Rules,
    /// Whether to pass for the player when nothing beats.
    pub auto_pass: bool,
    pub counter: bool,
    /// Whether the coach warns of a bad turn, outside contests.
    pub coach: bool,
    /// Off only where the first release stored it so: [`use_options`] moves that to the preferences.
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
            rules: Rules::default(),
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

    fn merge(self, imported: Self) -> Self {
        imported
    }

    fn rejoin(self, _stale: Self) -> Self {
        self
    }
}

/// The options in force, and the means to change them.
#[derive(Clone, PartialEq)]
pub struct OptionsHandle(UseStateHandle<Options>);

impl std::ops::Deref for OptionsHandle {
    type Target = Options;
    fn deref(&self) -> &Options {
        &self.0
    }
}

impl OptionsHandle {
    /// A callback that applies `change` and stores the result.
    pub fn callback<T: 'static>(&self, change: fn(&mut Options, T)) -> Callback<T> {
        let state = self.0.clone();
        Callback::from(move |value| {
            let mut options = storage::load().unwrap_or(*state);
            change(&mut options, value);
            storage::save(&options);
            state.set(options);
        })
    }
}

#[hook]
pub fn use_options() -> OptionsHandle {
    let options = OptionsHandle(use_state(|| storage::load().unwrap_or_default()));
    let silence = use_chooser().callback(|choices, ()| choices.sounds.voices = false);
    let forget = options.callback(|options, ()| options.voice = true);
    use_effect_with(options.voice, move |&voice| {
        if !voice {
            silence.emit(());
            forget.emit(());
        }
    });
    options
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::core::doudizhu::Bidding;

    #[test]
    fn version_1_opens() {
        let options = storage::decode(include_str!("../../../../tests/fixtures/doudizhu-options-v1.json"));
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
