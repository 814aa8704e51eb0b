//! One decision that the review dwells on, as a card.

use yew::prelude::*;

use super::Text;
use super::parts::{compared, grade_tag, layout_view, line_view, position};
use crate::core::doudizhu::coach::layout;
use crate::core::doudizhu::coach::review::{Chance, Point, Subject, Topic};
use crate::core::doudizhu::{Action, Game};
use crate::ui::doudizhu::store::practice::Practice;
use crate::ui::kit::widgets::{Button, Look};

pub fn point(
    subject: &Subject,
    number: usize,
    point: &Point,
    shown: bool,
    onshow: &Callback<usize>,
    text: Text,
) -> Html {
    let (step, seat, game) = (point.step, subject.seat, subject.record.game_after(point.step));
    let (name, labels) = match point.topic {
        Topic::Fault => (text.turning_point(number), [text.better(), text.played()]),
        Topic::Find => (text.find().to_owned(), [text.played(), text.instead()]),
        Topic::Crux => (text.crux().to_owned(), [text.played(), text.instead()]),
        Topic::Partner => (text.partner_slip().to_owned(), [text.better(), text.partner_played()]),
    };
    let is_fault = point.topic == Topic::Fault;
    html! {
        <section class={classes!("panel", "stack", "review-point", shown.then_some("review-shown"))} aria-label={name.clone()}>
            <h3>
                if is_fault {
                    <span class="review-number">{ number }</span>
                }
                { text.says().step(&subject.record, step, seat) }
                if point.verdict.grade.is_fault() {
                    { grade_tag(point.verdict.grade, text) }
                } else {
                    <span class="grade">{ name }</span>
                }
            </h3>
            { position(&game, seat, text) }
            { compared(game.cards(game.turn().unwrap_or(seat)), &point.verdict, labels, text) }
            if !point.sequel.is_empty() {
                <p class="muted">{ &point.sequel }</p>
            }
            if let Some(turns) = point.verdict.compared {
                <details class="review-more"><summary>{ text.compare() }</summary>{ sequels(&game, subject, point, turns, text) }</details>
            }
            <div class="review-buttons">
                <Button label={text.show()} onclick={onshow.reform(move |_| step)} />
                if is_fault && !subject.made_up {
                    <a class={Look::Secondary.class()} href={Practice::new(&subject.record, step, seat, subject.level).href()}>{ text.try_again() }</a>
                }
            </div>
        </section>
    }
}

/// What each of the two `turns` leaves in hand, and how the game would go on.
fn sequels(game: &Game, subject: &Subject, point: &Point, turns: [Chance; 2], text: Text) -> Html {
    let hand = game.cards(game.turn().unwrap_or_default());
    let side = |place: usize| {
        let rest = hand - Action::of(turns[place].0, hand).cards();
        let line = point.lines.as_ref().zip(game.tricks());
        html! {
            <div class={classes!("review-sequel", (place == 0).then_some("review-good"))}>
                <b>{ text.left_in_hand(layout::plays(rest.counts(), game.wild()).len()) }</b>
                { layout_view(rest, game.wild(), text) }
                { line.map(|(lines, tricks)| line_view(&lines[place], subject.seat, tricks, text)) }
            </div>
        }
    };
    html! { <div class="review-options">{ side(0) }{ side(1) }</div> }
}
