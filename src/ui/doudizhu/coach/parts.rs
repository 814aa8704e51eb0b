//! The small pictures that the coach's pages share: plays, layouts, grades and lines.

use yew::prelude::*;

use super::Text;
use crate::core::doudizhu::coach::layout::{self, Part};
use crate::core::doudizhu::coach::review::{Grade, Line};
use crate::core::doudizhu::{Call, Cards, Game, Play, Question, Seat, Tricks, Turn, Wild};
use crate::ui::doudizhu::board::play_fan;
use crate::ui::kit::widgets::Icon;

/// The plays of a line that are shown before its result.
const LINE_PLAYS: usize = 8;

/// An estimate is never shown as a certainty.
pub fn percent(chance: f32) -> u8 {
    ((chance * 100.0).round() as u8).clamp(1, 99)
}

pub fn grade_tag(grade: Grade, text: Text) -> Html {
    html! { <span class="grade" data-grade={(grade as u8).to_string()}>{ text.grade(grade) }</span> }
}

pub fn reason_line(words: String) -> Html {
    html! { <p class="review-reason">{ Icon::Bulb.view() }<span>{ words }</span></p> }
}

/// `turn`, with cards out of `hand`.
fn turn_view(hand: Cards, turn: Turn, text: Text) -> Html {
    html! {
        <span class="review-cards">
            if let Some(play) = turn {
                { play_fan(hand.pick(play.cards()), play, text.words()) }
            } else {
                <span class="review-pass">{ text.words().pass() }</span>
            }
        </span>
    }
}

/// One of two turns that stand side by side.
pub fn option(label: &'static str, good: bool, hand: Cards, (turn, chance): (Turn, f32), text: Text) -> Html {
    html! {
        <div class={classes!("review-option", good.then_some("review-good"))}>
            <b>{ label }</b>
            { turn_view(hand, turn, text) }
            <span><small>{ text.estimated() }</small>{ " " }<strong>{ format!("{}%", percent(chance)) }</strong></span>
        </div>
    }
}

/// `hand` as the plays that it makes, with the weak ones and the controls marked.
pub fn layout_view(mut hand: Cards, wild: Wild, text: Text) -> Html {
    let plays = layout::plays(hand.counts(), wild);
    let group = |play: Play| {
        let cards = play_fan(hand.pick(play.cards()), play, text.words());
        hand = hand - hand.pick(play.cards());
        let (class, mark) = match Part::of(play) {
            Part::Weak => (Some("review-weak"), text.weak()),
            Part::Plain => (None, ""),
            Part::Control => (Some("review-control"), text.control()),
        };
        html! { <li {class}>{ cards }<small>{ mark }</small></li> }
    };
    html! { <ul class="review-layout">{ for plays.into_iter().map(group) }</ul> }
}

/// The layout, with its length, its weak plays and its controls in words, and a plan if the side is known.
pub fn hand_plan(hand: Cards, wild: Wild, is_landlord: Option<bool>, text: Text) -> Html {
    let plays = layout::plays(hand.counts(), wild);
    let named = |part| {
        let plays = plays.iter().filter(|&&play| Part::of(play) == part);
        plays.map(|&play| text.turn(Some(play))).collect::<Vec<_>>()
    };
    let (weak, controls) = (named(Part::Weak), named(Part::Control));
    let listed = |names: &[String]| names.join(text.0.pick("、", ", "));
    // One weak play can go last, and a farmer must first win a lead.
    let plan =
        is_landlord.filter(|_| !weak.is_empty() && !controls.is_empty()).map(
            |is_landlord| match is_landlord {
                true if controls.len() + 1 < weak.len() => text.plan_to_save(),
                false if controls.len() < weak.len() => text.plan_to_help(),
                _ => text.plan_to_run(),
            },
        );
    html! {
        <>
            { layout_view(hand, wild, text) }
            <ul class="review-notes">
                <li>{ text.layout_turns(plays.len()) }</li>
                <li>{ if weak.is_empty() { text.no_weak_cards().into() } else { text.weak_cards(&listed(&weak)) } }</li>
                <li>{ if controls.is_empty() { text.no_control_cards().into() } else { text.control_cards(&listed(&controls)) } }</li>
                { plan.map(|plan| html! { <li>{ plan }</li> }) }
            </ul>
        </>
    }
}

/// Each answer to `question` with the points that it is worth. The best and the one `made` are marked.
pub fn call_values(question: Question, worth: &[(Call, f32)], made: Call, text: Text) -> Html {
    let best = worth.iter().fold(f32::MIN, |best, &(_, points)| best.max(points));
    let answer = |&(call, points): &(Call, f32)| {
        let class =
            classes!((points >= best).then_some("review-good"), (call == made).then_some("review-made"));
        html! { <li {class}>{ text.words().call(question, call) }<b>{ text.mean_points(points) }</b></li> }
    };
    html! { <ul class="review-calls">{ for worth.iter().map(answer) }</ul> }
}

/// What the seat in turn faces, and how many cards the others hold, as `viewer` would say it.
pub fn situation(game: &Game, viewer: Seat, text: Text) -> Html {
    let Some(tricks) = game.tricks() else { return Html::default() };
    let who = |seat| text.who(seat, viewer, tricks);
    let facing = match tricks.last_play() {
        Some((seat, play)) => text.facing(who(seat), &text.quoted(Some(play))),
        None => text.leading(who(tricks.turn())),
    };
    let held = tricks
        .seats()
        .others(tricks.turn())
        .map(|seat| text.holds(who(seat), tricks.cards_left(seat)))
        .collect::<Vec<_>>();
    html! { <p><b>{ facing }</b>{ " " }<span class="muted">{ held.join(" · ") }</span></p> }
}

/// The first plays of `line`, without the passes between them, and how it ends.
pub fn line_view(line: &Line, viewer: Seat, tricks: &Tricks, text: Text) -> Html {
    let who = |seat| text.who(seat, viewer, tricks);
    let plays = line.turns.iter().enumerate().filter(|(number, (_, turn))| *number == 0 || turn.is_some());
    let first = who(line.turns.first().map_or(viewer, |&(seat, _)| seat));
    html! {
        <ol class="review-line">
            for (_, &(seat, turn)) in plays.clone().take(LINE_PLAYS) {
                <li class={classes!((seat == viewer).then_some("review-own"))}><small>{ who(seat) }</small>{ text.turn(turn) }</li>
            }
            <li class="review-end">
                { (plays.count() > LINE_PLAYS).then_some("… ") }
                { if line.won { text.line_won(first) } else { text.line_lost(first) } }
            </li>
        </ol>
    }
}
