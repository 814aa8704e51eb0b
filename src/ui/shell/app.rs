//! A program's root: preferences, its page for the address, and messages about storage.

use gloo::events::EventListener;
use gloo::utils::{document, window};
use yew::prelude::*;

use crate::platform::{address, offline, storage};
use crate::ui::kit::preferences::PreferencesProvider;
use crate::ui::kit::route::Route;
use crate::ui::kit::text::use_text;
use crate::ui::kit::widgets::{Toasts, warn};

/// Starts a program. It draws nothing at an address for which `page` has none.
pub fn start(page: fn(Option<Route>) -> Option<Html>) {
    let root = document().create_element("div").expect("a plain element");
    let _ = document().get_element_by_id("app").expect("index.html has it").append_child(&root);
    yew::Renderer::<App>::with_root_and_props(root, AppProps { page: page.into() }).render();
    offline::start();
}

#[derive(PartialEq, Properties)]
struct AppProps {
    page: Callback<Option<Route>, Option<Html>>,
}

#[component]
fn App(props: &AppProps) -> Html {
    // Counts changes of address. Each mounts its page afresh, so that the page reads its query again.
    let visit = use_state(|| 0_u32);
    use_effect_with(*visit, {
        let visit = visit.clone();
        move |&number| {
            window().scroll_to_with_x_and_y(0.0, 0.0);
            let listener = EventListener::new(&window(), "hashchange", move |_| visit.set(number + 1));
            move || drop(listener)
        }
    });
    html! {
        if let Some(page) = props.page.emit(Route::parse(&address::path())) {
            <PreferencesProvider key={*visit}>
                <div class="page">{ page }</div>
                <Messages />
            </PreferencesProvider>
        }
    }
}

#[component]
fn Messages() -> Html {
    let text = use_text();
    use_effect_with(text, |&text| {
        storage::on_trouble(Callback::from(move |trouble| warn(text.trouble(trouble))))
    });
    html! { <Toasts /> }
}
