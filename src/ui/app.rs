//! The root: preferences, the page for the address, and messages about storage.

use gloo::events::EventListener;
use gloo::utils::{document, window};
use yew::prelude::*;

use super::route::Route;
use super::settings::PreferencesProvider;
use super::text::use_text;
use super::widgets::{Frame, Toasts, warn};
use super::{doudizhu, fishing, history, home, judge, missiles, polynomial, puzzles, replay, rules};
use crate::platform::{address, offline, storage};

/// Starts the page.
pub fn main() {
    let root = document().get_element_by_id("app").expect("index.html has the root element");
    yew::Renderer::<App>::with_root(root).render();
    offline::start();
}

#[component]
fn App() -> Html {
    use_effect_with((), |()| {
        document().get_element_by_id("boot").map(|splash| splash.set_attribute("hidden", ""));
    });
    html! { <PreferencesProvider><Pages /></PreferencesProvider> }
}

#[component]
fn Pages() -> Html {
    let text = use_text();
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
    use_effect_with(text, |&text| {
        storage::on_trouble(Callback::from(move |trouble| warn(text.trouble(trouble))))
    });

    let page = match Route::parse(&address::path()) {
        Some(Route::Home) => html! { <home::Page /> },
        Some(Route::Doudizhu) => html! { <doudizhu::Page /> },
        Some(Route::Rules) => html! { <rules::Page /> },
        Some(Route::Judge) => html! { <judge::Page /> },
        Some(Route::History) => html! { <history::Page /> },
        Some(Route::Replay(code)) => html! { <replay::Page {code} /> },
        Some(Route::Puzzles) => html! { <puzzles::Page /> },
        Some(Route::Fishing) => html! { <fishing::Page /> },
        Some(Route::Missiles) => html! { <missiles::Page /> },
        Some(Route::Polynomial) => html! { <polynomial::Page /> },
        None => html! {
            <Frame title={text.no_such_page()}>
                <section class="panel stack">
                    <p>{ text.no_such_page_advice() }</p>
                    <a class="button button-primary" href={Route::Home.href()}>{ text.go_home() }</a>
                </section>
            </Frame>
        },
    };
    html! {
        <>
            <div key={*visit} class="page">{ page }</div>
            <Toasts key="toasts" />
        </>
    }
}
