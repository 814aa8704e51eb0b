//! A program's root: preferences, its page for the address, and messages about storage.

use std::cell::Cell;

use gloo::utils::{document, window};
use yew::prelude::*;

use super::data::StorageNotice;
use crate::platform::{address, offline};
use crate::ui::kit::preferences::PreferencesProvider;
use crate::ui::kit::route::Route;
use crate::ui::kit::text::use_text;
use crate::ui::kit::update::use_offline_status;
use crate::ui::kit::widgets::{Frame, Questions, Toasts, forget_undo, offer_remedy};

/// Starts the program of that name. It draws nothing at the addresses of the other programs.
pub fn start(program: &'static str, page: fn(Route) -> Option<Html>) {
    let root = document().create_element("div").expect("a plain element");
    let _ = document().get_element_by_id("app").expect("index.html has it").append_child(&root);
    yew::Renderer::<App>::with_root_and_props(root, AppProps { program, page: page.into() }).render();
    offline::start();
}

#[derive(PartialEq, Properties)]
struct AppProps {
    program: &'static str,
    page: Callback<Route, Option<Html>>,
}

#[component]
fn App(props: &AppProps) -> Html {
    let program = props.program;
    let showing = move || Route::program_at(&address::path()) == program;
    // Counts changes of address. Each mounts its page afresh, so that the page reads its query again.
    let visit = use_state(|| 0_u32);
    // Not an effect, which would run a moment later and could miss a change.
    use_memo((), |()| {
        let (visit, count) = (visit.setter(), Cell::new(0));
        address::watch(showing, move || {
            forget_undo();
            count.update(|count| count + 1);
            visit.set(count.get());
        })
    });
    use_effect_with(*visit, move |_| {
        if showing() {
            window().scroll_to_with_x_and_y(0.0, 0.0);
        }
    });
    let page = showing().then(|| {
        let page = Route::parse(&address::path()).and_then(|route| props.page.emit(route));
        page.unwrap_or_else(|| html! { <NoSuchPage /> })
    });
    html! {
        if let Some(page) = page {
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
    let status = use_offline_status();
    use_effect_with(status, move |&status| {
        if status == offline::Status::Outdated {
            offer_remedy(text.outdated(), text.reload(), offline::update);
        }
    });
    html! { <><StorageNotice /><Toasts /><Questions /></> }
}

#[component]
fn NoSuchPage() -> Html {
    let text = use_text();
    html! {
        <Frame title={text.no_such_page()}>
            <section class="panel stack">
                <p>{ text.no_such_page_advice() }</p>
                <a class="button button-primary" href={Route::Home.href()}>{ text.go_home() }</a>
            </section>
        </Frame>
    }
}
