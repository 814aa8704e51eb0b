//! One decision as a card: a turning point, or the game's best play.

use yew::prelude::*;

use super::parts::{grade_tag, layout_view, line_view, option, reason_line, situation};
use super::{Subject, Text};
use crate::core::doudizhu::coach::layout;
use crate::core::doudizhu::coach::review::{Assessment, Decision, Highlight, Line, Sequel};
use crate::core::doudizhu::{Cards, Game, Play, Seat, Turn};
use crate::ui::doudizhu::board::wild_first;
use crate::ui::doudizhu::store::practice::Practice;
use crate::ui::kit::cards::wild_fan;
use crate::ui::kit::widgets::{Button, Look};

pub fn turning_point(
    subject: &Subject,
    number: usize,
    Decision { step, assessed, sequel }: &Decision,
    shown: bool,
    onshow: &Callback<usize>,
    text: Text,
) -> Html {
    let (step, seat, game) = (*step, subject.seat, subject.record.game_after(*step));
    let hand = game.cards(seat);
    let why = game.play_view().and_then(|view| text.why(&view, assessed.best, assessed.played));
    let compared = sequel.as_ref().map(|sequel| comparison(&game, seat, assessed, sequel, text));
    let again = Practice::new(&subject.record, step, seat, subject.level);
    html! {
        <section class={classes!("panel", "stack", "review-point", shown.then_some("review-shown"))}
            aria-label={text.turning_point(number)}>
            <h3><span class="review-number">{ number }</span>{ text.step(step) }{ grade_tag(assessed.grade, text) }</h3>
            { position(&game, seat, text) }
            <div class="review-options">
                { option(text.played(), false, hand, (assessed.played, assessed.played_chance), text) }
                { option(text.better(), true, hand, (assessed.best, assessed.best_chance), text) }
            </div>
            if let Some(why) = why {
                { reason_line(why) }
                <details class="review-more"><summary>{ text.compare() }</summary>{ compared }</details>
            } else {
                { reason_line(text.no_rule().to_owned()) }
                { compared }
            }
            if sequel.as_ref().is_some_and(|sequel| sequel.proven) {
                <p class="notice">{ text.proven() }</p>
            }
            <div class="review-buttons">
                <Button label={text.show()} onclick={onshow.reform(move |_| step)} />
                <a class={Look::Secondary.class()} href={again.href()}>{ text.try_again() }</a>
            </div>
        </section>
    }
}

pub fn highlight(subject: &Subject, found: Option<Highlight>, text: Text) -> Html {
    let body = found.map(|Highlight { decision: Decision { step, assessed, .. }, rival, rival_chance, .. }| {
        let game = subject.record.game_after(*step);
        let hand = game.cards(subject.seat);
        html! {
            <>
                { position(&game, subject.seat, text) }
                <div class="review-options">
                    { option(text.played(), true, hand, (assessed.played, assessed.played_chance), text) }
                    { option(text.instead(), false, hand, (rival, rival_chance), text) }
                </div>
                { game.play_view().and_then(|view| text.why(&view, assessed.played, rival)).map(reason_line) }
            </>
        }
    });
    html! {
        <section class="panel stack" aria-label={text.highlight()}>
            <h2>{ text.highlight() }<small class="muted">{ found.map(|found| text.step(found.decision.step)) }</small></h2>
            { body.unwrap_or_else(|| html! { <p class="muted">{ text.no_highlight() }</p> }) }
        </section>
    }
}

fn position(game: &Game, seat: Seat, text: Text) -> Html {
    html! {
        <>
            { situation(game, seat, text) }
            <div class="review-hand">{ wild_fan(&wild_first(game.cards(seat), game.wild()), game.wild(), text.words().cards()) }</div>
        </>
    }
}

/// What each of the two turns leaves in hand, and how the game would go on.
fn comparison(game: &Game, seat: Seat, assessed: &Assessment, sequel: &Sequel, text: Text) -> Html {
    let hand = game.cards(seat);
    let side = |turn: Turn, line: &Line, good: bool| {
        let rest = hand - turn.map(Play::cards).map_or(Cards::EMPTY, |cards| hand.pick(cards));
        html! {
            <div class={classes!("review-sequel", good.then_some("review-good"))}>
                <b>{ text.left_in_hand(layout::plays(rest.counts(), game.wild()).len()) }</b>
                { layout_view(rest, game.wild(), text) }
                { game.tricks().map(|tricks| line_view(line, seat, tricks, text)) }
            </div>
        }
    };
    html! {
        <>
            <div class="review-options">
                { side(assessed.played, &sequel.played, false) }
                { side(assessed.best, &sequel.best, true) }
            </div>
            <p class="muted">{ text.line_about() }</p>
        </>
    }
}
