//! The player's options and profile, for a component. Each follows every change, whoever makes it.

use gloo::utils::document_element;
use yew::prelude::*;

use crate::core::doudizhu::player::{Options, Persona};
use crate::platform::storage::{self, Document};
use crate::ui::kit::preferences::use_chooser;

/// The options in force, and the means to change them.
#[derive(Clone, PartialEq)]
pub struct OptionsHandle(Options);

impl std::ops::Deref for OptionsHandle {
    type Target = Options;
    fn deref(&self) -> &Options {
        &self.0
    }
}

impl OptionsHandle {
    /// A callback that applies `change` and stores the result.
    pub fn callback<T: 'static>(&self, change: fn(&mut Options, T)) -> Callback<T> {
        let shown = **self;
        Callback::from(move |value| {
            let mut options = storage::load().unwrap_or(shown);
            change(&mut options, value);
            storage::save(&options);
            storage::announce(Options::NAME);
        })
    }
}

#[hook]
fn use_document<D>(load: fn() -> D) -> D
where
    D: Document + Clone + PartialEq + 'static,
{
    let document = use_state_eq(load);
    let shown = document.setter();
    use_effect_with((), move |()| {
        let watcher = storage::watch::<D>(move || shown.set(load()));
        move || drop(watcher)
    });
    D::clone(&document)
}

pub fn persona() -> Persona {
    storage::with_documents(Persona::migrate);
    storage::load_or_default()
}

pub fn edit_persona(change: impl FnOnce(&mut Persona)) {
    let mut persona = persona();
    change(&mut persona);
    storage::save(&persona);
    storage::announce(Persona::NAME);
}

/// It also dresses the page: styles select on the looks, as attributes of `<html>`.
#[hook]
pub fn use_persona() -> Persona {
    let persona = use_document(persona);
    for (name, look) in ["data-felt", "data-back", "data-outfit"].into_iter().zip(persona.looks) {
        let (root, look) = (document_element(), look.to_string());
        if root.get_attribute(name).as_ref() != Some(&look) {
            let _ = root.set_attribute(name, &look);
        }
    }
    persona
}

#[hook]
pub fn use_options() -> OptionsHandle {
    let options = OptionsHandle(use_document(storage::load_or_default));
    let silence = use_chooser().callback(|choices, ()| choices.sounds.voices = false);
    let forget = options.callback(|options, ()| options.voice = true);
    use_effect_with(options.voice, move |&voice| {
        if !voice {
            silence.emit(());
            forget.emit(());
        }
    });
    options
}
