//! The preferences that every page shares.

use gloo::utils::{document_element, window};
use serde::{Deserialize, Serialize};
use yew::prelude::*;

use crate::platform::media_matches;
use crate::platform::storage::{self, Document};
use crate::ui::kit::language::Language;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Speed {
    Slow,
    #[default]
    Normal,
    Fast,
}

impl Speed {
    /// What pauses and animations are multiplied by. Styles read it as `--pace`.
    pub fn pace(self) -> f64 {
        match self {
            Self::Slow => 1.5,
            Self::Normal => 1.0,
            Self::Fast => 0.5,
        }
    }

    fn name(self) -> &'static str {
        match self {
            Self::Slow => "slow",
            Self::Normal => "normal",
            Self::Fast => "fast",
        }
    }
}

/// What is heard when the sound is on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Sounds {
    pub music: bool,
    pub effects: bool,
    pub voices: bool,
}

impl Default for Sounds {
    fn default() -> Self {
        Self { music: true, effects: true, voices: true }
    }
}

/// The preferences in force.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Preferences {
    pub language: Language,
    pub muted: bool,
    /// All off while muted.
    pub sounds: Sounds,
    pub vibration: bool,
    pub speed: Speed,
    pub reduced_motion: bool,
    /// For older eyes: large cards everywhere, and a simpler table.
    pub large_mode: bool,
}

/// What the user chose. Where that is nothing, the browser decides.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Choices {
    pub language: Option<Language>,
    pub muted: bool,
    pub sounds: Sounds,
    pub vibration: Option<bool>,
    pub speed: Speed,
    pub reduced_motion: Option<bool>,
    /// On only where an earlier release had a switch for it. It now means the large mode.
    pub large_cards: bool,
    pub large_mode: bool,
}

impl Document for Choices {
    const NAME: &'static str = "preferences";
    const VERSION: u32 = 1;
}

impl Choices {
    fn load() -> Self {
        storage::load_or_default()
    }

    fn resolve(self) -> Preferences {
        let Self { language, muted, sounds, vibration, speed, reduced_motion, large_cards, large_mode } =
            self;
        let reduced_motion =
            reduced_motion.unwrap_or_else(|| media_matches("(prefers-reduced-motion: reduce)"));
        let browser_language = || Language::closest_to(&window().navigator().language().unwrap_or_default());
        Preferences {
            language: language.unwrap_or_else(browser_language),
            muted,
            sounds: if muted { Sounds { music: false, effects: false, voices: false } } else { sounds },
            vibration: vibration.unwrap_or(!reduced_motion),
            speed,
            reduced_motion,
            large_mode: large_mode || large_cards,
        }
    }
}

impl Preferences {
    /// Sets the attributes of `<html>` that styles select on.
    fn reflect(&self) {
        let root = document_element();
        let _ = root.set_attribute("lang", self.language.tag());
        let _ = root.set_attribute("data-speed", self.speed.name());
        let _ = root.toggle_attribute_with_force("data-reduced-motion", self.reduced_motion);
        let _ = root.toggle_attribute_with_force("data-large-mode", self.large_mode);
    }
}

/// Changes the preferences.
#[derive(Clone, PartialEq)]
pub struct Chooser(UseStateSetter<Preferences>);

impl Chooser {
    /// A callback that applies `change` to the stored choices.
    pub fn callback<T: 'static>(&self, change: fn(&mut Choices, T)) -> Callback<T> {
        let chooser = self.clone();
        Callback::from(move |value| {
            storage::update(|choices| change(choices, value));
            chooser.reload();
        })
    }

    fn reload(&self) {
        self.0.set(Choices::load().resolve());
    }
}

#[hook]
pub fn use_preferences() -> Preferences {
    use_context().unwrap_or_default()
}

#[hook]
pub fn use_chooser() -> Chooser {
    use_context().expect("the root provides the preferences")
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub children: Html,
}

#[component]
pub fn PreferencesProvider(props: &Props) -> Html {
    let preferences = use_state_eq(|| Choices::load().resolve());
    let chooser = Chooser(preferences.setter());
    use_memo(*preferences, Preferences::reflect);
    use_effect_with(chooser.clone(), |chooser| {
        let chooser = chooser.clone();
        let watcher = storage::watch::<Choices>(move || chooser.reload());
        move || drop(watcher)
    });
    html! {
        <ContextProvider<Chooser> context={chooser}>
            <ContextProvider<Preferences> context={*preferences}>
                { props.children.clone() }
            </ContextProvider<Preferences>>
        </ContextProvider<Chooser>>
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn version_1_opens_and_an_import_leaves_it() {
        let choices: Choices =
            storage::decode(include_str!("../../../tests/fixtures/preferences-v1.json")).unwrap();
        assert!(choices.muted && choices.large_cards && choices.language.is_some());
        assert_eq!((choices.speed, choices.reduced_motion), (Speed::Fast, Some(true)));
        assert_eq!(choices.merge(Choices { large_mode: true, ..Choices::default() }), choices);
    }
}
