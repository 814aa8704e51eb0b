//! The player's buttons and keys, and the line above them.

use yew::prelude::*;

use super::drivers::autopilot_level;
use super::state::{Action, Remark, State};
use crate::core::doudizhu::coach::reason::Reason;
use crate::core::doudizhu::{Call, Phase, Turn};
use crate::ui::doudizhu::board::{Control, note, turn_controls};
use crate::ui::doudizhu::coach;
use crate::ui::doudizhu::pages::table::bots::Weights;
use crate::ui::doudizhu::pages::table::text::Text;
use crate::ui::kit::widgets::Look;

pub fn controls(state: &State, send: &Callback<Action>, text: Text) -> Vec<Control> {
    let words = text.words();
    let act = |action: Action| send.reform(move |()| action.clone());
    match state.game().phase() {
        Phase::Over(_) => Vec::new(),
        _ if state.autopilot => {
            let press = Some(act(Action::Autopilot(false)));
            vec![Control { label: text.take_back(), look: Look::Primary, keys: &[], press }]
        }
        _ if !state.awaits_player() => Vec::new(),
        Phase::Asking(_, question) => {
            let answer = |call| {
                let (look, keys): (_, &[_]) = match call {
                    Call::Decline => (Look::Secondary, &["P"]),
                    Call::Accept => (Look::Primary, &["Y"]),
                    Call::Super => (Look::Primary, &["4"]),
                    Call::Bid(1) => (Look::Primary, &["1"]),
                    Call::Bid(2) => (Look::Primary, &["2"]),
                    Call::Bid(_) => (Look::Primary, &["3"]),
                };
                Control {
                    label: words.call(question, call),
                    look,
                    keys,
                    press: Some(act(Action::Call(call))),
                }
            };
            state.game().auction().answers().into_iter().map(answer).collect()
        }
        _ => {
            let pass = state.game().to_beat().map(|_| act(Action::Pass));
            let play = (!state.selected.is_empty()).then(|| act(Action::Play));
            turn_controls(state.is_stuck(), pass, act(Action::Hint), play, words)
        }
    }
}

/// A hint, with a fact that speaks for it where there is one.
fn hinted(state: &State, turn: Turn, text: Text) -> String {
    let coach = coach::Text(text.0);
    match state.game().play_view().and_then(|view| Reason::for_hint(&view, turn)) {
        Some(reason) => [coach.turn(turn), coach.reason(reason)].join(text.0.pick("：", ". ")),
        None if turn.is_none() => text.hint_to_pass().to_owned(),
        None => coach.turn(turn),
    }
}

/// The line above the buttons: a refusal, the selection's kind, or what the table waits for.
pub fn remark(state: &State, weights: Weights, text: Text) -> Html {
    let words = text.words();
    let level = state.sitting.level;
    let line = match (state.game().phase(), state.remark, weights) {
        (_, Some(Remark::Refused(why)), _) => {
            return html! { <><span key={state.refusals}>{ note(words.refusal(why), true) }</span></> };
        }
        (Phase::Over(_), ..) => return Html::default(),
        (Phase::ThrownIn, ..) => text.thrown_in().to_owned(),
        (.., Weights::Loading(percent)) if level.needs_weights() && !state.is_own_turn() => {
            text.loading(percent)
        }
        _ if state.autopilot => text.on_autopilot(words.level(autopilot_level(level, weights))),
        (_, Some(Remark::Hinted(turn)), _) if !state.is_stuck() => hinted(state, turn, text),
        _ if !state.selected.is_empty() => words.selection(state.selected.counts()),
        _ if !state.awaits_player() => return Html::default(),
        _ if state.is_stuck() => text.nothing_beats().to_owned(),
        (Phase::Asking(_, question), ..) => text.question(question).to_owned(),
        _ if state.game().to_beat().is_none() => text.your_lead().to_owned(),
        _ => words.your_turn().to_owned(),
    };
    note(line, false)
}
