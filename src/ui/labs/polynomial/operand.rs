//! The fields of A and B, and the keys that a phone's keyboard hides.

use std::rc::Rc;

use web_sys::HtmlTextAreaElement;
use yew::prelude::*;

use super::text::use_text;
use crate::ui::kit::widgets::Fault;
use crate::ui::labs::frame::{SourceField, filtered};

const KEYS: [&str; 6] = ["x", "^", "²", "+", "-", "/"];

#[derive(PartialEq, Properties)]
pub struct Props {
    pub values: [Rc<str>; 2],
    pub faults: [Option<Fault>; 2],
    pub previews: [Html; 2],
    pub oninput: Callback<[Rc<str>; 2]>,
}

#[component]
pub fn Operands(props: &Props) -> Html {
    let text = use_text();
    let nodes = [use_node_ref(), use_node_ref()];
    let focused = use_state(|| 0);
    let edit = |index: usize| {
        let values = props.values.clone();
        props.oninput.reform(move |value| {
            let mut values = values.clone();
            values[index] = value;
            values
        })
    };
    let field = |index: usize, label: &'static str| {
        let focused = focused.setter();
        html! {
            <div class="polynomial-operand" onfocusin={move |_| focused.set(index)}>
                <SourceField {label} value={Rc::clone(&props.values[index])} oninput={edit(index)}
                    fault={props.faults[index].clone()} placeholder="3x^4 - 2x + 5" node={&nodes[index]} />
                { props.previews[index].clone() }
            </div>
        }
    };
    let key = |key: &'static str| {
        let node = nodes[*focused].clone();
        let onclick = filtered(&edit(*focused), move |_| insert(&node.cast()?, key));
        // Keeps the focus in the field, and so the keyboard open.
        let onmousedown = |event: MouseEvent| event.prevent_default();
        html! { <button type="button" {onclick} {onmousedown}>{ key }</button> }
    };
    html! {
        <>
            { field(0, text.operand_a()) }
            <div class="polynomial-keys" role="group" aria-label={text.keys()}>{ for KEYS.map(key) }</div>
            { field(1, text.operand_b()) }
        </>
    }
}

/// Types `key` at the caret, and returns the field's new text.
fn insert(field: &HtmlTextAreaElement, key: &str) -> Option<Rc<str>> {
    let (start, end) = (field.selection_start().ok()??, field.selection_end().ok()??);
    field.set_range_text_with_start_and_end_and_mode(key, start, end, "end").ok()?;
    field.focus().ok()?;
    Some(field.value().into())
}
