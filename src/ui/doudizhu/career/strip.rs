//! Where the player stands, as one row of links.

use yew::prelude::*;

use super::words::use_text;
use super::{DailyResult, badge, placement_games, rating};
use crate::core::doudizhu::career::{Day, Placement};
use crate::core::doudizhu::player::{Accepted, Rung, deals_played};
use crate::platform::{address, storage};
use crate::ui::doudizhu::board::words;
use crate::ui::doudizhu::store::{self, use_history, use_unfinished};
use crate::ui::kit::route::Route;
use crate::ui::kit::today::use_today;

pub fn ladder_href() -> String {
    address::with_query(&Route::Match.href(), &[("view", "ladder")])
}

/// The rank, the ladder, today's contest, the match, and the last challenge if one is in progress.
#[component]
pub fn Strip() -> Html {
    let text = use_text();
    let stored = (use_history(), use_unfinished(), use_today().contest, text);
    let links = use_memo(stored, |(history, unfinished, today, _)| {
        let (history, unfinished) = history.as_ref().zip(unfinished.as_ref())?;
        let (title, daily) = (rating(history).title(), DailyResult::of(history, *today));
        let rank = placement_games(history)
            .map_or(text.title(title).into(), |played| text.placing(played, Placement::GAMES));
        let rival = Rung::after(history.ladder().len()).map(|rung| store::persona().sees(rung.character()));
        let rival = rival.map_or(text.ladder_done(), |rival| words::Text(text.0).character(rival));
        let so_far = |played: usize, deals: usize| format!("{played}/{deals}");
        let progress = unfinished.matches.iter().find(|progress| !progress.is_over());
        let progress = progress.map(|it| so_far(it.round.number.into(), it.round.deals.into()));
        let challenge = storage::load_or_default::<Accepted>().in_progress(history).into_iter().next();
        let link = |href: String, picture: Option<Html>, name: &'static str, state: String| {
            html! { <a {href}>{ picture }<span><b>{ name }</b><small>{ state }</small></span></a> }
        };
        Some(html! {
            <>
                { link(Route::Rank.href(), Some(badge(title)), text.ranked(), rank) }
                { link(ladder_href(), None, text.ladder(), rival.into()) }
                { link(Route::Daily.href(), None, text.daily(), daily.headline().unwrap_or_else(|| so_far(daily.played(), Day::DEALS))) }
                { link(Route::Match.href(), None, text.matches(), progress.unwrap_or(text.knockout().into())) }
                { challenge.map(|last| {
                    let state = so_far(deals_played(history, &last), last.attempts().len());
                    link(Route::Challenge(last.code()).href(), None, text.short_challenge(), state)
                }) }
            </>
        })
    });
    // It keeps its room while the history is read.
    html! { <div class="strip">{ Option::clone(&links) }</div> }
}
