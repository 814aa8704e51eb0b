//! Which page an address shows, in each of the site's two programs.
//!
//! The labs and kitten fishing are a program of their own, so that a first game of Dou Dizhu does not
//! wait for their code. `static/boot.js` starts each when an address first needs it.

use yew::prelude::*;

use super::home;
use crate::ui::doudizhu::pages::{history, judge, puzzles, replay, rules, table};
use crate::ui::kit::route::Route;
use crate::ui::kit::text::use_text;
use crate::ui::kit::widgets::Frame;
use crate::ui::labs::{fishing, missiles, polynomial};

pub fn table_page(route: Option<Route>) -> Option<Html> {
    Some(match route {
        Some(Route::Home) => html! { <home::Page /> },
        Some(Route::Doudizhu) => html! { <table::Page /> },
        Some(Route::Rules) => html! { <rules::Page /> },
        Some(Route::Judge) => html! { <judge::Page /> },
        Some(Route::History) => html! { <history::Page /> },
        Some(Route::Replay(code)) => html! { <replay::Page {code} /> },
        Some(Route::Puzzles) => html! { <puzzles::Page /> },
        Some(Route::Fishing | Route::Missiles | Route::Polynomial) => return None,
        None => html! { <NoSuchPage /> },
    })
}

pub fn lab_page(route: Option<Route>) -> Option<Html> {
    match route? {
        Route::Fishing => Some(html! { <fishing::Page /> }),
        Route::Missiles => Some(html! { <missiles::Page /> }),
        Route::Polynomial => Some(html! { <polynomial::Page /> }),
        _ => None,
    }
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
