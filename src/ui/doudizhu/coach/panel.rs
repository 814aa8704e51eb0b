//! The sheet that holds the chart, the verdict and the turning points.

use yew::prelude::*;

use super::{Reviewing, Text, chart, percent};
use crate::core::doudizhu::coach::review::{Finding, Moment};
use crate::core::doudizhu::{Cards, Turn};
use crate::ui::doudizhu::board::{Place, hand_order, play_order};
use crate::ui::doudizhu::store::sitting::Sitting;
use crate::ui::kit::cards::fan;
use crate::ui::kit::job::Status;
use crate::ui::kit::route::Route;
use crate::ui::kit::widgets::{Button, Icon, Look, back_link, progress_bar};

/// `onshow` asks for a step on the table, which stands at `step`.
pub fn panel(
    reviewing: &Reviewing,
    step: usize,
    back: Route,
    onshow: Callback<usize>,
    onclose: Callback<()>,
    text: Text,
) -> Html {
    let points = (1..).zip(reviewing.review.turning_points());
    html! {
        <aside class="review paper" aria-label={text.title()}>
            <header class="review-header on-dark">
                { back_link(&back, text.0) }
                <h2>{ text.title() }</h2>
                <Button label={text.to_replay()} icon={Icon::Play} look={Look::Quiet} onclick={onclose.reform(|_| ())} />
            </header>
            <div class="review-body" tabindex="0">
                <section class="panel stack review-summary">
                    <h2>{ text.chart() }</h2>
                    { chart::full(reviewing, &onshow, text) }
                    <div class="stack" role="status">{ verdict(reviewing, text) }</div>
                </section>
                <div class="stack">
                    for (number, point) in points {
                        { turning_point(reviewing, number, point, point.0.step == step, &onshow, text) }
                    }
                    <p class="muted">{ text.method() }</p>
                </div>
            </div>
        </aside>
    }
}

fn verdict(reviewing: &Reviewing, text: Text) -> Html {
    let review = &reviewing.review;
    if let Some(failure) = reviewing.failure(text) {
        let onclick = reviewing.starter().reform(|_| ());
        return html! { <><p class="notice notice-error">{ failure }</p><Button label={text.retry()} {onclick} /></> };
    } else if reviewing.job.status() != Status::Done {
        let fraction = review.searched as f64 / review.moments.len().max(1) as f64;
        return html! { <><p>{ text.working() }</p>{ progress_bar(text.working(), fraction) }</> };
    }
    let words = match (review.turning_points().len(), reviewing.won()) {
        _ if review.moments.is_empty() => text.no_turns().to_owned(),
        (0, Some(false)) => text.blameless().to_owned(),
        (0, _) => text.flawless().to_owned(),
        (count, _) => text.found(count),
    };
    html! { <p><b>{ words }</b></p> }
}

fn turning_point(
    reviewing: &Reviewing,
    number: usize,
    (moment, finding): (Moment, Finding),
    shown: bool,
    onshow: &Callback<usize>,
    text: Text,
) -> Html {
    let (subject, words) = (&reviewing.subject, text.words());
    let again = Sitting::practice(&subject.record, moment.step, subject.seat, subject.level);
    let hand = again.game().cards(subject.seat);
    let situation = match again.game().tricks().and_then(|tricks| tricks.last_play()) {
        Some((seat, play)) => text.facing(words.name(Place::of(seat, subject.seat)), &words.named(play)),
        None => text.leading().to_owned(),
    };
    html! {
        <section class={classes!("panel", "stack", "review-point", shown.then_some("review-shown"))}
            aria-label={text.turning_point(number)}>
            <h3><span class="review-number">{ number }</span>{ situation }</h3>
            <div class="review-hand">{ fan(&hand_order(hand, false), words.cards()) }</div>
            <div class="review-options">
                { option(text.played(), hand, moment.played, moment.chance, text) }
                { option(text.better(), hand, finding.better, finding.chance, text) }
            </div>
            if let Some(reason) = finding.reason {
                <p class="review-reason">{ Icon::Bulb.view() }{ text.reason(reason) }</p>
            }
            if finding.proven {
                <p class="notice">{ text.proven() }</p>
            }
            <div class="review-buttons">
                <Button label={text.show()} onclick={onshow.reform(move |_| moment.step)} />
                <a class={Look::Secondary.class()} href={again.href()}>{ text.try_again() }</a>
            </div>
        </section>
    }
}

fn option(label: &'static str, hand: Cards, turn: Turn, chance: f32, text: Text) -> Html {
    let words = text.words();
    html! {
        <div>
            <b>{ label }</b>
            <span class="review-cards">
                if let Some(play) = turn {
                    { fan(&play_order(hand.pick(play.cards()), play), words.cards()) }
                } else {
                    <span class="move-words">{ words.pass() }</span>
                }
            </span>
            <span><small>{ text.estimated() }</small>{ " " }<strong>{ format!("{}%", percent(chance)) }</strong></span>
        </div>
    }
}
