//! The effects that can also be felt.

use gloo::utils::{document, window};
use js_sys::{Array, Reflect};
use wasm_bindgen::JsValue;

use super::Sound;
use crate::platform::{media_matches, navigator_has};

/// Desktop browsers have the function too, but no motor.
pub fn can_vibrate() -> bool {
    navigator_has("vibrate") && media_matches("(pointer: coarse)")
}

pub fn vibrate(sound: Sound) {
    // Milliseconds on, off, on and so forth, in step with the effect.
    let pattern: &[u32] = match sound {
        Sound::Turn => &[15],
        Sound::Refuse | Sound::Warning => &[30, 90, 30],
        Sound::SoftBomb => &[0, 200, 30, 70, 30, 70, 30, 70, 30],
        Sound::Bomb => &[0, 350, 180],
        Sound::WildBomb => &[0, 300, 150, 100, 250],
        Sound::Rocket => &[40, 560, 300],
        Sound::Win | Sound::Spring => &[40, 70, 40, 70, 120],
        _ => return,
    };
    buzz(pattern);
}

/// Strong enough for a player who has put the phone down, when friends wait.
pub fn nudge() {
    buzz(&[90, 80, 90]);
}

fn buzz(pattern: &[u32]) {
    if can_vibrate() && has_been_tapped() && !document().hidden() {
        window()
            .navigator()
            .vibrate_with_pattern(&pattern.iter().copied().map(JsValue::from).collect::<Array>());
    }
}

/// Before that, a browser logs an error instead of vibrating.
fn has_been_tapped() -> bool {
    Reflect::get(&window().navigator(), &"userActivation".into())
        .and_then(|activation| Reflect::get(&activation, &"hasBeenActive".into()))
        .is_ok_and(|active| active.is_truthy())
}
