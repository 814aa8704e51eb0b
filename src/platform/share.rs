//! The clipboard and the share sheet. Both work only in answer to a tap or a key.

use gloo::utils::{body, document, window};
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::{DomException, HtmlDocument, HtmlElement, HtmlTextAreaElement, ShareData};

use super::navigator_has;

/// What became of a text or a link.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// The share sheet opened, and the user sent or dismissed it.
    Offered,
    Copied,
    Refused,
}

pub async fn copy(text: &str) -> Outcome {
    let written = navigator_has("clipboard")
        && JsFuture::from(window().navigator().clipboard().write_text(text)).await.is_ok();
    if written || copy_selection(text) == Some(true) { Outcome::Copied } else { Outcome::Refused }
}

/// Opens the share sheet where there is one, and otherwise copies the link.
pub async fn share(title: &str, link: &str) -> Outcome {
    if navigator_has("share") {
        let data = ShareData::new();
        data.set_title(title);
        data.set_url(link);
        let refusal = JsFuture::from(window().navigator().share_with_data(&data)).await.err();
        if refusal.is_none_or(|error| error.unchecked_into::<DomException>().name() == "AbortError") {
            return Outcome::Offered;
        }
    }
    copy(link).await
}

/// Copies through a selected field, since plain HTTP and in-app browsers have no clipboard API.
fn copy_selection(text: &str) -> Option<bool> {
    let document: HtmlDocument = document().unchecked_into();
    let focused = document.active_element();
    let field: HtmlTextAreaElement = document.create_element("textarea").ok()?.unchecked_into();
    field.set_class_name("visually-hidden");
    field.set_read_only(true);
    field.set_value(text);
    // Nothing outside an open dialog can be selected.
    let parent = document.query_selector("dialog[open]").ok()?.unwrap_or_else(|| body().into());
    parent.append_child(&field).ok()?;
    field.select();
    let copied = document.exec_command("copy").ok();
    field.remove();
    if let Some(focused) = focused {
        let _ = focused.unchecked_into::<HtmlElement>().focus();
    }
    copied
}
