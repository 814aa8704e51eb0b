//! The header and body around a page.

use gloo::utils::document;
use yew::prelude::*;

use super::settings::SettingsRows;
use super::{Dialog, Icon, icon_button};
use crate::platform::address;
use crate::ui::kit::language::Language;
use crate::ui::kit::route::Route;
use crate::ui::kit::text::{Text, use_text};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub title: AttrValue,
    /// Where the back arrow leads if the player came straight here.
    #[prop_or_default]
    pub back: Route,
    /// Icon buttons for the header.
    #[prop_or_default]
    pub actions: Html,
    /// Felt that fills the screen, instead of a column of paper that scrolls.
    #[prop_or_default]
    pub felt: bool,
    /// For the `<main>` element.
    #[prop_or_default]
    pub class: Classes,
    #[prop_or_default]
    pub children: Html,
}

#[component]
pub fn Frame(props: &Props) -> Html {
    let text = use_text();
    use_title(&props.title);
    html! {
        <div class={classes!("frame", if props.felt { "frame-felt felt" } else { "frame-paper paper" })}>
            <header class="frame-header on-dark">
                { back_link(&props.back, text.0) }
                <h1>{ &props.title }</h1>
                { props.actions.clone() }
                <SettingsButton />
            </header>
            <main class={classes!("frame-main", props.class.clone())}>{ props.children.clone() }</main>
        </div>
    }
}

/// Names the browser's tab after the page.
#[hook]
pub fn use_title(title: &str) {
    let text = use_text();
    let title = format!("{title} · {}", text.site());
    use_effect_with(title, |title| document().set_title(title));
}

pub fn back_link(to: &Route, language: Language) -> Html {
    back_to(to.href(), language)
}

/// The back arrow. It leads where the phone's Back does, or to `parent` if that would be out of the site.
pub fn back_to(parent: String, language: Language) -> Html {
    let label = Text(language).back();
    let href = address::previous().unwrap_or(parent);
    let onclick = leaving_for(href.clone());
    html! { <a class="icon-button" {href} {onclick} aria-label={label} title={label}>{ Icon::Back.view() }</a> }
}

/// The `onclick` of a link after which Back should not return to the present page.
pub fn leaving_for(href: String) -> Callback<MouseEvent> {
    Callback::from(move |click: MouseEvent| {
        let opens_another_window = click.ctrl_key() || click.meta_key() || click.shift_key();
        if !opens_another_window {
            click.prevent_default();
            address::leave_for(&href);
        }
    })
}

#[derive(PartialEq, Properties)]
pub struct SettingsProps {
    /// A page's help, shown above the settings.
    #[prop_or_default]
    pub children: Html,
}

/// A button that opens the settings.
#[component]
pub fn SettingsButton(props: &SettingsProps) -> Html {
    let text = use_text();
    let open = use_state(|| false);
    let set_open = Callback::from({
        let open = open.setter();
        move |wanted| open.set(wanted)
    });
    html! {
        <>
            { icon_button(Icon::Settings, text.settings(), Some(set_open.reform(|_| true))) }
            if *open {
                <SettingsDialog onclose={set_open.reform(|()| false)}>{ props.children.clone() }</SettingsDialog>
            }
        </>
    }
}

#[derive(PartialEq, Properties)]
pub struct SettingsDialogProps {
    pub onclose: Callback<()>,
    #[prop_or_default]
    pub children: Html,
}

#[component]
pub fn SettingsDialog(props: &SettingsDialogProps) -> Html {
    let text = use_text();
    html! {
        <Dialog title={text.settings()} onclose={&props.onclose}>
            <div class="rows">{ props.children.clone() }<SettingsRows /></div>
        </Dialog>
    }
}
