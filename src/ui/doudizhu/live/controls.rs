//! The player's buttons and keys, and the line above them.

use gloo::utils::{body, document};
use web_sys::HtmlElement;
use yew::prelude::*;

use super::drivers::{Live, autopilot_level};
use super::state::{Action, Remark, State};
use crate::core::doudizhu::{Call, Phase};
use crate::ui::doudizhu::bots::Weights;
use crate::ui::doudizhu::table::{note, use_keys};
use crate::ui::doudizhu::text::{Text, use_text};
use crate::ui::widgets::{Button, Look};

/// One thing that the player can do now.
struct Control {
    label: &'static str,
    look: Look,
    keys: &'static [&'static str],
    /// `None` while it is disabled.
    action: Option<Action>,
}

fn controls(state: &State, text: Text) -> Vec<Control> {
    let words = text.words();
    let control = |label, look, keys, action| Control { label, look, keys, action };
    match state.game().phase() {
        Phase::Over(_) => Vec::new(),
        _ if state.autopilot => {
            vec![control(text.take_back(), Look::Primary, &[], Some(Action::Autopilot(false)))]
        }
        _ if !state.awaits_player() => Vec::new(),
        Phase::Asking(_, question) => {
            let answer = |call| {
                let (look, keys): (_, &[_]) = match call {
                    Call::Decline => (Look::Secondary, &["P"]),
                    Call::Accept => (Look::Primary, &["Y"]),
                    Call::Bid(1) => (Look::Primary, &["1"]),
                    Call::Bid(2) => (Look::Primary, &["2"]),
                    Call::Bid(_) => (Look::Primary, &["3"]),
                };
                control(words.call(question, call), look, keys, Some(Action::Call(call)))
            };
            question.answers().into_iter().map(answer).collect()
        }
        _ => {
            let (pass, look) = if state.is_stuck() {
                (words.cannot_beat(), Look::Primary)
            } else {
                (words.pass(), Look::Secondary)
            };
            vec![
                control(pass, look, &["P"], state.game().to_beat().map(|_| Action::Pass)),
                control(words.hint(), Look::Secondary, &["H"], Some(Action::Hint)),
                control(
                    words.play(),
                    Look::Primary,
                    &["ENTER", "ARROWUP"],
                    (!state.selected.is_empty()).then_some(Action::Play),
                ),
            ]
        }
    }
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub state: Live,
}

#[component]
pub fn Controls(props: &Props) -> Html {
    let (text, state) = (use_text(), &props.state);
    let node = use_node_ref();
    use_keys(Callback::from({
        let state = state.clone();
        move |key: String| {
            let control =
                controls(&state, text).into_iter().find(|control| control.keys.contains(&key.as_str()));
            control.and_then(|control| control.action).map(|action| state.dispatch(action)).is_some()
        }
    }));
    // The buttons leave with the turn, and the focus with them. Bring it back for the next one.
    use_effect_with(state.awaits_player(), {
        let node = node.clone();
        move |_| {
            if document().active_element().is_none_or(|focused| focused == *body()) {
                node.cast::<HtmlElement>().map(|group| group.focus());
            }
        }
    });
    let controls = controls(state, text);
    let button = |Control { label, look, action, .. }| {
        let (state, disabled) = (state.dispatcher(), action.is_none());
        let onclick = move |_| action.iter().for_each(|action| state.dispatch(action.clone()));
        html! { <Button key={label} {label} {look} {disabled} {onclick} /> }
    };
    html! {
        if !controls.is_empty() {
            <div ref={node} class="table-buttons" role="group" aria-label={text.your_move()} tabindex="-1">
                { for controls.into_iter().map(button) }
            </div>
        }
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
        _ if !state.selected.is_empty() => words.selection(state.selected.hand()),
        _ if !state.awaits_player() => return Html::default(),
        _ if state.is_stuck() => text.nothing_beats().to_owned(),
        (_, Some(Remark::Hinted(_)), _) => text.hint_to_pass().to_owned(),
        (Phase::Asking(_, question), ..) => text.question(question).to_owned(),
        _ if state.game().to_beat().is_none() => text.your_lead().to_owned(),
        _ => words.your_turn().to_owned(),
    };
    note(line, false)
}
