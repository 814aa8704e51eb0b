//! Where the player stands, as one row of links.

use yew::prelude::*;

use super::words::use_text;
use super::{DailyResult, badge, rating};
use crate::core::doudizhu::career::Day;
use crate::core::doudizhu::player::{Accepted, deals_played};
use crate::platform::storage;
use crate::ui::doudizhu::store::{use_history, use_unfinished};
use crate::ui::kit::route::Route;
use crate::ui::kit::today::use_today;

/// The rank, today's contest, the match, and the last challenge if one is in progress. A dot marks the one thing to do next.
#[component]
pub fn Strip() -> Html {
    let (text, history) = (use_text(), use_history());
    let challenge = use_memo(history.clone(), |history| {
        let history = history.as_ref()?;
        let last = storage::load_or_default::<Accepted>().in_progress(history).into_iter().next()?;
        Some((
            Route::Challenge(last.code()),
            format!("{}/{}", deals_played(history, &last), last.attempts().len()),
        ))
    });
    let unfinished = use_unfinished();
    let today = use_today().contest;
    let standing = use_memo((history, unfinished, today), |(history, unfinished, today)| {
        let history = history.as_ref()?;
        let progress = unfinished.as_ref()?.matches.iter().find(|progress| !progress.is_over());
        Some((rating(history), DailyResult::of(history, *today), progress.map(|it| it.score.clone())))
    });
    // It keeps its room while the history is read.
    let Some((rating, daily, unfinished)) = &*standing else { return html! { <div class="strip" /> } };
    let title = rating.title();
    let today = daily.headline().unwrap_or_else(|| format!("{}/{}", daily.played(), Day::DEALS));
    let deal = unfinished.as_ref().map(|score| format!("{}/{}", score.deals().len(), score.length()));
    let next = match &*challenge {
        Some((route, _)) => route.clone(),
        None if unfinished.is_some() => Route::Match,
        None if daily.played() < Day::DEALS => Route::Daily,
        None => Route::Rank,
    };
    let link = |route: Route, picture: Html, name: &'static str, state: String| {
        html! {
            <a href={route.href()} class={classes!((route == next).then_some("strip-next"))}>
                { picture }<span><b>{ name }</b><small>{ state }</small></span>
            </a>
        }
    };
    html! {
        <div class="strip">
            { link(Route::Rank, badge(title), text.ranked(), text.title(title).into()) }
            { link(Route::Daily, Html::default(), text.daily(), today) }
            { link(Route::Match, Html::default(), text.matches(), deal.unwrap_or("3 · 6 · 12".into())) }
            if let Some((route, progress)) = Option::clone(&challenge) {
                { link(route, Html::default(), text.short_challenge(), progress) }
            }
        </div>
    }
}
