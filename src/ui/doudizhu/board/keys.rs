//! Keys that work wherever the focus is.

use gloo::events::{EventListener, EventListenerOptions};
use gloo::utils::document;
use wasm_bindgen::JsCast;
use web_sys::Element;
use yew::prelude::*;

/// Calls `handle` with each key, in upper case, that no dialog, field or button has a claim to.
/// It returns whether it used the key.
#[hook]
pub fn use_keys(handle: Callback<String, bool>) {
    let latest = use_mut_ref(|| handle.clone());
    latest.replace(handle);
    use_effect_with((), move |()| {
        let options = EventListenerOptions::enable_prevent_default();
        let listener = EventListener::new_with_options(&document(), "keydown", options, move |event| {
            let handle = latest.borrow().clone();
            if free_key(event.unchecked_ref()).is_some_and(|key| handle.emit(key)) {
                event.prevent_default();
            }
        });
        move || drop(listener)
    });
}

fn free_key(event: &KeyboardEvent) -> Option<String> {
    let key = event.key().to_ascii_uppercase();
    let claimants = if key == "ENTER" { "dialog, textarea, button, a" } else { "dialog, textarea" };
    let claimed =
        event.target_dyn_into::<Element>().and_then(|target| target.closest(claimants).ok()?).is_some();
    let held = event.repeat() && !matches!(key.as_str(), "ARROWLEFT" | "ARROWRIGHT");
    (!(claimed || held || event.ctrl_key() || event.meta_key() || event.alt_key())).then_some(key)
}
