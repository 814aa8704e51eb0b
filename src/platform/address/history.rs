//! The browser's history: rewrites at a rate that Safari allows, and a Back that closes a dialog.
//!
//! Opening a dialog adds a spare entry above the page's own. Back then falls from the spare to the page's
//! entry, and closes the dialog. A dialog that closes in another way leaves the spare, since removing it is
//! asynchronous and would race with whatever the dialog set off. The next Back then goes on for one more step.

use std::cell::RefCell;
use std::mem::replace;

use gloo::events::EventListener;
use gloo::timers::callback::Timeout;
use gloo::utils::{history, window};
use wasm_bindgen::JsValue;
use yew::Callback;

/// The `history.state` of a spare entry, and of the entry below it.
const SPARE: &str = "spare";
const BELOW_SPARE: &str = "below spare";

/// Safari refuses more than 100 changes in 10 s, and older versions in 30 s.
const REWRITE_MS: u32 = 500;
const REWRITES_AT_ONCE: u32 = 30;

#[derive(Default)]
struct State {
    /// The hash as it was last read or written here.
    known: String,
    /// A rewrite that waits for its turn.
    waiting: Option<String>,
    /// The rewrites that count against the allowance. A timer forgives one at a time.
    recent: u32,
    on_spare: bool,
    /// What closes each open dialog, the topmost last.
    dialogs: Vec<Callback<()>>,
}

thread_local! {
    static STATE: RefCell<State> = RefCell::default();
}

fn shown() -> String {
    window().location().hash().unwrap_or_default()
}

fn entry_is(kind: &str) -> bool {
    history().state().is_ok_and(|state| state == kind)
}

/// The hash, with any rewrite that still waits.
pub(super) fn hash() -> String {
    let shown = shown();
    STATE.with_borrow(|state| state.waiting.clone().filter(|_| state.known == shown)).unwrap_or(shown)
}

pub(super) fn rewrite(hash: String) {
    STATE.with_borrow_mut(|state| {
        state.waiting = Some(hash);
        state.write();
    });
}

impl State {
    fn write(&mut self) {
        // A link may have been followed, which the page has not yet heard of.
        self.waiting.take_if(|hash| *hash == self.known || self.known != shown());
        if self.waiting.is_none() || self.recent == REWRITES_AT_ONCE {
            return;
        }
        let entry = history().state().unwrap_or_default();
        if history().replace_state_with_url(&entry, "", self.waiting.as_deref()).is_ok() {
            (self.known, self.waiting) = (shown(), None);
        }
        self.recent += 1;
        if self.recent == 1 {
            forgive_later();
        }
    }

    fn add_spare(&mut self) {
        if !entry_is(SPARE) {
            let _ = history().replace_state(&BELOW_SPARE.into(), "");
            self.on_spare = history().push_state(&SPARE.into(), "").is_ok();
        }
    }
}

fn forgive_later() {
    let forgive = |state: &mut State| {
        state.recent -= 1;
        if state.recent > 0 {
            forgive_later();
        }
        state.write();
    };
    Timeout::new(REWRITE_MS, move || STATE.with_borrow_mut(forgive)).forget();
}

/// Calls `opened` whenever another address is opened, until the result is dropped.
pub fn watch(opened: impl Fn() + 'static) -> [EventListener; 2] {
    STATE.with_borrow_mut(|state| (state.known, state.on_spare) = (shown(), entry_is(SPARE)));
    [
        EventListener::new(&window(), "popstate", move |_| {
            let was_on_spare = STATE.with_borrow_mut(|state| replace(&mut state.on_spare, entry_is(SPARE)));
            if was_on_spare && entry_is(BELOW_SPARE) {
                leave_spare();
            }
        }),
        EventListener::new(&window(), "hashchange", move |_| {
            if STATE.with_borrow_mut(|state| replace(&mut state.known, shown())) != shown() {
                STATE.with_borrow_mut(|state| state.waiting = None);
                opened();
            }
        }),
    ]
}

fn leave_spare() {
    let topmost = STATE.with_borrow_mut(|state| {
        // The query may have changed since the spare was added.
        let url = if state.known.is_empty() { "#" } else { &state.known };
        let _ = history().replace_state_with_url(&JsValue::from(BELOW_SPARE), "", Some(url));
        if state.dialogs.len() > 1 {
            state.add_spare();
        }
        state.dialogs.last().cloned()
    });
    match topmost {
        Some(close) => close.emit(()),
        None => drop(history().back()),
    }
}

/// Makes Back call `close` in place of leaving the page, until the function returned is called.
pub fn catch_back(close: Callback<()>) -> impl FnOnce() {
    STATE.with_borrow_mut(|state| {
        state.dialogs.push(close.clone());
        state.add_spare();
    });
    move || STATE.with_borrow_mut(|state| state.dialogs.retain(|other| *other != close))
}
