//! Choices that outlast their panel, so that a change of tab resets nothing. They last for the visit.

use std::any::Any;
use std::cell::RefCell;
use std::collections::BTreeMap;

use yew::prelude::*;

use crate::ui::kit::player::{Player, use_player};

thread_local! {
    static KEPT: RefCell<BTreeMap<&'static str, Box<dyn Any>>> = RefCell::default();
}

pub fn keep<T: 'static>(key: &'static str, value: T) {
    KEPT.with_borrow_mut(|kept| kept.insert(key, Box::new(value)));
}

pub fn kept<T: Clone + 'static>(key: &str) -> Option<T> {
    KEPT.with_borrow(|kept| kept.get(key)?.downcast_ref().cloned())
}

/// A state that starts as it was last left under `key`, or else as `first`.
#[hook]
pub fn use_kept<T>(key: &'static str, first: T) -> UseStateHandle<T>
where
    T: Clone + 'static,
{
    let state = use_state(|| kept(key).unwrap_or(first));
    keep(key, T::clone(&state));
    state
}

/// A player that takes `subject` up at the step where it was left, or else at `first`.
#[hook]
pub fn use_kept_player<S>(key: &'static str, subject: S, first: usize, last: usize) -> Player
where
    S: Clone + PartialEq + 'static,
{
    let player = use_player(subject.clone(), last);
    let seeker = player.clone();
    use_effect_with(subject.clone(), move |subject| {
        let left = kept::<(S, usize)>(key).filter(|(kept, _)| kept == subject);
        seeker.seek(left.map_or(first, |(_, step)| step));
    });
    use_effect_with((subject, player.step()), move |place| {
        // A subject with no steps is still on its way.
        if last > 0 {
            keep(key, place.clone());
        }
    });
    player
}
