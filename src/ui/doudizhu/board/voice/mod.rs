//! What is heard at the table, and what its characters say. All of it follows from the [`Scene`].

mod banter;
mod bubble;
mod cues;
mod line;
mod phrase;
mod remark;
#[cfg(test)]
mod tests;

pub(super) use banter::Banter;
pub use bubble::Bubble;
pub(super) use cues::tension;
use cues::{Cues, is_over};
use gloo::timers::callback::Timeout;
pub use line::Line;
pub use phrase::Phrase;
pub use remark::Remark;
use yew::prelude::*;

use super::{Character, Scene};
use crate::core::doudizhu::Spring;
use crate::platform::audio;
use crate::ui::kit::cards::use_sound;
use crate::ui::kit::language::Language;
use crate::ui::kit::preferences::use_preferences;

/// The voices are fetched this long after the table is drawn, so that they never hold it up.
const LOADING_MILLISECONDS: u32 = 300;
/// Time for the last play to be called, before the result is.
const ENDING_MILLISECONDS: f64 = 900.0;

/// In the order of their download: the others usually speak before the player's own character does.
const CAST: [Character; 3] = [Character::Fox, Character::Panda, Character::Tiger];

/// Speaks a line in a character's voice, after any that it is finishing.
#[hook]
pub fn use_voice() -> Callback<(Character, Line)> {
    let language = use_spoken_language();
    use_callback(language, |(character, line): (Character, Line), &language| {
        if let Some(language) = language {
            audio::say(&voice(character, language), line.clip());
        }
    })
}

/// Gives `scene` its effects, voices and vibration. `spring` is that of its result.
#[hook]
pub fn use_sounds(scene: &Scene, spring: Option<Spring>) {
    let (play, say, pace) = (use_sound(), use_voice(), use_preferences().speed.pace());
    use_cast();
    let before = use_mut_ref(|| None::<Scene>);
    let ending = use_mut_ref(|| None);
    use_effect_with(scene.clone(), move |scene| {
        let before = before.replace(Some(scene.clone()));
        let now = scene.clone();
        let perform = move |Cues { sounds, lines }| {
            sounds.into_iter().for_each(|sound| play.emit(sound));
            for (place, line) in lines {
                now.player(place).into_iter().for_each(|player| say.emit((player.character, line)));
            }
        };
        perform(Cues::between(before.as_ref(), scene));
        if !is_over(scene) {
            ending.replace(None);
        } else if before.is_some_and(|before| !is_over(&before)) {
            let cues = Cues::of_ending(scene, spring);
            ending.replace(Some(Timeout::new((ENDING_MILLISECONDS * pace) as u32, move || perform(cues))));
        }
    });
}

/// Fetches the voices, and stops them when they are switched off or the table is left.
#[hook]
fn use_cast() {
    let language = use_spoken_language();
    use_effect_with(language, |&language| {
        let voices = language.map(|language| CAST.map(|character| voice(character, language)));
        let loading =
            voices.map(|voices| Timeout::new(LOADING_MILLISECONDS, || audio::load_voices(voices.into())));
        move || {
            drop(loading);
            audio::hush();
        }
    });
}

#[hook]
fn use_spoken_language() -> Option<Language> {
    let preferences = use_preferences();
    preferences.sounds.voices.then_some(preferences.language)
}

fn voice(character: Character, language: Language) -> String {
    [language.pick("zh", "en"), character.voice().animal()].join("-")
}
