//! A friend's challenge: the same deals to play, and then both results. Without a code, those in progress.

use yew::prelude::*;

use super::comparison::comparison;
use super::par::use_par;
use super::summary::Summary;
use super::text::{Text, use_text};
use super::use_table;
use crate::core::doudizhu::career::Challenge;
use crate::core::doudizhu::player::{
    Accepted, History, Occasion, SavedGame, deal_id, deals_played, own_games,
};
use crate::platform::storage;
use crate::ui::doudizhu::career::calendar::day_name;
use crate::ui::doudizhu::seat::begin;
use crate::ui::doudizhu::store::{self, use_history};
use crate::ui::kit::route::Route;
use crate::ui::kit::update::UpdateOffer;
use crate::ui::kit::widgets::{Button, Frame, Icon, Look, Question, ask, icon_button};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub code: AttrValue,
}

/// Whether deal `number` has been begun, here or in the daily contest.
fn is_begun(challenge: &Challenge, number: usize) -> bool {
    let deal = deal_id(challenge.attempts()[number].record.deal(), challenge.seat());
    store::unfinished().is_some_and(|unfinished| unfinished.at_deal(deal).is_some())
}

/// The game at the first deal that has not been finished. A daily deal is played as part of its day.
fn next_game(challenge: &Challenge) -> Option<SavedGame> {
    let history = store::history()?;
    let number = own_games(&history, challenge).iter().position(Option::is_none)?;
    storage::update(|accepted: &mut Accepted| accepted.add(challenge, &history));
    let occasion = challenge.day().map_or(Occasion::Challenge, Occasion::Daily);
    Some(begin(&challenge.fresh_games()[number], challenge.seat(), challenge.opponents(number), occasion))
}

#[component]
pub fn Page(props: &Props) -> Html {
    let (text, history, redraw) = (use_text(), use_history(), use_force_update());
    let read = use_memo(props.code.clone(), |code| Challenge::from_code(code));
    let challenge = (*read).as_ref().ok();
    let games = history.as_deref().zip(challenge).map(|(history, challenge)| own_games(history, challenge));
    let games = games.unwrap_or_default();
    let daily = challenge.is_some_and(|challenge| challenge.day().is_some());
    let trouble = use_par(games.iter().flatten().find(|game| daily && game.facts.merit.is_none()).cloned());
    let next = Callback::from({
        let read = read.clone();
        move |()| next_game((*read).as_ref().ok()?)
    });
    let (table, sit) = use_table(next.clone());
    if let Some(table) = table {
        return table;
    }
    let body = |history: &History| match &*read {
        Err(_) if props.code.is_empty() => without_link(history, &sit, text),
        Err(fault) => html! {
            <section class="panel stack" role="alert"><p>{ text.bad_link(*fault) }</p><UpdateOffer /></section>
        },
        Ok(challenge) => match games.iter().position(Option::is_none) {
            Some(number) => {
                let next = next.clone();
                invitation(challenge, history, number, sit.reform(move |_| next.emit(())), text)
            }
            None => {
                let games: Vec<_> = games.iter().flatten().cloned().collect();
                let waiting = || html! { <section class="career-hero felt"><p role="status">{ text.career().comparing() }</p></section> };
                comparison(challenge, &games, text).unwrap_or_else(waiting)
            }
        },
    };
    html! {
        <Frame title={text.career().challenge()} back={Route::Doudizhu} class="career-narrow">
            { trouble }
            if let Some(history) = history.as_deref() {
                { body(history) }
                { in_progress(history, Callback::from(move |()| redraw.force_update()), text) }
            }
        </Frame>
    }
}

/// The friend's result, and the way to deal `number`.
fn invitation(
    challenge: &Challenge,
    history: &History,
    number: usize,
    onclick: Callback<MouseEvent>,
    text: Text,
) -> Html {
    let theirs = Summary::of(challenge, challenge, text);
    let played = deals_played(history, challenge);
    let deals = challenge.attempts().len();
    html! {
        <section class="career-hero felt">
            <h2>{ text.dare() }</h2>
            <p>{ text.invited(deals) }</p>
            if !theirs.total.is_empty() {
                <p class="career-headline">{ &theirs.total }</p>
            }
            { theirs.footnote_of(text.friend(), text).map(|footnote| html! { <p class="muted">{ footnote }</p> }) }
            <Button label={text.sit(played > 0 || is_begun(challenge, number))} look={Look::Primary} {onclick} />
            <p class="muted">
                { text.against(text.words().level(challenge.opponents(number))) }{ " · " }{ text.daily_progress(played, deals) }
            </p>
            if let Some(day) = challenge.day() {
                <p class="muted">{ text.counts_for(&day_name(day, text.0)) }</p>
            }
        </section>
    }
}

/// A deal that was begun can be finished even if its challenge is no longer at hand.
fn without_link(history: &History, sit: &Callback<Option<SavedGame>>, text: Text) -> Html {
    let begun = store::unfinished().and_then(|it| it.first(Occasion::Challenge).cloned());
    if !storage::load_or_default::<Accepted>().in_progress(history).is_empty() {
        return Html::default();
    }
    html! {
        <section class="career-hero felt">
            <p>{ if begun.is_some() { text.deal_waits() } else { text.no_challenge() } }</p>
            if begun.is_some() {
                <Button label={text.resume()} look={Look::Primary} onclick={sit.reform(move |_| begun.clone())} />
            }
        </section>
    }
}

/// Each accepted challenge that has deals left, with the ways back to it and out of it.
fn in_progress(history: &History, onchange: Callback<()>, text: Text) -> Html {
    let challenges = storage::load_or_default::<Accepted>().in_progress(history);
    let row = |challenge: &Challenge| {
        let name =
            challenge.day().map_or_else(|| text.career().matches().to_owned(), |day| text.contest_of(day));
        let progress = text.daily_progress(deals_played(history, challenge), challenge.attempts().len());
        let total = Summary::of(challenge, challenge, text).total;
        let (given_up, onchange) = (challenge.clone(), onchange.clone());
        let give_up = Callback::from(move |_| {
            let (given_up, onchange) = (given_up.clone(), onchange.clone());
            let question = Question {
                title: text.drop_challenge().into(),
                detail: text.drop_challenge_question().into(),
                action: text.end_it().into(),
            };
            ask(question, move || {
                storage::update(|accepted: &mut Accepted| accepted.remove(&given_up));
                onchange.emit(());
            });
        });
        html! {
            <li>
                <a href={Route::Challenge(challenge.code()).href()}>
                    <b>{ name }</b>
                    <small>{ progress }{ (!total.is_empty()).then(|| format!(" · {} {total}", text.friend())) }</small>
                </a>
                { icon_button(Icon::Close, text.drop_challenge(), Some(give_up)) }
            </li>
        }
    };
    html! {
        if !challenges.is_empty() {
            <section class="panel stack">
                <h2>{ text.in_progress() }</h2>
                <ul class="challenges">{ for challenges.iter().map(row) }</ul>
            </section>
        }
    }
}
