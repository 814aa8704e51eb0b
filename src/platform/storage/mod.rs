//! Documents in local storage.
//!
//! Nothing here fails. What cannot be stored is kept in memory for the visit, and the [`Trouble`] goes
//! to one listener, which tells the user.

mod backup;
mod document;
mod shelf;
#[cfg(test)]
mod tests;

use std::cell::RefCell;
use std::sync::Once;

pub use backup::{Backup, Imported, Kind};
pub use document::{Document, Unreadable, decode, encode};
use gloo::events::EventListener;
use gloo::utils::window;
use js_sys::Reflect;
use serde_wasm_bindgen::{from_value, to_value};
pub use shelf::{Backend, Shelf, Trouble};
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{Storage, StorageEvent};
use yew::Callback;

thread_local! {
    static SHELF: RefCell<Shelf<Storage>> = RefCell::new(Shelf::new(window().local_storage().ok().flatten()));
    static LISTENER: RefCell<Option<Callback<Trouble>>> = const { RefCell::new(None) };
}

impl Backend for Storage {
    fn read(&self, key: &str) -> Option<String> {
        self.get_item(key).ok().flatten()
    }

    fn write(&mut self, key: &str, text: Option<&str>) -> bool {
        text.map_or_else(|| self.remove_item(key), |text| self.set_item(key, text)).is_ok()
    }
}

fn with_shelf<T>(action: impl FnOnce(&mut Shelf<Storage>) -> T) -> T {
    // What storage would not take is kept on the window, where both of the site's programs find it.
    let key = &"paizhuoUnsaved".into();
    let result = SHELF.with_borrow_mut(|shelf| {
        shelf.unsaved = from_value(Reflect::get(&window(), key).unwrap_or_default()).unwrap_or_default();
        let result = action(shelf);
        let _ = Reflect::set(&window(), key, &to_value(&shelf.unsaved).unwrap_or_default());
        result
    });
    announce_troubles();
    result
}

fn announce_troubles() {
    if let Some(listener) = LISTENER.with_borrow(Clone::clone) {
        SHELF.with_borrow_mut(Shelf::take_troubles).into_iter().for_each(|trouble| listener.emit(trouble));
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

/// The text of a file that holds everything stored.
pub fn export(kinds: &[Kind<Storage>]) -> String {
    with_shelf(|shelf| encode(&Backup::of(shelf, kinds)))
}

/// Joins the documents of an exported file to the stored ones.
pub fn import(text: &str, kinds: &[Kind<Storage>]) -> Result<Imported, Unreadable> {
    with_shelf(|shelf| Ok(Backup::read(text)?.merge_into(shelf, kinds)))
}

pub fn remove<D: Document>() {
    with_shelf(|shelf| shelf.save::<D>(None));
}

/// Calls back whenever another tab changes the document, until the result is dropped.
pub fn watch<D: Document>(changed: impl Fn() + 'static) -> EventListener {
    let key = shelf::key(D::NAME);
    EventListener::new(&window(), "storage", move |event| {
        if event.unchecked_ref::<StorageEvent>().key().is_none_or(|touched| touched == key) {
            changed();
        }
    })
}

/// Reports each kind of trouble once a visit, including any met so far.
pub fn on_trouble(listener: Callback<Trouble>) {
    LISTENER.set(Some(listener));
    announce_troubles();
}
