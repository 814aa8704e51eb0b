//! The daily contest: a day's deals, the player's results beside the bots', and the calendar.

use yew::prelude::*;

use super::calendar::Calendar;
use super::par::use_par;
use super::sharing::SendChallenge;
use super::summary::{attempt_of, challenge_of, footnote};
use super::text::{Text, use_text};
use super::{score_link, use_table};
use crate::core::doudizhu::Game;
use crate::core::doudizhu::bot::Level;
use crate::core::doudizhu::career::{Caveat, Day, Verdict};
use crate::core::doudizhu::player::{History, Occasion, PLAYER, Played, SavedGame, deal_id};
use crate::platform::address;
use crate::ui::doudizhu::career::DailyResult;
use crate::ui::doudizhu::career::calendar::{code, day_name, from_code};
use crate::ui::doudizhu::seat::begin;
use crate::ui::doudizhu::store::{self, use_history};
use crate::ui::kit::figures::signed;
use crate::ui::kit::route::Route;
use crate::ui::kit::today::use_today;
use crate::ui::kit::widgets::{Button, Frame, Look};

/// The first of the day's deals that has not been finished.
fn next_deal(history: &History, day: Day) -> Option<Game> {
    day.games()
        .into_iter()
        .zip(DailyResult::of(history, day).0)
        .find(|(_, played)| played.is_none())
        .map(|(game, _)| game)
}

fn begun(game: &Game) -> bool {
    store::unfinished().is_some_and(|it| it.at_deal(deal_id(game.record().deal(), PLAYER)).is_some())
}

/// From now on the address names the day, so that midnight and a reload change nothing.
fn next_game(day: Day) -> Option<SavedGame> {
    address::replace_query(&[("day", &code(day))]);
    let game = next_deal(&*store::history()?, day)?;
    Some(begin(&game, PLAYER, Day::OPPONENTS, Occasion::Daily(day)))
}

/// Whether the day has come, or had come by an earlier setting of the clock.
fn is_open(history: &History, day: Day, today: Day) -> bool {
    day <= today || DailyResult::of(history, day).played() > 0 || begun(&day.games()[0])
}

#[component]
pub fn Page() -> Html {
    let (text, history) = (use_text(), use_history());
    let today = use_today().contest;
    // The page follows today until a day is linked, picked or played. A link's day may be unreadable.
    let picked = use_state(|| address::query("day").map(|day| from_code(&day)));
    let open = picked
        .unwrap_or(Some(today))
        .filter(|&day| history.as_ref().is_none_or(|history| is_open(history, day, today)));
    let day = open.unwrap_or(today);
    let result = DailyResult::of(&history.clone().unwrap_or_default(), day);
    let trouble = use_par(result.0.iter().flatten().find(|game| game.facts.merit.is_none()).cloned());
    let (table, sit) = use_table(Callback::from(move |()| next_game(day)));
    if let Some(table) = table {
        return table;
    }
    let onplay = sit.reform({
        let picked = picked.setter();
        move |_| {
            picked.set(Some(Some(day)));
            next_game(day)
        }
    });
    let onpick = move |day| {
        address::replace_query(&[("day", &code(day))]);
        picked.set(Some(Some(day)));
        gloo::utils::window().scroll_to_with_x_and_y(0.0, 0.0);
    };
    html! {
        <Frame title={text.career().daily()} back={Route::Doudizhu}>
            { trouble }
            if open.is_none() {
                <p class="notice">{ text.no_such_day() }</p>
            }
            if let Some(history) = history {
                <div class="career">
                    <div class="stack">
                        <section class="career-hero felt">
                            <h2>{ day_name(day, text.0) }</h2>
                            if let Some(game) = next_deal(&history, day) {
                                <p>{ if result.played() == 0 { text.daily_pitch().into() } else { text.daily_progress(result.played(), Day::DEALS) } }</p>
                                <Button label={text.sit(result.played() > 0 || begun(&game))} look={Look::Primary}
                                    onclick={onplay} />
                                <p class="muted">{ text.against(text.words().level(Day::OPPONENTS)) }</p>
                            } else if let Some((headline, challenge)) = result.headline().zip(challenge_of(result.0.iter().flatten(), Some(day))) {
                                <p class="career-headline">{ headline }</p>
                                <p class="career-verdict">{ verdict(&result, text) }</p>
                                <SendChallenge {challenge} />
                            } else {
                                <p role="status">{ text.career().comparing() }</p>
                            }
                        </section>
                        { sheet(&result, text) }
                    </div>
                    <Calendar key={today.0} {history} {day} {onpick} />
                </div>
            }
        </Frame>
    }
}

/// Each deal's score beside each level's, which stays hidden until the deal has been played.
fn sheet(result: &DailyResult, text: Text) -> Html {
    let caveats: Vec<_> = result.0.iter().flatten().flat_map(|game| caveats(game)).collect();
    html! {
        <section class="panel stack">
            <table class="career-sheet">
                <tr>
                    <th scope="col">{ text.deal() }</th>
                    <th scope="col">{ text.you() }</th>
                    for level in Level::ALL {
                        <th scope="col">{ text.words().level(level) }</th>
                    }
                    <th scope="col">{ text.points() }</th>
                </tr>
                for (number, game) in (1..).zip(&result.0) {
                    <tr><th scope="row">{ number }</th>{ cells(game.as_deref()) }</tr>
                }
            </table>
            if let Some(footnote) = footnote(&caveats, text) {
                <p class="muted">{ "* " }{ footnote }</p>
            }
            if result.played() > 0 {
                <p class="muted">{ text.daily_pitch() }</p>
            }
            <p class="muted">{ text.contest_rules() }</p>
        </section>
    }
}

fn verdict(result: &DailyResult, text: Text) -> String {
    let deals: Vec<_> =
        result.0.iter().flatten().filter_map(|game| Some((game.facts.score(), game.game().par?))).collect();
    let Verdict { beaten, unbeaten } = Verdict::of(&deals);
    let name = |level| text.words().level(level);
    let unbeaten = unbeaten
        .map(|(level, drew)| if drew { text.drew_with(name(level)) } else { text.lost_to(name(level)) });
    let parts: Vec<_> = beaten.map(|level| text.beat(name(level))).into_iter().chain(unbeaten).collect();
    parts.join(text.0.pick("，", " · "))
}

fn caveats(game: &Played) -> Vec<Caveat> {
    attempt_of(game).caveats(Day::OPPONENTS)
}

fn cells(game: Option<&Played>) -> Html {
    let par = game.and_then(|game| game.game().par).map(|par| par.0).unwrap_or_default();
    let bot = |level| {
        let theirs = par.iter().find(|(by, _)| *by == level).map(|&(_, score)| score);
        let beaten = theirs.zip(game).is_some_and(|(theirs, game)| game.facts.score() > theirs);
        html! { <td class={classes!(beaten.then_some("career-beaten"))}>{ theirs.map_or("·".into(), signed) }</td> }
    };
    html! {
        <>
            <td>{ game.map_or("·".into(), |game| score_link(game, !caveats(game).is_empty())) }</td>
            { for Level::ALL.map(bot) }
            <td><b>{ game.and_then(|game| game.facts.merit).map_or("·".into(), |points| points.to_string()) }</b></td>
        </>
    }
}
