//! Effects and music, as the player's preferences allow.

use gloo::events::{EventListener, EventListenerOptions};
use gloo::utils::document;
use yew::prelude::*;

use crate::platform::audio::{self, Music, Sound, Tension};
use crate::ui::kit::preferences::use_preferences;

/// The events in which some browser lets sound begin.
const GESTURES: [&str; 4] = ["pointerup", "touchend", "click", "keydown"];

/// Plays effects, and vibrates with them. While it is in use, every tap wakes the speaker.
#[hook]
pub fn use_sound() -> Callback<Sound> {
    let preferences = use_preferences();
    use_effect_with(preferences.muted, |&muted| {
        let first = EventListenerOptions::run_in_capture_phase();
        let wake_on =
            |gesture| EventListener::new_with_options(&document(), gesture, first, |_| audio::wake());
        let listeners = (!muted).then(|| GESTURES.map(wake_on));
        move || drop(listeners)
    });
    use_callback((preferences.sounds.effects, preferences.vibration), |sound, &(heard, felt)| {
        if heard {
            audio::play(sound);
        }
        if felt {
            audio::vibrate(sound);
        }
    })
}

/// Plays music for as long as there is a `tension`.
#[hook]
pub fn use_music(tension: Option<Tension>) {
    let wanted = use_preferences().sounds.music;
    let music = use_mut_ref(|| None::<Music>);
    use_effect_with(tension.filter(|_| wanted), move |&tension| match (tension, &mut *music.borrow_mut()) {
        (Some(tension), Some(playing)) => playing.set_tension(tension),
        (_, music) => *music = tension.map(Music::start),
    });
}
