//! 残局: the chapters of puzzles, and the table that one is played at.
//!
//! `?play=CODE` opens an endgame at the table, and `?hands=…` opens one on the analysis board.

mod hands;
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
    use_effect_with((), |()| {
        let sheet = hands::sheet_text(address::query);
        sheet.into_iter().for_each(|sheet| {
            address::leave_for(&address::with_query(&Route::Analyse.href(), &[("g", sheet)]))
        });
    });
    match asked {
        Some(Ok(setup)) => html! { <play::Play {setup} {puzzles} /> },
        _ => html! { <list::List {puzzles} /> },
    }
}

fn href(query: &[(&str, &str)]) -> String {
    address::with_query(&Route::Puzzles.href(), query)
}
