//! The player's buttons, with their keys.

use gloo::utils::{body, document};
use web_sys::HtmlElement;
use yew::prelude::*;

use super::use_keys;
use crate::ui::doudizhu::board::words::{Text, use_text};
use crate::ui::kit::widgets::{Button, Look};

/// One thing that the player can do now.
#[derive(Clone, PartialEq)]
pub struct Control {
    pub label: &'static str,
    pub look: Look,
    pub keys: &'static [&'static str],
    /// `None` while it is disabled.
    pub press: Option<Callback<()>>,
}

/// 不出, 提示 and 出牌. A player is `stuck` when nothing in hand beats.
pub fn turn_controls(
    stuck: bool,
    pass: Option<Callback<()>>,
    hint: Callback<()>,
    play: Option<Callback<()>>,
    text: Text,
) -> Vec<Control> {
    let (label, look) =
        if stuck { (text.cannot_beat(), Look::Primary) } else { (text.pass(), Look::Secondary) };
    vec![
        Control { label, look, keys: &["P"], press: pass },
        Control { label: text.hint(), look: Look::Secondary, keys: &["H"], press: Some(hint) },
        Control { label: text.play(), look: Look::Primary, keys: &["ENTER", "ARROWUP"], press: play },
    ]
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub controls: Vec<Control>,
}

/// For the table's `actions` slot.
#[component]
pub fn Buttons(Props { controls }: &Props) -> Html {
    let (text, node) = (use_text(), use_node_ref());
    use_keys(Callback::from({
        let controls = controls.clone();
        move |key: String| {
            let control = controls.iter().find(|control| control.keys.contains(&key.as_str()));
            control.and_then(|control| control.press.as_ref()).map(|press| press.emit(())).is_some()
        }
    }));
    // The buttons leave with the turn, and the focus with them. Bring it back for the next one.
    use_effect_with(controls.first().map(|control| control.label), {
        let node = node.clone();
        move |_| {
            if document().active_element().is_none_or(|focused| focused == *body()) {
                node.cast::<HtmlElement>().map(|group| group.focus());
            }
        }
    });
    let button = |Control { label, look, press, .. }| {
        let disabled = press.is_none();
        html! { <Button key={label} {label} {look} {disabled} onclick={press.unwrap_or_default().reform(|_| ())} /> }
    };
    html! {
        if !controls.is_empty() {
            <div ref={node} class="table-buttons" role="group" aria-label={text.your_move()} tabindex="-1">
                { for controls.iter().cloned().map(button) }
            </div>
        }
    }
}
