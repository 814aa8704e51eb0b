//! Today's date, for the pages that change with it.

use gloo::timers::callback::Interval;
use js_sys::Date;
use yew::prelude::*;

use crate::core::doudizhu::career::Day;

/// One timer set for midnight would be late after a phone has slept, or its clock has been changed.
const CHECK_MS: u32 = 1_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Today {
    /// Beijing's, so that everyone plays the same daily contest at once.
    pub contest: Day,
    /// On the player's own calendar, in days since 1970.
    pub local: u16,
}

impl Today {
    pub fn now() -> Self {
        let now = Date::new_0();
        let seconds = now.get_time() / 1000.0;
        let local_seconds = seconds - now.get_timezone_offset() * 60.0;
        Self { contest: Day::at(seconds as u64), local: (local_seconds / 86_400.0) as u16 }
    }
}

/// The component is drawn again when either day changes.
#[hook]
pub fn use_today() -> Today {
    let today = use_state_eq(Today::now);
    let setter = today.setter();
    use_effect_with((), move |()| {
        let timer = Interval::new(CHECK_MS, move || setter.set(Today::now()));
        move || drop(timer)
    });
    *today
}
