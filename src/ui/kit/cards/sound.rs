use gloo::events::EventListener;
use gloo::utils::document;
use yew::prelude::*;

use crate::platform::audio::{self, Sound};
use crate::ui::kit::preferences::use_preferences;

/// Plays sounds, unless the player has muted them or is looking at another tab.
#[hook]
pub fn use_sound() -> Callback<Sound> {
    let muted = use_preferences().muted;
    use_effect_with(muted, |&muted| {
        let unlock_on = |gesture| EventListener::new(&document(), gesture, |_| audio::unlock());
        let listeners = (!muted).then(|| ["pointerup", "keydown"].map(unlock_on));
        move || drop(listeners)
    });
    use_callback(muted, |sound, &muted| {
        if !muted && !document().hidden() {
            audio::play(sound);
        }
    })
}
