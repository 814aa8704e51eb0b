//! A text field that takes input of any size.

use std::rc::Rc;

use wasm_bindgen::JsCast;
use web_sys::ClipboardEvent;
use yew::prelude::*;

use super::grouped;
use super::text::{Text, use_text};
use crate::ui::kit::widgets::{Fault, Icon, TextField, icon_button, warn};

/// A browser takes seconds to lay out much more than this in a `<textarea>`.
const MAX_EDITED_BYTES: usize = 50_000;
/// The largest file or paste.
pub const MAX_MEGABYTES: usize = 64;
const QUOTED_CHARS: usize = 80;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub label: &'static str,
    pub value: Rc<str>,
    pub oninput: Callback<Rc<str>>,
    #[prop_or_default]
    pub fault: Option<Fault>,
    #[prop_or_default]
    pub hint: AttrValue,
    #[prop_or_default]
    pub placeholder: &'static str,
    #[prop_or(1)]
    pub rows: u32,
    #[prop_or_default]
    pub node: NodeRef,
}

/// An ordinary field, until its text is too long to edit: then the text is held as an attachment.
#[component]
pub fn SourceField(props: &Props) -> Html {
    let text = use_text();
    if props.value.len() > MAX_EDITED_BYTES {
        let start: String = props.value.chars().take(QUOTED_CHARS).collect();
        let title = text.long_text(props.label, &grouped(props.value.len() / 1024));
        let note = match &props.fault {
            Some(Fault { message, place }) => html! {
                <span class="field-fault">
                    { place.as_ref().map(|place| text.at(place.line, place.column)) }{ message }
                </span>
            },
            None => html! { { &props.hint } },
        };
        let detail =
            html! { <><code>{ start }</code><div class="field-note" aria-live="polite">{ note }</div></> };
        return attachment(title, detail, props.oninput.reform(|()| "".into()), text);
    }
    let oninput = props.oninput.clone();
    let onpaste = move |event: Event| {
        let pasted = event
            .unchecked_ref::<ClipboardEvent>()
            .clipboard_data()
            .and_then(|data| data.get_data("text").ok());
        if let Some(pasted) = pasted.filter(|pasted| pasted.len() > MAX_EDITED_BYTES) {
            event.prevent_default();
            if pasted.len() > MAX_MEGABYTES << 20 {
                warn(text.paste_too_large(MAX_MEGABYTES));
            } else {
                oninput.emit(pasted.into());
            }
        }
    };
    html! {
        <div {onpaste}>
            <TextField label={props.label} value={Rc::clone(&props.value)} oninput={props.oninput.reform(Rc::from)}
                fault={props.fault.clone()} hint={&props.hint} placeholder={props.placeholder} rows={props.rows}
                node={&props.node} />
        </div>
    }
}

/// Stands for an input that is not shown in full.
pub fn attachment(title: String, detail: Html, onremove: Callback<()>, text: Text) -> Html {
    html! {
        <div class="lab-attachment">
            <div><strong>{ title }</strong>{ detail }</div>
            { icon_button(Icon::Close, text.remove(), Some(onremove.reform(drop))) }
        </div>
    }
}
