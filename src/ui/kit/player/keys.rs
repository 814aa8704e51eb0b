//! The player's keys, which work anywhere on the page that does not need them itself.

use gloo::events::{EventListener, EventListenerOptions};
use gloo::utils::document;
use wasm_bindgen::JsCast;
use web_sys::Element;
use yew::prelude::*;

use super::playback::Command;

#[hook]
pub fn use_keys(send: &Callback<Command>) {
    let latest = use_mut_ref(Callback::noop);
    latest.replace(send.clone());
    use_effect_with((), move |()| {
        let options = EventListenerOptions::enable_prevent_default();
        let listener = EventListener::new_with_options(&document(), "keydown", options, move |event| {
            if let Some(command) = event.dyn_ref().and_then(command) {
                event.prevent_default();
                let send = latest.borrow().clone();
                send.emit(command);
            }
        });
        move || drop(listener)
    });
}

fn command(event: &KeyboardEvent) -> Option<Command> {
    let target: Element = event.target_dyn_into()?;
    let within = |selector| matches!(target.closest(selector), Ok(Some(_)));
    let modified = event.alt_key() || event.ctrl_key() || event.meta_key() || event.shift_key();
    if modified || event.default_prevented() || within("dialog, textarea, select, input:not(.player-range)") {
        return None;
    }
    match event.key().as_str() {
        " " if !within("button, summary") => Some(Command::Toggle),
        "ArrowRight" => Some(Command::Forward),
        "ArrowLeft" => Some(Command::Back),
        "Home" => Some(Command::Seek(0)),
        "End" => Some(Command::Seek(usize::MAX)),
        _ => None,
    }
}
