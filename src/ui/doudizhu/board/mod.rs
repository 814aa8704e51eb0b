//! The table as a picture: it draws a [`Scene`] and reports taps, and holds no game of its own.
//!
//! Put a [`Table`] inside a [`Stage`], and fill its slots with a [`HandView`], buttons and a [`note`].

mod buttons;
mod effects;
mod figure;
mod hand;
mod keys;
mod order;
mod picking;
mod scene;
mod seat;
mod stage;
mod status;
pub mod words;

pub use buttons::{Buttons, Control, turn_controls};
pub use effects::Effect;
pub use figure::{Character, Figure, Mood, Side};
pub use hand::HandView;
pub use keys::use_keys;
pub use order::{hand_order, plain_order, play_order};
pub use scene::{Place, Player, Scene, sound_of};
use seat::SeatView;
pub use seat::{FEW_CARDS, move_view, side_tag};
pub use stage::Stage;
pub use status::{Counter, stakes};
use web_sys::Element;
use yew::prelude::*;

use crate::ui::kit::widgets::Icon;
use words::use_text;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub scene: Scene,
    /// The strip along the top.
    #[prop_or_default]
    pub bar: Html,
    /// One line above the actions: see [`note`].
    #[prop_or_default]
    pub note: Html,
    /// The buttons above the hand.
    #[prop_or_default]
    pub actions: Html,
    /// Small buttons at the side.
    #[prop_or_default]
    pub tools: Html,
    /// The near player's [`HandView`].
    pub children: Html,
    /// A tap on the bare felt.
    #[prop_or_default]
    pub onfelt: Callback<()>,
}

#[component]
pub fn Table(props: &Props) -> Html {
    let text = use_text();
    let scene = &props.scene;
    let last = scene.moves.last();
    let effect = last.and_then(|(_, action)| Effect::of_play(action.play()?));
    let shaken = matches!(effect, Some(Effect::Bomb | Effect::Rocket));
    // A press decides, since the click that ends a slide can land on the felt.
    let onfelt = props.onfelt.clone();
    let onpointerdown = move |event: PointerEvent| {
        if control_under(&event, "button, a, dialog, .table-actions > *").is_none() {
            onfelt.emit(());
        }
    };
    // A mouse leaves the focus alone, so that Enter still plays after a click on a card or a hint.
    let onmousedown = |event: MouseEvent| {
        if control_under(&event, ".hand, .table-actions, .table-tools").is_some() {
            event.prevent_default();
        }
    };
    html! {
        <div class={classes!("table", shaken.then_some("table-shaken"))} {onpointerdown} {onmousedown}>
            <div class="table-bar">{ props.bar.clone() }</div>
            for &player in &scene.players {
                <SeatView key={player.place.name()} {player} moves={scene.on_felt(player.place)}
                    in_turn={scene.turn == Some(player.place)} />
            }
            { props.children.clone() }
            <div class="table-note" role="status">{ props.note.clone() }</div>
            <div class="table-actions">{ props.actions.clone() }</div>
            <div class="table-tools">{ props.tools.clone() }</div>
            <div class="table-effects" data-from={last.map(|(place, _)| place.name())}>
                for effect in effect.into_iter() {
                    <div key={scene.moves.len()}>{ effect.view(text) }</div>
                }
            </div>
            <p class="visually-hidden" role="log" aria-live="polite" aria-atomic="true">{ text.news(scene) }</p>
        </div>
    }
}

fn control_under(event: &MouseEvent, selector: &str) -> Option<Element> {
    event.target_dyn_into::<Element>()?.closest(selector).ok()?
}

/// A line for the table's `note` slot. A `warning` says why something was refused.
pub fn note(words: String, warning: bool) -> Html {
    html! { <span class={classes!("note", warning.then_some("note-warning"))}>{ words }</span> }
}

/// A toggle for the table's `tools` slot.
pub fn tool(icon: Icon, label: &'static str, on: bool, ontoggle: Callback<()>) -> Html {
    tool_view(icon, label, Some(on), ontoggle)
}

/// A plain button for the same slot.
pub fn tool_button(icon: Icon, label: &'static str, onpress: Callback<()>) -> Html {
    tool_view(icon, label, None, onpress)
}

fn tool_view(icon: Icon, label: &'static str, on: Option<bool>, onpress: Callback<()>) -> Html {
    html! {
        <button type="button" class="table-tool" aria-pressed={on.map(|on| on.to_string())} onclick={onpress.reform(|_| ())}>
            { icon.view() }<span>{ label }</span>
        </button>
    }
}
