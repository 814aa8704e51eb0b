//! The small pictures that the coach's pages share: plays, layouts, grades and lines.

use yew::prelude::*;

use super::Text;
use crate::core::doudizhu::coach::layout::{self, Part};
use crate::core::doudizhu::coach::review::{CallReview, Chance, Grade, Line, Verdict};
use crate::core::doudizhu::{Call, Cards, Game, Play, Seat, Tricks, Turn, Wild};
use crate::ui::doudizhu::board::{play_fan, wild_first};
use crate::ui::kit::cards::wild_fan;
use crate::ui::kit::widgets::Icon;

/// The plays of a line that are shown before its result.
const LINE_PLAYS: usize = 8;

pub fn grade_tag(grade: Grade, text: Text) -> Html {
    html! { <span class="grade" data-grade={(grade as u8).to_string()}>{ text.says().grade(grade) }</span> }
}

pub fn reason_line(words: &str) -> Html {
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
fn option(label: &'static str, good: bool, hand: Cards, (turn, chance): Chance, text: Text) -> Html {
    html! {
        <div class={classes!("review-option", good.then_some("review-good"))}>
            <b>{ label }</b>
            { turn_view(hand, turn, text) }
            <span><small>{ text.estimated() }</small>{ " " }<strong>{ format!("{chance}%") }</strong></span>
        </div>
    }
}

/// The better and the worse turn of a verdict under their `labels`, or else the turn played, and then why.
pub fn compared(hand: Cards, verdict: &Verdict, [better, worse]: [&'static str; 2], text: Text) -> Html {
    html! {
        <>
            <div class="review-options">
                { option(better, true, hand, verdict.compared.map_or(verdict.played, |turns| turns[0]), text) }
                { verdict.compared.map(|turns| option(worse, false, hand, turns[1], text)) }
            </div>
            { reason_line(&verdict.why) }
        </>
    }
}

pub fn hand_view(hand: Cards, wild: Wild, text: Text) -> Html {
    html! { <div class="review-hand">{ wild_fan(&wild_first(hand, wild), wild, text.words().cards()) }</div> }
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
        plays.map(|&play| text.words().turn(Some(play))).collect::<Vec<_>>()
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

/// Each answer with the points that it is worth. The best and the one made are marked.
pub fn call_values(review: &CallReview, text: Text) -> Html {
    let answer = |&(call, tenths): &(Call, i32)| {
        let class = classes!(
            (call == review.best).then_some("review-good"),
            (call == review.made).then_some("review-made")
        );
        html! { <li {class}>{ text.words().call(review.question, call) }<b>{ text.says().points(tenths) }</b></li> }
    };
    html! { <ul class="review-calls">{ for review.worth.iter().map(answer) }</ul> }
}

/// What the seat in turn faces, and how many cards the others hold, as `viewer` would say it.
pub fn situation(tricks: &Tricks, viewer: Seat, text: Text) -> Html {
    let [facing, held] = text.says().situation(tricks, viewer);
    html! { <p><b>{ facing }</b>{ " " }<span class="muted review-held">{ held }</span></p> }
}

/// The same, with the hand of the seat in turn.
pub fn position(game: &Game, viewer: Seat, text: Text) -> Html {
    html! {
        <>
            { game.tricks().map(|tricks| situation(tricks, viewer, text)) }
            { game.turn().map(|seat| hand_view(game.cards(seat), game.wild(), text)) }
        </>
    }
}

/// A game's turns as a score sheet, with a column for each seat.
pub fn turns_view(tricks: &Tricks, viewer: Seat, cells: Vec<Html>, text: Text) -> Html {
    let seats = tricks.seats();
    html! {
        <div class="review-turns" ~style={format!("--seats:{}", seats.count())}>
            for seat in seats.from(tricks.landlord()) {
                <b>{ text.says().who(seat, viewer, tricks) }</b>
            }
            { cells }
        </div>
    }
}

pub fn turn_name(turn: Turn, text: Text) -> Html {
    html! { <span class={classes!(turn.is_none().then_some("muted"))}>{ text.words().turn(turn) }</span> }
}

/// The first plays of `line`, without the passes between them, and how it ends.
pub fn line_view(line: &Line, viewer: Seat, tricks: &Tricks, text: Text) -> Html {
    let who = |seat| text.says().who(seat, viewer, tricks);
    let plays = line.turns.iter().enumerate().filter(|(number, (_, turn))| *number == 0 || turn.is_some());
    let first = who(line.turns.first().map_or(viewer, |&(seat, _)| seat));
    html! {
        <ol class="review-line">
            for (_, &(seat, turn)) in plays.clone().take(LINE_PLAYS) {
                <li class={classes!((seat == viewer).then_some("review-own"))}><small>{ who(seat) }</small>{ text.words().turn(turn) }</li>
            }
            <li class="review-end">
                { (plays.count() > LINE_PLAYS).then_some("… ") }
                { if line.won { text.line_won(first) } else { text.line_lost(first) } }
            </li>
        </ol>
    }
}
