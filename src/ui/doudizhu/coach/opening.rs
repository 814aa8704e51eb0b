//! Before the first card: how the hand lays out, and what the calls were worth.

use yew::prelude::*;

use super::parts::{call_values, grade_tag, hand_plan, layout_view};
use super::{Subject, Text};
use crate::core::doudizhu::coach::review::{CallReview, Review};

/// 理牌思路. Only the break-up waits for the review.
pub fn plan(Subject { record, seat, .. }: &Subject, review: &Review, text: Text) -> Html {
    let events = record.events();
    let first_turn = events.iter().position(|event| event.action.turn().is_some());
    let game = record.game_after(first_turn.unwrap_or(events.len()));
    let (hand, wild) = (game.cards(*seat), game.wild());
    let broken = review.break_up().map(|(fault, group)| {
        let words = text.broke_up(fault.step, &text.quoted(fault.assessed.played), &text.quoted(Some(group)));
        let rest = record.game_after(fault.step + 1).cards(*seat);
        html! { <div class="notice notice-error stack"><p>{ words }</p>{ layout_view(rest, wild, text) }</div> }
    });
    html! {
        <section class="panel stack" aria-label={text.layout()}>
            <h2>{ text.layout() }</h2>
            { hand_plan(hand, wild, game.landlord().map(|landlord| landlord == *seat), text) }
            { broken }
        </section>
    }
}

pub fn calls(calls: &[CallReview], text: Text) -> Html {
    html! {
        if !calls.is_empty() {
            <section class="panel stack" aria-label={text.calls()}>
                <h2>{ text.calls() }</h2>
                { for calls.iter().map(|call| call_view(call, text)) }
                <p class="muted">{ text.calls_about() }</p>
            </section>
        }
    }
}

fn call_view(&CallReview { question, made, ref worth, grade, .. }: &CallReview, text: Text) -> Html {
    html! {
        <>
            <h3>{ text.you_called(text.words().call(question, made)) }{ grade.map(|grade| grade_tag(grade, text)) }</h3>
            { call_values(question, worth, made, text) }
        </>
    }
}
