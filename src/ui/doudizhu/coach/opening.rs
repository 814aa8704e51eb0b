//! Before the first card: how the hand lays out, and what the calls were worth.

use yew::prelude::*;

use super::Text;
use super::parts::{call_values, grade_tag, hand_plan, hand_view, reason_line};
use crate::core::doudizhu::coach::review::{CallReview, Subject};

/// 理牌思路. It does not wait for the review.
pub fn plan(Subject { record, seat, .. }: &Subject, text: Text) -> Html {
    let game = record.game_after(record.events().len() - record.game().history().len());
    html! {
        <section class="panel stack" aria-label={text.layout()}>
            <h2>{ text.layout() }</h2>
            { hand_plan(game.cards(*seat), game.wild(), game.landlord().map(|landlord| landlord == *seat), text) }
        </section>
    }
}

/// A call that is a fault comes with its cards and its reason.
pub fn calls<'a>(
    subject: &Subject,
    calls: impl Iterator<Item = &'a (CallReview, String)>,
    text: Text,
) -> Html {
    let call = |(call, why): &(CallReview, String)| {
        let game = subject.record.game_after(call.step);
        html! {
            <>
                <h3>{ text.you_called(text.words().call(call.question, call.made)) }{ grade_tag(call.grade, text) }</h3>
                { call.grade.is_fault().then(|| hand_view(game.cards(subject.seat), game.wild(), text)) }
                { call_values(call, text) }
                { call.grade.is_fault().then(|| reason_line(why)) }
            </>
        }
    };
    let calls: Vec<_> = calls.map(call).collect();
    html! {
        if !calls.is_empty() {
            <section class="panel stack" aria-label={text.calls()}>{ calls }<p class="muted">{ text.calls_about() }</p></section>
        }
    }
}
