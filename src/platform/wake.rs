//! Keeps the screen from locking, where the browser can: over HTTPS, and from Safari 16.4.

use std::cell::RefCell;
use std::rc::{Rc, Weak};

use gloo::events::EventListener;
use gloo::utils::document;
use js_sys::Promise;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};

#[wasm_bindgen]
extern "C" {
    type Sentinel;

    /// It throws where there is no such thing.
    #[wasm_bindgen(catch, js_namespace = ["navigator", "wakeLock"])]
    fn request(kind: &str) -> Result<Promise, JsValue>;

    #[wasm_bindgen(method)]
    fn release(this: &Sentinel);
}

struct Lock(Sentinel);

impl Drop for Lock {
    fn drop(&mut self) {
        self.0.release();
    }
}

/// The screen stays on until this is dropped.
pub struct Awake {
    _lock: Rc<RefCell<Option<Lock>>>,
    _listener: EventListener,
}

/// A browser takes the lock away whenever the page is hidden, so it is asked for again each time.
pub fn keep_awake() -> Awake {
    let lock = Rc::default();
    let holder = Rc::downgrade(&lock);
    spawn_local(acquire(holder.clone()));
    let listener =
        EventListener::new(&document(), "visibilitychange", move |_| spawn_local(acquire(holder.clone())));
    Awake { _lock: lock, _listener: listener }
}

async fn acquire(holder: Weak<RefCell<Option<Lock>>>) {
    if let Ok(asked) = request("screen")
        && let Ok(granted) = JsFuture::from(asked).await
    {
        let lock = Lock(granted.unchecked_into());
        holder.upgrade().map(|holder| holder.replace(Some(lock)));
    }
}
