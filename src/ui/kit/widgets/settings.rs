//! The rows of the one sheet of settings.

use std::cell::Cell;

use yew::prelude::*;

use super::{labelled, segmented, switch};
use crate::platform::{asset_url, audio};
use crate::ui::kit::language::Language;
use crate::ui::kit::preferences::{Choices, Chooser, Preferences, Speed, use_chooser, use_preferences};
use crate::ui::kit::text::{Text, use_text};

thread_local! {
    static MORE_ROWS: Cell<fn() -> Html> = const { Cell::new(Html::default) };
}

/// Adds rows to the sheet on every page. The root does so for those that this layer cannot know.
pub fn extend_settings(rows: fn() -> Html) {
    MORE_ROWS.set(rows);
}

#[component]
pub fn SettingsRows() -> Html {
    let text = use_text();
    let now = use_preferences();
    let chooser = use_chooser();
    let languages = Language::ALL.map(|language| (language, language.name()));
    let speeds = [(Speed::Slow, text.slow()), (Speed::Normal, text.normal()), (Speed::Fast, text.fast())];
    let set_language = chooser.callback(|choices, language| choices.language = Some(language));
    let set_speed = chooser.callback(|choices, speed| choices.speed = speed);
    let set_motion = chooser.callback(|choices, on| choices.reduced_motion = Some(on));
    let set_large = chooser.callback(set_large_mode);
    html! {
        <>
            { switch(text.large_mode(), now.large_mode, set_large) }
            { sound_rows(now, &chooser, text) }
            { labelled(text.speed(), segmented(text.speed(), &speeds, now.speed, set_speed)) }
            { switch(text.reduced_motion(), now.reduced_motion, set_motion) }
            { labelled(text.language(), segmented(text.language(), &languages, now.language, set_language)) }
            { MORE_ROWS.get()() }
            <a class="settings-link muted" href={asset_url("licences.html")} target="_blank">{ text.licences() }</a>
        </>
    }
}

/// It sets the speed too, which can then be changed apart.
fn set_large_mode(choices: &mut Choices, on: bool) {
    (choices.large_mode, choices.large_cards) = (on, false);
    choices.speed = match choices.speed {
        _ if on => Speed::Slow,
        Speed::Slow => Speed::Normal,
        chosen => chosen,
    };
}

fn sound_rows(now: Preferences, chooser: &Chooser, text: Text) -> Html {
    let row = |label, on, change: fn(&mut Choices, bool)| switch(label, on, chooser.callback(change));
    let set_sound = |choices: &mut Choices, on: bool| {
        choices.muted = !on;
        if on {
            audio::wake();
        }
    };
    html! {
        <>
            { row(text.sound(), !now.muted, set_sound) }
            if !now.muted {
                <div class="rows rows-within" role="group" aria-label={text.sound()}>
                    { row(text.music(), now.sounds.music, |choices, on| choices.sounds.music = on) }
                    { row(text.effects(), now.sounds.effects, |choices, on| choices.sounds.effects = on) }
                    { row(text.voices(), now.sounds.voices, |choices, on| choices.sounds.voices = on) }
                </div>
            }
            if audio::can_vibrate() {
                { row(text.vibration(), now.vibration, |choices, on| choices.vibration = Some(on)) }
            }
        </>
    }
}
