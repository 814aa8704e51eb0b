//! The shared preferences, and their panel.

mod data;
mod preferences;
mod text;

pub use data::{DataRow, documents};
pub use preferences::{Choices, Preferences, PreferencesProvider, Speed, use_chooser, use_preferences};
use text::use_text;
use yew::prelude::*;

use super::language::Language;
use super::widgets::{labelled, segmented, switch};

/// The rows for the shared preferences. A page puts its own rows beside them, in one `.rows` list.
#[component]
pub fn SettingsRows() -> Html {
    let text = use_text();
    let now = use_preferences();
    let chooser = use_chooser();
    let languages = Language::ALL.map(|language| (language, language.name()));
    let speeds = [(Speed::Slow, text.slow()), (Speed::Normal, text.normal()), (Speed::Fast, text.fast())];
    let set_language = chooser.callback(|choices, language| choices.language = Some(language));
    let set_speed = chooser.callback(|choices, speed| choices.speed = speed);
    let set_sound = chooser.callback(|choices, on: bool| choices.muted = !on);
    let set_motion = chooser.callback(|choices, on| choices.reduced_motion = Some(on));
    let set_large = chooser.callback(|choices, on| choices.large_cards = on);
    html! {
        <>
            { switch(text.sound(), !now.muted, set_sound) }
            { labelled(text.speed(), segmented(text.speed(), &speeds, now.speed, set_speed)) }
            { switch(text.large_cards(), now.large_cards, set_large) }
            { switch(text.reduced_motion(), now.reduced_motion, set_motion) }
            { labelled(text.language(), segmented(text.language(), &languages, now.language, set_language)) }
        </>
    }
}
