//! The pad, which asks for one thing at a time.

use yew::prelude::*;

use super::Desk;
use super::board::{Action, Way};
use super::fields::review_link;
use crate::core::doudizhu::analysis::{Cause, Entry, Fault, Field, ME, Pad};
use crate::core::doudizhu::{Call, Counts, Play, Question, Seat, View};
use crate::ui::doudizhu::coach::pad::rank_keys;
use crate::ui::kit::widgets::{Button, Icon, Look, icon_button, offer_undo, segmented};

pub fn pad(desk: &Desk, pad: Option<&Pad>, may_review: bool) -> Html {
    let (board, text) = (desk.board, desk.text);
    let keys = pad.map(|pad| {
        rank_keys(
            pad,
            board.cards(),
            &desk.send.reform(Action::Pick),
            Some(desk.on(Action::Undo)),
            text.coach(),
        )
    });
    let cards = pad.and_then(|pad| pad.filled(board.cards())).unwrap_or(board.cards());
    let done =
        html! { <Button label={text.done()} look={Look::Secondary} onclick={desk.on(Action::Advance)} /> };
    let is_over =
        desk.course.fault.is_none() && desk.course.views.last().is_some_and(|view| view.turn().is_none());
    let (asked, body) = match board.focus {
        Field::Turn(_) if is_over && board.entered_turn().is_none() => {
            let review = review_link(desk, Look::Primary).filter(|_| may_review);
            (
                text.over().to_owned(),
                buttons(
                    html! { <><Button label={text.coach().undo_key()} onclick={desk.on(Action::Undo)} />{ review }</> },
                ),
            )
        }
        Field::Turn(number) => turn(desk, number, desk.course.views.get(number), cards, keys),
        Field::Landlord => {
            let seat = |(seat, label): (Seat, &'static str)| html! { <Button {label} onclick={desk.name_landlord().reform(move |_| seat)} /> };
            (text.who_is_landlord().to_owned(), buttons(desk.seat_names().into_iter().map(seat).collect()))
        }
        Field::Calls => (text.calls_asked().to_owned(), calls(desk, done)),
        field => {
            (text.asked(field, &board.sheet, board.cards().len()), html! { <>{ keys }{ buttons(done) }</> })
        }
    };
    // What is still being entered is not wrong yet.
    let is_told = |&Fault { field, cause }: &Fault| {
        cause != Cause::Missing
            && (field != board.focus || !matches!(cause, Cause::Size { found, expected } if found < expected))
    };
    html! {
        <section class="analyse-pad" aria-label={text.pad()}>
            if let Some(fault) = desk.fault.filter(is_told) {
                <button type="button" class="notice notice-error" onclick={desk.on(Action::Advance)}>
                    <span role="alert">{ text.sheet().fault(&board.sheet, fault) }</span>
                </button>
            }
            <p role="status">{ asked }<b>{ text.cards(cards) }</b></p>
            { body }
        </section>
    }
}

fn buttons(buttons: Html) -> Html {
    html! { <div class="review-buttons">{ buttons }</div> }
}

/// Past a fault there is no `view`, and any cards can be entered.
fn turn(
    desk: &Desk,
    number: usize,
    view: Option<&View>,
    cards: Counts,
    keys: Option<Html>,
) -> (String, Html) {
    let (board, text, wild) = (desk.board, desk.text, desk.board.sheet.wild);
    let tricks = view.and_then(|view| view.tricks()).filter(|tricks| tricks.winner().is_none());
    let to_beat = tricks.and_then(|tricks| tricks.to_beat());
    let asked = match tricks.map(|tricks| text.coach().says().who(tricks.turn(), ME, tricks)) {
        Some(who) => {
            to_beat.map_or_else(|| text.leads(who), |play| text.answers(who, &text.words().turn(Some(play))))
        }
        None => text.nth_turn(number + 1),
    };
    let enter = |play: Play| desk.on(Action::Enter(Entry::of(Some(play), wild)));
    let readings = wild.checked(cards, to_beat).unwrap_or_default();
    let ways =
        [(Way::Correct, text.correct()), (Way::Branch, text.try_another()), (Way::Insert, text.insert())];
    let (restore, delete) = (desk.on(Action::Replace(board.clone().into())), desk.on(Action::Delete));
    let delete = delete.reform(move |_| {
        let restore = restore.clone();
        offer_undo(text.deleted(), move || restore.emit(()));
    });
    let body = html! {
        <>
            if board.entered_turn().is_some() {
                <div class="analyse-ways">
                    { segmented(text.ways(), &ways, board.way, desk.send.reform(Action::Choose)) }
                    { icon_button(Icon::Trash, text.delete(), Some(delete)) }
                    { icon_button(Icon::Close, text.cancel(), Some(desk.on(Action::Advance))) }
                </div>
            }
            { keys }
            <div class="review-buttons">
                if readings.len() > 1 {
                    for &play in &readings {
                        <Button label={text.words().described(play)} look={Look::Primary} onclick={enter(play)} />
                    }
                } else {
                    <Button label={text.words().pass()} look={Look::Secondary} disabled={tricks.is_some() && to_beat.is_none()}
                        onclick={desk.on(Action::Enter(Entry::default()))} />
                    <Button label={text.words().play()} look={Look::Primary} disabled={readings.is_empty()}
                        onclick={readings.first().map(|&play| enter(play)).unwrap_or_default()} />
                }
            </div>
        </>
    };
    (asked, body)
}

fn calls(desk: &Desk, done: Html) -> Html {
    let (sheet, text) = (&desk.board.sheet, desk.text);
    let answer = |&(seat, question, call): &(Seat, Question, Call)| {
        let onclick = desk.amend(move |sheet, _| {
            sheet.calls.push((seat, call));
            (sheet.landlord, sheet.handicap) = (None, 0);
        });
        html! { <Button label={text.words().call(question, call)} {onclick} /> }
    };
    let undo = desk.amend(|sheet, _| {
        sheet.calls.pop();
    });
    let next = sheet.next_calls();
    html! {
        <>
            for answers in next.chunk_by(|a, b| a.0 == b.0) {
                <div class="review-buttons analyse-calls" role="group" aria-label={text.seat(answers[0].0, sheet)}>
                    <b>{ text.seat(answers[0].0, sheet) }</b>{ for answers.iter().map(answer) }
                </div>
            }
            { buttons(html! { <><Button label={text.coach().undo_key()} disabled={sheet.calls.is_empty()} onclick={undo} />{ done }</> }) }
        </>
    }
}
