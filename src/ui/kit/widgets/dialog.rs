use web_sys::HtmlDialogElement;
use yew::prelude::*;

use super::{Icon, Toasts, icon_button};
use crate::platform::address;
use crate::ui::kit::text::use_text;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub title: AttrValue,
    /// The user asks to leave, by the close button, Escape, Back or a tap outside.
    pub onclose: Callback<()>,
    #[prop_or_default]
    pub class: Classes,
    #[prop_or_default]
    pub children: Html,
}

/// A modal sheet of paper, open for as long as it is rendered.
#[component]
pub fn Dialog(props: &Props) -> Html {
    let text = use_text();
    let node = use_node_ref();
    use_effect_with(node.clone(), |node| {
        let opener = gloo::utils::document().active_element();
        node.cast::<HtmlDialogElement>().map(|dialog| dialog.show_modal());
        move || {
            opener.map(|opener| wasm_bindgen::JsCast::unchecked_into::<web_sys::HtmlElement>(opener).focus());
        }
    });
    let latest = use_mut_ref(Callback::noop);
    latest.replace(props.onclose.clone());
    use_effect_with((), |()| {
        address::catch_back(Callback::from(move |()| {
            let onclose = latest.borrow().clone();
            onclose.emit(());
        }))
    });
    let close = props.onclose.reform(|_: MouseEvent| ());
    let onclose = props.onclose.reform(|_| ());
    html! {
        <dialog ref={node} class={classes!("dialog", props.class.clone())} aria-label={&props.title} {onclose}>
            <div class="dialog-backdrop" onclick={&close} />
            <div class="dialog-sheet paper">
                <header class="dialog-header">
                    <h2>{ &props.title }</h2>
                    { icon_button(Icon::Close, text.close(), Some(close)) }
                </header>
                <div class="dialog-body" tabindex="0">{ props.children.clone() }</div>
            </div>
            <Toasts />
        </dialog>
    }
}
