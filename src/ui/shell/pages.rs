//! The pages of each of the site's four programs.
//!
//! A first game of Dou Dizhu waits only for the table's code. `static/boot.js` starts each of the other
//! programs when an address first needs it, as `kit/route.rs` divides them.

use yew::prelude::*;

use super::app::start;
use super::home;
use crate::ui::doudizhu::pages::{career, coach, history, judge, puzzles, replay, room, rules, table};
use crate::ui::kit::route::Route;
use crate::ui::labs::{self, fishing, missiles, polynomial};

pub fn start_table() {
    start("app", |route| (route == Route::Doudizhu).then(|| html! { <table::Page /> }));
}

pub fn start_more() {
    start("app-more", |route| {
        Some(match route {
            Route::Home => html! { <home::Page /> },
            Route::Rules => html! { <rules::Page /> },
            Route::Judge => html! { <judge::Page check={labs::judge::check} /> },
            Route::History => html! { <history::Page /> },
            Route::Replay(code) => html! { <replay::Page {code} /> },
            Route::Coach => html! { <coach::Page /> },
            Route::Puzzles => html! { <puzzles::Page /> },
            Route::Rank => html! { <career::rank::Page /> },
            Route::Match => html! { <career::matches::Page /> },
            Route::Daily => html! { <career::daily::Page /> },
            Route::Challenge(code) => html! { <career::challenge::Page {code} /> },
            Route::Achievements => html! { <career::achievements::Page /> },
            _ => return None,
        })
    });
}

pub fn start_room() {
    start("app-room", |route| match route {
        Route::Room(code) => Some(html! { <room::Page {code} /> }),
        _ => None,
    });
}

pub fn start_labs() {
    start("app-labs", |route| {
        Some(match route {
            Route::Fishing => html! { <fishing::Page /> },
            Route::Missiles => html! { <missiles::Page /> },
            Route::Polynomial => html! { <polynomial::Page /> },
            _ => return None,
        })
    });
}
