//! Any one step: the best few plays with their chances and lines, and the value of a play that is picked.

use yew::prelude::*;

use super::hunches::hunches_view;
use super::parts::{grade_tag, line_view, percent, reason_line, situation};
use super::text::{Text, use_text};
use super::{Subject, failure};
use crate::core::doudizhu::{Card, Cards, Game, Turn};
use crate::ui::doudizhu::board::wild_first;
use crate::ui::kit::cards::Face;
use crate::ui::kit::job::{Status, use_job};
use crate::ui::kit::widgets::Button;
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
    let (text, job, state) = (use_text(), use_job::<Explore>(), use_state_eq(Trying::default));
    let trying =
        Some(*state).filter(|trying| trying.step == step).unwrap_or(Trying { step, ..Trying::default() });
    let game = subject.record.game_after(step);
    let played = subject.record.events().get(step).and_then(|event| event.action.turn());
    let readings =
        (!trying.cards.is_empty()).then(|| game.wild().checked(trying.cards.counts(), game.to_beat()));
    let picked = match &readings {
        Some(Ok(readings)) => readings.get(trying.reading).map(|&play| Some(play)),
        _ => trying.passes.then_some(None),
    };
    let request = picked.or(played).map(|turn| Explore {
        record: subject.record.clone(),
        step,
        turn,
        level: subject.level,
    });
    use_effect_with(request.clone(), {
        let job = job.clone();
        move |request| request.iter().for_each(|request| job.start(request))
    });
    let (Some(request), Some(view)) = (request, game.play_view()) else {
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
    let output = job.output();
    let explored =
        output.as_deref().and_then(|output| output.as_ref().ok()).filter(|found| found.step == step);
    let tag = |turn| match turn {
        _ if Some(turn) == played => Some(text.as_played()),
        _ => (Some(turn) == picked).then(|| text.as_picked()),
    };
    let onopen = set.reform(move |place| Trying { opened: Some(place), ..trying });
    html! {
        <>
            { situation(&game, subject.seat, text) }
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
                            onclick={set.reform(move |_| Trying { reading, opened: None, ..trying })}>{ text.turn(Some(play)) }</button>
                    }
                </div>
            }
            <p class="muted" role="status">
                { if let Some(Err(why)) = readings { text.words().refusal(why, game.wild()) } else { text.pick_cards().to_owned() } }
            </p>
            if let Some(failure) = failure(&job, text) {
                <p class="notice notice-error">{ failure }</p>
                <Button label={text.retry()} onclick={move |_| job.start(&request)} />
            } else if let Some(explored) = explored {
                <div class="stack" aria-busy={(job.status() == Status::Running).to_string()}>
                    { findings(subject, &game, explored, trying.opened, &tag, &onopen, text) }
                </div>
            } else {
                <p class="muted review-waiting">{ text.working() }</p>
            }
        </>
    }
}

fn findings(
    subject: &Subject,
    game: &Game,
    Explored { assessed, lines, hunches, .. }: &Explored,
    opened: Option<usize>,
    tag: &dyn Fn(Turn) -> Option<&'static str>,
    onopen: &Callback<usize>,
    text: Text,
) -> Html {
    let own = assessed.tried.iter().position(|&(turn, _)| turn == assessed.played);
    let opened = opened.or(own).unwrap_or_default();
    let has_choice = assessed.tried.len() > 1;
    let row = |(place, &(turn, chance)): (usize, &(Turn, f32))| {
        html! {
            <button type="button" aria-pressed={(place == opened).to_string()} ~style={format!("--filled:{}%", percent(chance))}
                onclick={onopen.reform(move |_| place)}>
                <span>{ text.turn(turn) }</span>
                <small>{ tag(turn) }</small>
                { (Some(place) == own && has_choice).then(|| grade_tag(assessed.grade, text)) }
                <b>{ format!("{}%", percent(chance)) }</b>
            </button>
        }
    };
    let view =
        game.play_view().filter(|_| percent(assessed.best_chance) > percent(assessed.played_chance) + 1);
    html! {
        <>
            <div class="review-candidates" role="group" aria-label={text.candidates()}>
                { for assessed.tried.iter().enumerate().map(row) }
            </div>
            if !has_choice {
                <p class="muted">{ text.forced() }</p>
            }
            { view.and_then(|view| text.why(&view, assessed.best, assessed.played)).map(reason_line) }
            { game.tricks().map(|tricks| hunches_view(hunches, subject.seat, tricks, text)) }
            <h3>{ text.what_follows() }</h3>
            { lines.get(opened).zip(game.tricks()).map(|(line, tricks)| line_view(line, subject.seat, tricks, text)) }
            <p class="muted">{ text.line_about() }</p>
        </>
    }
}
