//! The bots' worker in a room: on the host's phone it takes the turns of bots and of 托管, and where the room
//! allows it, it gives hints. Other phones do without it and its weights.

use std::cell::Cell;
use std::rc::Rc;

use gloo::timers::callback::Timeout;
use yew::prelude::*;

use super::session::Room;
use crate::core::doudizhu::bot::{Level, Style};
use crate::core::doudizhu::{Turn, View};
use crate::ui::doudizhu::board::Effect;
use crate::ui::doudizhu::pages::table::bots::{Weights, use_bots};
use crate::ui::kit::preferences::use_preferences;

/// How long a bot lets the table be seen at normal speed, in milliseconds: after a move, a spectacle or the deal.
const PAUSE_MS: u32 = 800;
const SPECTACLE_MS: u32 = 1400;
const DEALING_MS: u32 = 2200;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub room: Room,
    /// A turn of this phone's player that wants the network's hints.
    pub asking: Option<View>,
    pub onadvice: Callback<(View, Vec<Turn>)>,
}

#[component]
pub fn Crew(Props { room, asking, onadvice }: &Props) -> Html {
    let (bots, pace) = (use_bots(), use_preferences().speed.pace());
    // Friends are not kept waiting for weights that did not load.
    let level = room.bot_turn.as_ref().and_then(|turn| match bots.weights() {
        _ if bots.can_play(turn.level) => Some(turn.level),
        Weights::Stalled | Weights::Failed => Some(Level::Normal),
        _ => None,
    });
    use_effect_with((room.bot_turn.clone().zip(level), bots.attempt()), {
        let (room, bots) = (room.clone(), bots.clone());
        move |(task, _)| {
            let pause = Rc::new(Cell::new(None));
            if let Some((turn, level)) = task.clone() {
                let due = js_sys::Date::now() + f64::from(pause_ms(&turn.view)) * pace;
                let pause = Rc::downgrade(&pause);
                bots.decide(level, Style::Plain, turn.view, move |event| {
                    let rest = (due - js_sys::Date::now()).min(f64::from(DEALING_MS) * pace) as u32;
                    if let Some(pause) = pause.upgrade() {
                        pause.set(Some(Timeout::new(rest, move || room.answer(turn.position, event))));
                    }
                });
            }
            move || drop(pause)
        }
    });
    let onadvice = onadvice.clone();
    use_effect_with(
        (asking.clone().filter(|_| bots.can_play(Level::Expert)), bots.attempt()),
        move |(view, _)| {
            if let Some(view) = view.clone() {
                bots.advise(view.clone(), move |advice| onadvice.emit((view, advice)));
            }
        },
    );
    Html::default()
}

fn pause_ms(view: &View) -> u32 {
    match view.history().last() {
        _ if view.auction().said().is_empty() => DEALING_MS,
        Some(&Some(play)) if Effect::of_play(play).is_some() => SPECTACLE_MS,
        None if view.tricks().is_some() => SPECTACLE_MS,
        _ => PAUSE_MS,
    }
}
