//! Saving and opening files.

use gloo::file::{Blob, ObjectUrl};
use gloo::timers::callback::Timeout;
use gloo::utils::document;
use js_sys::Promise;
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{File, HtmlAnchorElement};

use super::worker::Worker;
use crate::worker::Host;
use crate::worker::files::ReadText;

/// How long the browser may take to start a download, as when it first asks the user.
const DOWNLOAD_WAIT_MS: u32 = 60_000;

/// Hands text or bytes to the browser to save as `name`.
pub fn download(name: &str, content: impl AsRef<[u8]>) {
    let Ok(link) = document().create_element("a") else { return };
    let link: HtmlAnchorElement = link.unchecked_into();
    let url = ObjectUrl::from(Blob::new_with_options(content.as_ref(), Some("application/octet-stream")));
    link.set_href(&url);
    link.set_download(name);
    link.click();
    Timeout::new(DOWNLOAD_WAIT_MS, move || drop(url)).forget();
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ReadError {
    TooLarge,
    Unreadable,
}

/// The text of a picked file, in whatever encoding. A file over `max_bytes` is refused unread.
pub async fn read(file: File, max_bytes: usize) -> Result<String, ReadError> {
    if file.size() > max_bytes as f64 {
        return Err(ReadError::TooLarge);
    }
    let (worker, job) = (Worker::new(Host::Files), ReadText(file));
    let text = Promise::new(&mut |resolve, _| {
        worker.run(&job, drop, move |text| _ = resolve.call1(&JsValue::NULL, &text.ok().flatten().into()));
    });
    JsFuture::from(text).await.ok().and_then(|text| text.as_string()).ok_or(ReadError::Unreadable)
}
