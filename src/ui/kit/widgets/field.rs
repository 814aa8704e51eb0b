//! A text field that shows where its text is wrong.

use std::ops::Range;
use std::sync::atomic::{AtomicU32, Ordering};

use web_sys::HtmlTextAreaElement;
use yew::prelude::*;

use super::Icon;
use crate::core::typed::Place;
use crate::ui::kit::text::{Text, use_text};

/// How many characters are quoted on each side of a fault.
const CONTEXT_CHARS: usize = 14;

/// What is wrong with a text, in words, and where.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fault {
    pub message: String,
    pub place: Option<Place>,
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub label: AttrValue,
    pub value: AttrValue,
    pub oninput: Callback<String>,
    #[prop_or_default]
    pub fault: Option<Fault>,
    /// Shown below the field while there is no fault.
    #[prop_or_default]
    pub hint: AttrValue,
    #[prop_or_default]
    pub placeholder: AttrValue,
    #[prop_or(1)]
    pub rows: u32,
    /// Refers to the `<textarea>`.
    #[prop_or_default]
    pub node: NodeRef,
}

#[component]
pub fn TextField(props: &Props) -> Html {
    static FIELDS: AtomicU32 = AtomicU32::new(0);
    let text = use_text();
    let number = *use_memo((), |()| FIELDS.fetch_add(1, Ordering::Relaxed));
    let (id, note) = (format!("field-{number}"), format!("field-note-{number}"));
    let oninput = props
        .oninput
        .reform(|event: InputEvent| event.target_unchecked_into::<HtmlTextAreaElement>().value());
    html! {
        <div class="field">
            <label for={id.clone()}>{ &props.label }</label>
            <textarea ref={&props.node} {id} value={&props.value} rows={props.rows.to_string()}
                placeholder={&props.placeholder} spellcheck="false" autocapitalize="off" autocomplete="off"
                aria-invalid={props.fault.is_some().to_string()} aria-describedby={note.clone()} {oninput} />
            <div id={note} class="field-note" aria-live="polite">
                if let Some(fault) = &props.fault {
                    <p class="field-fault">{ Icon::Warning.view() }{ &fault.message }</p>
                    { fault.place.as_ref().map(|place| pointer(props, place, text)) }
                } else {
                    { &props.hint }
                }
            </div>
        </div>
    }
}

/// Quotes the text around a fault, on a button that selects it in the field.
fn pointer(props: &Props, place: &Place, text: Text) -> Html {
    let (before, after) = surroundings(&props.value, &place.bytes).unwrap_or_default();
    let (node, value, bytes) = (props.node.clone(), props.value.clone(), place.bytes.clone());
    let onclick = move |_| {
        let Some(field) = node.cast::<HtmlTextAreaElement>() else { return };
        let _ = field.set_selection_range(caret(&value, bytes.start), caret(&value, bytes.end));
        let _ = field.focus();
    };
    html! {
        <button type="button" class="field-place" {onclick}>
            <span>{ text.place(place.line, place.column) }</span>
            <code>{ before }<mark>{ &place.excerpt }</mark>{ after }</code>
        </button>
    }
}

/// A little of the same line before and after `bytes`, if they still lie in `text`.
fn surroundings(text: &str, bytes: &Range<usize>) -> Option<(String, String)> {
    let on_line = |c: &char| !matches!(c, '\n' | '\r');
    let before: Vec<char> =
        text.get(..bytes.start)?.chars().rev().take(CONTEXT_CHARS).take_while(on_line).collect();
    let after = text.get(bytes.end..)?.chars().take(CONTEXT_CHARS).take_while(on_line);
    Some((before.into_iter().rev().collect(), after.collect()))
}

/// A byte offset as a field counts it: in UTF-16 units, with one unit to a line break.
fn caret(text: &str, offset: usize) -> u32 {
    let before = text.get(..offset).unwrap_or(text);
    (before.encode_utf16().count() - before.matches("\r\n").count()) as u32
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn quotes_only_the_faulty_line() {
        assert_eq!(surroundings("1 2\r\n王 Z 4\n5", &(9..10)), Some(("王 ".into(), " 4".into())));
        assert_eq!(surroundings("王", &(1..2)), None);
    }

    #[test]
    fn counts_as_a_field_does() {
        assert_eq!(caret("1\r\n王🂡Z", 10), 5);
    }
}
