//! The one thing that waits for the player, for the home page.

use yew::prelude::*;

use super::text::use_text;
use super::unfinished::{others, page_of};
use crate::core::doudizhu::career::Day;
use crate::core::doudizhu::player::{Accepted, Occasion};
use crate::platform::storage;
use crate::ui::doudizhu::career::{self, DailyResult};
use crate::ui::doudizhu::store::{use_history, use_unfinished};
use crate::ui::kit::route::Route;
use crate::ui::kit::today::use_today;
use crate::ui::kit::widgets::Icon;

#[derive(PartialEq, Properties)]
pub struct Props {
    /// Drawn if nothing else waits and some game has been reviewed: the mistakes that are due.
    pub due: Html,
}

/// The latest unfinished game, or else a challenge in progress, or else today's contest.
#[component]
pub fn Waiting(Props { due }: &Props) -> Html {
    let (text, today) = (use_text(), use_today().contest);
    let Some((history, unfinished)) = use_history().zip(use_unfinished()) else { return Html::default() };
    let words = career::words::Text(text.0);
    let latest = unfinished.games.first().map(|game| game.occasion);
    let game = latest.or(others(&unfinished).first().map(|other| other.occasion));
    let challenge = storage::load_or_default::<Accepted>().in_progress(&history).into_iter().next();
    let played = DailyResult::of(&history, today).played();
    let (href, label) = match (game, challenge) {
        (None | Some(Occasion::Challenge), Some(last)) => {
            (Route::Challenge(last.code()).href(), text.go_on_with(words.challenge()))
        }
        (Some(occasion), _) => {
            (page_of(occasion), text.go_on_with(words.occasion(occasion).unwrap_or(text.last_game())))
        }
        _ if played < Day::DEALS => (Route::Daily.href(), text.daily_waits(played, Day::DEALS)),
        _ if history.games().iter().rev().any(|game| game.facts.accuracy.is_some()) => return due.clone(),
        _ => return Html::default(),
    };
    html! { <a {href}>{ label }{ Icon::Forward.view() }</a> }
}
