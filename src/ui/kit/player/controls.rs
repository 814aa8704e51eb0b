//! The caption, the timeline and the buttons.

use web_sys::{HtmlInputElement, HtmlSelectElement};
use yew::prelude::*;

use super::Player;
use super::keys::use_keys;
use super::playback::{Command, Playback, SPEEDS};
use super::text::{Text, use_text};
use crate::ui::kit::widgets::Icon;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub player: Player,
    /// This step in one sentence. Screen readers hear it while the player is paused.
    #[prop_or_default]
    pub caption: Option<AttrValue>,
    /// A chart to stretch behind the timeline, from step 0 at its left edge to the last at its right.
    #[prop_or_default]
    pub children: Html,
}

/// Works a [`Player`], by touch or with Space, the arrows, Home and End. Show one at a time.
#[component]
pub fn Controls(Props { player, caption, children }: &Props) -> Html {
    let text = use_text();
    use_keys(&player.send);
    let Playback { step, last, playing, .. } = player.playback;
    // A button with nothing to do is not `disabled`, which would drop the keyboard's focus.
    let button = |icon: Icon, label: &'static str, keys: &'static str, command, idle: bool| {
        let class = classes!("icon-button", (command == Command::Toggle).then_some("player-toggle"));
        html! {
            <button type="button" {class} aria-label={label} title={label} aria-keyshortcuts={keys}
                aria-disabled={idle.then_some("true")} onclick={player.send.reform(move |_| command)}>
                { icon.view() }
            </button>
        }
    };
    let (icon, label) = if playing { (Icon::Pause, text.pause()) } else { (Icon::Play, text.play()) };
    html! {
        <div class="player" role="group" aria-label={text.controls()}>
            if let Some(caption) = caption {
                <p class="player-caption" aria-live={if playing { "off" } else { "polite" }}>{ caption }</p>
            }
            { timeline(player, children.clone(), text) }
            <div class="player-buttons">
                { button(Icon::ToStart, text.to_start(), "Home", Command::Seek(0), step == 0) }
                { button(Icon::StepBack, text.back(), "ArrowLeft", Command::Back, step == 0) }
                { button(icon, label, "Space", Command::Toggle, last == 0) }
                { button(Icon::StepForward, text.forward(), "ArrowRight", Command::Forward, step == last) }
                { button(Icon::ToEnd, text.to_end(), "End", Command::Seek(last), step == last) }
                { speed(player, text) }
            </div>
        </div>
    }
}

fn timeline(player: &Player, chart: Html, text: Text) -> Html {
    let Playback { step, last, .. } = player.playback;
    let oninput = player.send.reform(|event: InputEvent| {
        Command::Seek(event.target_unchecked_into::<HtmlInputElement>().value_as_number() as usize)
    });
    let permille = (step as u64 * 1000).checked_div(last as u64).unwrap_or(0);
    html! {
        <div class="player-timeline">
            <div class="player-track" ~style={format!("--permille:{permille}")}>
                <div class="player-chart" aria-hidden="true">{ chart }</div>
                <input type="range" class="player-range" min="0" max={last.to_string()} value={step.to_string()}
                    aria-label={text.timeline()} aria-valuetext={text.position(step, last)} {oninput} />
            </div>
            <span class="player-count" aria-hidden="true" ~style={format!("--digits:{}", last.to_string().len())}>
                { format!("{step}/{last}") }
            </span>
        </div>
    }
}

fn speed(player: &Player, text: Text) -> Html {
    let onchange = player.send.reform(|event: Event| {
        let chosen = event.target_unchecked_into::<HtmlSelectElement>().selected_index();
        Command::Speed(SPEEDS[chosen.max(0) as usize])
    });
    html! {
        <select class="player-speed" aria-label={text.speed()} title={text.speed()} {onchange}>
            for speed in SPEEDS {
                <option selected={speed == player.playback.speed}>
                    { if speed < 100 { format!("0.{}×", speed / 10) } else { format!("{}×", speed / 100) } }
                </option>
            }
        </select>
    }
}
