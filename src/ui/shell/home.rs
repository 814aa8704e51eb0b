//! What the home page needs a program for. The page itself is plain HTML, in `index.html`.

use gloo::events::EventListener;
use gloo::utils::document;
use web_sys::Element;
use yew::prelude::*;

use super::data::DataRow;
use super::text::use_text;
use crate::platform::offline::{self, Status};
use crate::ui::doudizhu::career::Strip;
use crate::ui::kit::language::Language;
use crate::ui::kit::preferences::use_chooser;
use crate::ui::kit::update::{UpdateOffer, use_offline_status};
use crate::ui::kit::widgets::{Icon, SettingsDialog};

#[component]
pub fn Page() -> Html {
    let text = use_text();
    let status = use_offline_status();
    let kept = matches!(status, Status::Kept | Status::UpdateReady);
    use_effect_with((), |()| offline::ask_if_kept());
    let choose = use_chooser().callback(|choices, language| choices.language = Some(language));
    let settings = use_state(|| false);
    use_effect_with(settings.setter(), |settings| {
        let settings = settings.clone();
        let listeners = [
            on_press("home-settings", move |_| settings.set(true)),
            on_press("home-language", move |button| {
                choose.emit(Language::closest_to(&button.get_attribute("value").unwrap_or_default()));
            }),
        ];
        move || drop(listeners)
    });
    html! {
        <>
            { fill("home-update", html! { <UpdateOffer /> }) }
            { fill("home-standing", html! { <Strip /> }) }
            if kept {
                { fill("home-kept", html! { <>{ Icon::Check.view() }{ " " }{ text.kept() }</> }) }
            }
            if *settings {
                <SettingsDialog onclose={move |()| settings.set(false)}><DataRow /></SettingsDialog>
            }
        </>
    }
}

/// Draws `content` in the home page's element `id`.
fn fill(id: &str, content: Html) -> Option<Html> {
    Some(create_portal(content, document().get_element_by_id(id)?))
}

/// Answers a button of the home page, also for a press that `scripts/home.js` noted before this program ran.
fn on_press(id: &str, act: impl Fn(&Element) + 'static) -> Option<EventListener> {
    let button = document().get_element_by_id(id)?;
    let pressed = button.clone();
    let answer = move || {
        let _ = pressed.remove_attribute("aria-busy");
        act(&pressed);
    };
    if button.has_attribute("aria-busy") {
        answer();
    }
    Some(EventListener::new(&button, "click", move |_| answer()))
}
