//! The player's options, for a component.

use yew::prelude::*;

use crate::core::doudizhu::player::Options;
use crate::platform::storage;
use crate::ui::kit::preferences::use_chooser;

/// The options in force, and the means to change them.
#[derive(Clone, PartialEq)]
pub struct OptionsHandle(UseStateHandle<Options>);

impl std::ops::Deref for OptionsHandle {
    type Target = Options;
    fn deref(&self) -> &Options {
        &self.0
    }
}

impl OptionsHandle {
    /// A callback that applies `change` and stores the result.
    pub fn callback<T: 'static>(&self, change: fn(&mut Options, T)) -> Callback<T> {
        let state = self.0.clone();
        Callback::from(move |value| {
            let mut options = storage::load().unwrap_or(*state);
            change(&mut options, value);
            storage::save(&options);
            state.set(options);
        })
    }
}

#[hook]
pub fn use_options() -> OptionsHandle {
    let options = OptionsHandle(use_state(storage::load_or_default));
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
