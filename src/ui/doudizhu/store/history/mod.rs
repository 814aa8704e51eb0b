//! The finished games: a record each in the log, and all of them in memory.
//!
//! A game that ends goes at once into memory and into an outbox in local storage, which outlasts a closed
//! page, and from there into the log. Scores, ranks and statistics are all worked out from these games.

mod digest;
mod entry;
mod facts;
mod games;
mod sync;
#[cfg(test)]
pub(crate) mod tests;

use std::cell::RefCell;
use std::rc::Rc;

pub use entry::{Aids, Entry, Marks, Mistake, Occasion, Round};
pub use facts::{Facts, deal_id};
pub use games::{Added, History, Played};
use sync::Outbox;
pub use sync::refresh;
use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use crate::platform::storage::encode;

thread_local! {
    /// `None` until it has been read.
    static HISTORY: RefCell<Option<Rc<History>>> = const { RefCell::new(None) };
    static READERS: RefCell<Vec<Rc<UseForceUpdateHandle>>> = const { RefCell::new(Vec::new()) };
}

/// The history, once it has been read.
pub fn current() -> Option<Rc<History>> {
    HISTORY.with_borrow(Clone::clone)
}

/// The same for a component, which is drawn again whenever this tab or another changes it.
#[hook]
pub fn use_history() -> Option<Rc<History>> {
    let redraw = use_force_update();
    use_effect_with((), move |()| {
        let reader = Rc::new(redraw);
        READERS.with_borrow_mut(|readers| readers.push(reader.clone()));
        spawn_local(refresh());
        move || READERS.with_borrow_mut(|readers| readers.retain(|other| !Rc::ptr_eq(other, &reader)))
    });
    current()
}

/// Adds a game that has just ended. Adding it again changes nothing.
pub fn keep(entry: Entry) {
    let history = current();
    if history.as_ref().is_none_or(|history| history.find(&entry.game, entry.seat).is_none()) {
        let now = js_sys::Date::now() as u64;
        let order = history.map_or(0, |history| history.next_order(now));
        amend(Entry { ended: u32::try_from(now / 1000).unwrap_or(u32::MAX), order, ..entry });
    }
}

/// Merges what has been learnt about a game, such as its marks, into the stored copy.
pub fn amend(entry: Entry) {
    let text = encode(&entry);
    Outbox::post(vec![text.clone()]);
    if current().is_some() {
        edit(|history| history.add(vec![text]));
    }
    spawn_local(refresh());
}

/// Merges the games of a backup. Those that the log refuses wait in the outbox.
pub async fn import(texts: Vec<String>) -> Added {
    refresh().await;
    let added = edit(|history| history.add(texts));
    refresh().await;
    let history = current().unwrap_or_default();
    Outbox::post(history.unwritten().into_iter().map(|(_, text)| text.to_owned()).collect());
    added
}

fn edit<T>(change: impl FnOnce(&mut History) -> T) -> T {
    let mut history = current().as_deref().cloned().unwrap_or_default();
    let result = change(&mut history);
    HISTORY.set(Some(Rc::new(history)));
    READERS.with_borrow(Clone::clone).iter().for_each(|reader| reader.force_update());
    result
}
