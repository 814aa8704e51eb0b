//! Documents in local storage, and a [`Log`] in IndexedDB.
//!
//! Saving a document never fails. What storage refuses is kept in memory and offered again until there
//! is room, and meanwhile one listener, which tells the user, knows the [`Trouble`].

mod backup;
mod document;
mod log;
mod shelf;
#[cfg(test)]
pub mod tests;

use std::cell::{Cell, RefCell};
use std::sync::Once;

pub use backup::{Backup, Imported, Kind};
pub use document::{Document, Unreadable, decode, encode};
use gloo::events::EventListener;
use gloo::timers::callback::Timeout;
use gloo::utils::window;
use js_sys::Reflect;
pub use log::{Log, Refused};
use serde_wasm_bindgen::{from_value, to_value};
pub use shelf::{Backend, Shelf, Trouble};
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{Storage, StorageEvent};
use yew::Callback;

/// How soon what was refused is offered again, in milliseconds.
pub const RETRY_MS: u32 = 2_000;

/// What the user should know.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum News {
    /// Something could not be read. Each kind is reported once a visit.
    Unread(Trouble),
    /// Why something is still only in memory, or that nothing is any longer.
    Unsaved(Option<Trouble>),
}

thread_local! {
    static SHELF: RefCell<Shelf<Storage>> = RefCell::new(Shelf::new(window().local_storage().ok().flatten()));
    static LISTENER: RefCell<Option<Callback<News>>> = const { RefCell::new(None) };
    static RETRYING: Cell<bool> = const { Cell::new(false) };
}

impl Backend for Storage {
    fn keys(&self) -> Vec<String> {
        (0..self.length().unwrap_or_default()).filter_map(|index| self.key(index).ok().flatten()).collect()
    }

    fn read(&self, key: &str) -> Option<String> {
        self.get_item(key).ok().flatten()
    }

    fn write(&mut self, key: &str, text: Option<&str>) -> bool {
        text.map_or_else(|| self.remove_item(key), |text| self.set_item(key, text)).is_ok()
    }
}

/// Works on local storage, and then sees to whatever is unsaved.
pub fn with_shelf<T>(action: impl FnOnce(&mut Shelf<Storage>) -> T) -> T {
    take_unsaved();
    let result = SHELF.with_borrow_mut(action);
    leave_unsaved();
    result
}

/// What storage would not take is kept on the window, where both of the site's programs find it.
const UNSAVED: &str = "paizhuoUnsaved";

fn take_unsaved() {
    let unsaved = from_value(Reflect::get(&window(), &UNSAVED.into()).unwrap_or_default());
    SHELF.with_borrow_mut(|shelf| shelf.unsaved = unsaved.unwrap_or_default());
}

fn leave_unsaved() {
    let (unsaved, hindrance) = SHELF.with_borrow(|shelf| (to_value(&shelf.unsaved), shelf.hindrance()));
    let _ = Reflect::set(&window(), &UNSAVED.into(), &unsaved.unwrap_or_default());
    if hindrance.is_some() && !RETRYING.replace(true) {
        let retry = || {
            RETRYING.set(false);
            with_shelf(Shelf::retry);
        };
        Timeout::new(RETRY_MS, retry).forget();
    }
    if let Some(listener) = LISTENER.with_borrow(Clone::clone) {
        let unread = SHELF.with_borrow_mut(Shelf::take_troubles).into_iter().map(News::Unread);
        unread.chain([News::Unsaved(hindrance)]).for_each(|news| listener.emit(news));
    }
}

pub fn load<D: Document>() -> Option<D> {
    with_shelf(Shelf::load)
}

/// Whether the document reached storage, and so will outlast the visit.
pub fn save<D: Document>(document: &D) -> bool {
    ask_to_persist();
    with_shelf(|shelf| shelf.save(Some(document)))
}

pub fn remove<D: Document>() {
    with_shelf(|shelf| shelf.save::<D>(None));
}

/// Asks the browser not to clear this site's storage when space runs low or the site goes unused.
fn ask_to_persist() {
    static ASKED: Once = Once::new();
    ASKED.call_once(|| {
        if super::navigator_has("storage")
            && let Ok(request) = window().navigator().storage().persist()
        {
            spawn_local(async { drop(JsFuture::from(request).await) });
        }
    });
}

/// Where the page runs on an iPhone or an iPad, whose two kinds of window keep separate storage.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AppleWindow {
    /// It refuses to make storage persistent, and may clear a site that goes unused for seven days.
    Browser,
    HomeScreen,
}

pub fn apple_window() -> Option<AppleWindow> {
    let standalone = Reflect::get(&window().navigator(), &"standalone".into()).ok()?.as_bool()?;
    Some(if standalone { AppleWindow::HomeScreen } else { AppleWindow::Browser })
}

/// Tells the user of an unreadable text that is no [`Document`] of this release.
pub fn report(trouble: Trouble) {
    with_shelf(|shelf| shelf.note(trouble));
}

/// Wakes the other tabs that watch `name`, as far as storage allows.
pub fn signal(name: &str) {
    let _ = with_shelf(|shelf| shelf.write(name, Some(&format!("{:016x}", super::random_seed()))));
}

/// Calls back whenever another tab changes the document, until the result is dropped.
pub fn watch<D: Document>(changed: impl Fn() + 'static) -> EventListener {
    watch_names(&[D::NAME], changed)
}

/// The same for whatever is stored under any of `names`.
pub fn watch_names(names: &[&str], changed: impl Fn() + 'static) -> EventListener {
    let keys: Vec<_> = names.iter().map(|name| shelf::key(name)).collect();
    EventListener::new(&window(), "storage", move |event| {
        if event.unchecked_ref::<StorageEvent>().key().is_none_or(|touched| keys.contains(&touched)) {
            changed();
        }
    })
}

/// Reports news from now on, beginning with how things stand.
pub fn listen(listener: Callback<News>) {
    LISTENER.set(Some(listener));
    with_shelf(|_| ());
}
