//! Asking before a step that would lose work.

use std::cell::RefCell;

use yew::prelude::*;

use super::{Button, Dialog, Look};
use crate::ui::kit::text::use_text;

#[derive(Clone, PartialEq)]
pub struct Question {
    pub title: AttrValue,
    /// What would be lost.
    pub detail: AttrValue,
    /// The label of the button that goes ahead. It names the step, as "Give up and deal" does.
    pub action: AttrValue,
}

type Asked = Option<(Question, Callback<()>)>;

thread_local! {
    static HOST: RefCell<Option<UseStateSetter<Asked>>> = const { RefCell::new(None) };
}

/// Asks in a dialog, and calls `proceed` only if the user agrees.
pub fn ask(question: Question, proceed: impl Fn() + 'static) {
    if let Some(host) = HOST.with_borrow(Clone::clone) {
        host.set(Some((question, Callback::from(move |()| proceed()))));
    }
}

/// Where questions appear.
#[component]
pub fn Questions() -> Html {
    let text = use_text();
    let asked = use_state(|| Asked::None);
    use_memo((), |()| HOST.set(Some(asked.setter())));
    let Some((Question { title, detail, action }, proceed)) = Asked::clone(&asked) else { return html!() };
    let close = Callback::from(move |()| asked.set(None));
    let agree = close.reform(move |_| proceed.emit(()));
    html! {
        <Dialog {title} class="question" onclose={&close}>
            <p>{ detail }</p>
            <div class="cluster">
                <Button label={text.cancel()} onclick={close.reform(|_| ())} />
                <Button label={action} look={Look::Primary} onclick={agree} />
            </div>
        </Dialog>
    }
}
