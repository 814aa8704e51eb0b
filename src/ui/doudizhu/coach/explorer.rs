//! Any one step: the best few plays with their chances and lines, and the value of a play that is picked.

use yew::prelude::*;

use super::hunches::hunches_view;
use super::parts::{grade_tag, line_view, reason_line, situation};
use super::text::{Text, use_text};
use super::{analysis_href, use_answer};
use crate::core::doudizhu::analysis::Sheet;
use crate::core::doudizhu::coach::review::{Chance, Subject};
use crate::core::doudizhu::{BySeat, Card, Cards, Game, Turn};
use crate::ui::doudizhu::board::wild_first;
use crate::ui::kit::cards::Face;
use crate::worker::coach::{Explore, Explored};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub subject: Subject,
    pub step: usize,
}

/// What has been tried at one step, in place of the turn that was played.
#[derive(Clone, Copy, Default, PartialEq)]
struct Trying {
    step: usize,
    cards: Cards,
    passes: bool,
    /// Which way the cards are read, where wild ones allow several.
    reading: usize,
    /// The turn whose line is shown, by its place among those tried.
    opened: Option<usize>,
}

#[component]
pub fn Explorer(&Props { ref subject, step }: &Props) -> Html {
    let (text, state) = (use_text(), use_state_eq(Trying::default));
    let trying =
        Some(*state).filter(|trying| trying.step == step).unwrap_or(Trying { step, ..Trying::default() });
    let game = subject.record.game_after(step);
    let event =
        subject.record.events().get(step).filter(|event| !subject.made_up || event.seat == subject.seat);
    let played = event.and_then(|event| event.action.turn());
    let readings =
        (!trying.cards.is_empty()).then(|| game.wild().checked(trying.cards.counts(), game.to_beat()));
    let picked = match &readings {
        Some(Ok(readings)) => readings.get(trying.reading).map(|&play| Some(play)),
        _ => trying.passes.then_some(None),
    };
    let explore =
        |turn| Explore { record: game.record().clone(), turn, level: subject.level, language: text.0 };
    let answer = use_answer(picked.or(played).map(explore));
    let Some(view) = played.and(game.play_view()) else {
        return html! { <p class="muted">{ text.nothing_to_weigh() }</p> };
    };

    let set = Callback::from(move |trying| state.set(trying));
    let card = |card: Card| {
        let onclick =
            set.reform(move |_| Trying { step, cards: trying.cards ^ card.into(), ..Trying::default() });
        html! {
            <button type="button" aria-label={text.words().cards().card(card)} aria-pressed={trying.cards.has(card).to_string()} {onclick}>
                { Face::of(card, game.wild()).view() }
            </button>
        }
    };
    let pass = set.reform(move |_| Trying { step, passes: !trying.passes, ..Trying::default() });
    let explored = answer.latest.as_deref().filter(|found| found.step == step);
    let mut sheet = Sheet::of(&subject.record, view.seat());
    if subject.made_up {
        sheet.left = BySeat::default();
    }
    let tag = |turn| match turn {
        _ if Some(turn) == played => Some(text.as_played()),
        _ => (Some(turn) == picked).then(|| text.as_picked()),
    };
    let onopen = set.reform(move |place| Trying { opened: Some(place), ..trying });
    html! {
        <>
            { situation(view.tricks(), subject.seat, text) }
            if let Some(explored) = explored.filter(|_| picked.is_none() && view.seat() != subject.seat) {
                <blockquote class="review-motive">
                    <b>{ text.motive_of(text.says().who(view.seat(), subject.seat, view.tricks()), &text.words().turn(explored.verdict.played.0)) }</b>
                    { &explored.motive }
                </blockquote>
            }
            <div class="review-picker" role="group" aria-label={text.pick_cards()}>
                { for wild_first(game.cards(view.seat()), game.wild()).into_iter().map(card) }
                if game.to_beat().is_some() {
                    <button type="button" class="review-pass" aria-pressed={trying.passes.to_string()} onclick={pass}>{ text.words().pass() }</button>
                }
            </div>
            if let Some(Ok(readings @ [_, _, ..])) = readings.as_ref().map(|readings| readings.as_deref()) {
                <div class="review-choices">
                    for (reading, &play) in readings.iter().enumerate() {
                        <button type="button" aria-pressed={(reading == trying.reading).to_string()}
                            onclick={set.reform(move |_| Trying { reading, opened: None, ..trying })}>{ text.words().turn(Some(play)) }</button>
                    }
                </div>
            }
            <p class="muted" role="status">
                { if let Some(Err(why)) = readings { text.words().refusal(why, game.wild()) } else { text.pick_cards().to_owned() } }
            </p>
            if let Some(trouble) = answer.trouble.clone() {
                { trouble }
            } else if let Some(explored) = explored {
                <div class="stack" aria-busy={answer.found.is_none().to_string()}>
                    { findings(subject, &game, explored, trying.opened, &tag, &onopen, text) }
                </div>
            } else {
                <p class="muted review-waiting">{ text.working() }</p>
            }
            <a class="button" href={analysis_href(&sheet, Some(game.history().len()))}>{ text.open_analysis() }</a>
        </>
    }
}

fn findings(
    subject: &Subject,
    game: &Game,
    Explored { verdict, lines, hunches, .. }: &Explored,
    opened: Option<usize>,
    tag: &dyn Fn(Turn) -> Option<&'static str>,
    onopen: &Callback<usize>,
    text: Text,
) -> Html {
    let own = verdict.options.iter().position(|&option| option == verdict.played);
    let opened = opened.or(own).unwrap_or_default();
    let has_choice = game.play_view().is_some_and(|view| view.options().len() > 1);
    let row = |(place, &(turn, chance)): (usize, &Chance)| {
        html! {
            <button type="button" aria-pressed={(place == opened).to_string()} ~style={format!("--filled:{chance}%")}
                onclick={onopen.reform(move |_| place)}>
                <span>{ text.words().turn(turn) }</span>
                <small>{ tag(turn) }</small>
                { (Some(place) == own && has_choice).then(|| grade_tag(verdict.grade, text)) }
                <b>{ format!("{chance}%") }</b>
            </button>
        }
    };
    html! {
        <>
            <div class="review-candidates" role="group" aria-label={text.candidates()}>
                { for verdict.options.iter().enumerate().map(row) }
            </div>
            { reason_line(if has_choice { &verdict.why } else { text.forced() }) }
            { game.tricks().map(|tricks| hunches_view(hunches, subject.seat, tricks, text)) }
            if let Some((line, tricks)) = lines.get(opened).zip(game.tricks()).filter(|_| !subject.made_up) {
                <h3>{ text.what_follows() }</h3>
                { line_view(line, subject.seat, tricks, text) }
                <p class="muted">{ if line.proven { text.proven_line() } else { text.played_line() } }</p>
            }
        </>
    }
}
