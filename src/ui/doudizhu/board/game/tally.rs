//! The settlement's total, which climbs as its items appear.

use gloo::timers::callback::Timeout;
use yew::prelude::*;

use crate::platform::audio::Sound;
use crate::ui::kit::cards::use_sound;
use crate::ui::kit::preferences::use_preferences;

/// The time between two items, as in `settlement.css`.
const ITEM_MS: f64 = 260.0;

#[derive(PartialEq, Properties)]
pub struct Props {
    /// The total after each item. There is at least one.
    pub running: Vec<i64>,
}

#[component]
pub fn Tally(Props { running }: &Props) -> Html {
    let (play, preferences) = (use_sound(), use_preferences());
    let counted = use_state_eq(|| 0);
    let last = running.len() - 1;
    let item = if preferences.reduced_motion { last } else { last.min(*counted) };
    use_effect_with((item, last), move |_| {
        let count = move || {
            play.emit(Sound::Count(item as u8));
            counted.set(item + 1);
        };
        let timer = (item < last).then(|| Timeout::new((ITEM_MS * preferences.speed.pace()) as u32, count));
        move || drop(timer)
    });
    html! { <b key={item}>{ format!("×{}", running[item]) }</b> }
}
