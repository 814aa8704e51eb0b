//! 残局: the list of puzzles, the table that one is played at, and the editor.
//!
//! `?play=CODE` opens an endgame at the table, and `?hands=…` opens the editor.

mod editor;
mod list;
mod play;
mod text;

use yew::prelude::*;

use crate::core::doudizhu::coach::puzzle::{Puzzle, Setup};
use crate::platform::address;
use crate::ui::kit::route::Route;
use crate::ui::kit::widgets::warn;

#[component]
pub fn Page() -> Html {
    let text = text::use_text();
    let puzzles = use_memo((), |()| Puzzle::shipped());
    let asked = *use_state(|| {
        address::token("play").map(|code| code.parse::<Setup>().inspect_err(|_| warn(text.bad_link())))
    });
    let editing = *use_state(|| address::query(editor::HANDS).is_some());
    match asked {
        Some(Ok(setup)) => html! { <play::Play {setup} {puzzles} /> },
        _ if editing => html! { <editor::Editor /> },
        _ => html! { <list::List {puzzles} /> },
    }
}

fn href(query: &[(&str, &str)]) -> String {
    address::with_query(&Route::Puzzles.href(), query)
}

fn play_href(setup: &Setup) -> String {
    href(&[("play", &setup.to_string())])
}
