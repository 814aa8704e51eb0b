//! The rows of the shared preferences.

use yew::prelude::*;

use super::{labelled, segmented, switch};
use crate::ui::kit::language::Language;
use crate::ui::kit::preferences::{Speed, use_chooser, use_preferences};
use crate::ui::kit::text::use_text;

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
