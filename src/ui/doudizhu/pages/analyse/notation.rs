//! The sheet as text, to copy out or to type in.

use yew::prelude::*;

use super::place;
use super::text::use_text;
use crate::core::doudizhu::analysis::Sheet;
use crate::ui::kit::widgets::{Button, CopyButton, Dialog, Fault, Look, TextField};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub sheet: Sheet,
    /// A link's text that could not be read.
    pub unread: Option<String>,
    pub onread: Callback<Sheet>,
    pub onclose: Callback<()>,
}

#[component]
pub fn Notation(Props { sheet, unread, onread, onclose }: &Props) -> Html {
    let text = use_text();
    let written = sheet.write(text.0);
    let typed = use_state(|| {
        let pending = unread.clone().filter(|_| written.is_empty()).unwrap_or_else(place::typed);
        if pending.is_empty() { written.clone() } else { pending }
    });
    let read = Sheet::read(&typed);
    let fault = read
        .as_ref()
        .err()
        .map(|misread| Fault { message: text.sheet().slip(misread), place: misread.place.clone() });
    let value = String::clone(&typed);
    let oninput = Callback::from(move |changed: String| {
        place::keep_typed(&changed);
        typed.set(changed);
    });
    let onclick = read.ok().map(|read| {
        let (onread, onclose, is_new) = (onread.clone(), onclose.clone(), read != *sheet);
        Callback::from(move |_| {
            place::keep_typed("");
            onclose.emit(());
            is_new.then(|| onread.emit(read.clone()));
        })
    });
    html! {
        <Dialog title={text.notation()} class="coach-dialog analyse-notation" {onclose}>
            <TextField label={text.notation_about()} {value} rows=9 placeholder={text.example()} {fault} {oninput} />
            <div class="review-buttons">
                if !written.is_empty() {
                    <CopyButton label={text.copy()} content={move |()| written.clone()} />
                }
                <Button label={text.read()} look={Look::Primary} disabled={onclick.is_none()} onclick={onclick.unwrap_or_default()} />
            </div>
        </Dialog>
    }
}
