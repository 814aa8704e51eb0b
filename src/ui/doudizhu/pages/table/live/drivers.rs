//! The effects that move a live game along: its clock, its bots, and its saving.

use std::cell::Cell;
use std::rc::Rc;

use gloo::timers::callback::Timeout;
use yew::prelude::*;

use super::state::{Action, State};
use crate::core::doudizhu::Phase;
use crate::core::doudizhu::bot::{Level, Style};
use crate::core::random;
use crate::platform;
use crate::ui::doudizhu::board::Character;
use crate::ui::doudizhu::pages::table::bots::{Bots, Weights};
use crate::ui::doudizhu::pages::table::text::use_text;
use crate::ui::doudizhu::store;
use crate::ui::doudizhu::store::sitting::Sitting;
use crate::ui::kit::preferences::use_preferences;
use crate::ui::kit::widgets::warn;

/// How long 要不起 is shown before the setting passes for the player, in milliseconds.
const AUTO_PASS_MS: u32 = 700;
/// How long 托管 waits after it is switched on, at any speed.
const SLIP_MS: u32 = 1500;
const STAND_IN_TURNS: usize = 6;

pub type Live = UseReducerHandle<State>;

/// Ends each pause, deals again when all have passed, and passes for a stuck player if asked to.
#[hook]
pub fn use_clock(state: &Live, auto_pass: bool) {
    let pace = use_preferences().speed.pace();
    let passing = auto_pass && state.awaits_player() && state.is_stuck();
    use_effect_with((state.settling_in, state.dispatcher()), |(settling_in, state)| {
        let state = state.clone();
        let timer = settling_in.then(|| Timeout::new(SLIP_MS, move || state.dispatch(Action::SettledIn)));
        move || drop(timer)
    });
    let state = state.clone();
    use_effect_with((state.step(), state.pausing, passing), move |&(step, pausing, passing)| {
        let due = if pausing {
            Some((state.pause_ms(), Action::Paused(step)))
        } else if state.game().phase() == Phase::ThrownIn {
            Some((0, Action::Redeal(random::seeded(platform::random_seed()))))
        } else {
            passing.then_some((AUTO_PASS_MS, Action::Decided(step, state.view().taking(None))))
        };
        let timer = due
            .map(|(ms, action)| Timeout::new((f64::from(ms) * pace) as u32, move || state.dispatch(action)));
        move || drop(timer)
    });
}

/// The level at which 托管 plays: `expert` or better, once the weights are there, but not in a contest.
pub fn autopilot_level(sitting: &Sitting, weights: Weights) -> Level {
    if weights == Weights::Ready && !sitting.is_contest() {
        sitting.level.max(Level::Expert)
    } else {
        Level::Normal
    }
}

/// The level at which the opponents act now, unless they must wait for the weights. While those are on their way,
/// `normal` stands in for the auction and the first turns, except in a contest.
pub fn opponents_level(state: &State, bots: &Bots) -> Option<Level> {
    let early = state.game().history().len() < STAND_IN_TURNS && !state.sitting.is_contest();
    match bots.weights() {
        _ if bots.can_play(state.sitting.level) => Some(state.sitting.level),
        Weights::Loading(_) | Weights::Stalled if early => Some(Level::Normal),
        _ => None,
    }
}

/// Asks the worker for each move that is not the player's own to make, and for advice on each that is.
#[hook]
pub fn use_bot_moves(state: &Live, bots: &Bots) {
    let (text, table) = (use_text(), state.sitting.level);
    use_effect_with(bots.are_down() && !table.needs_weights(), move |&standing_in| {
        if standing_in {
            warn(text.worker_failed());
        }
    });
    let task = match (state.is_own_turn(), state.autopilot) {
        (true, true) => Some(Task::Action(autopilot_level(&state.sitting, bots.weights()))),
        (true, false) => {
            (bots.can_play(Level::Expert) && !state.sitting.is_contest()).then_some(Task::Advice)
        }
        (false, _) => opponents_level(state, bots).map(Task::Action),
    };
    let (state, bots) = (state.clone(), bots.clone());
    use_effect_with((state.step(), task, bots.attempt()), move |&(step, task, _)| {
        let wanted = Rc::new(Cell::new(true));
        let (still_wanted, dispatcher) = (wanted.clone(), state.dispatcher());
        let answer = move |action| {
            if still_wanted.get() {
                dispatcher.dispatch(action);
            }
        };
        match (task, state.sitting.host.ask()) {
            (Some(Task::Action(level)), Some((seat, view))) => {
                let in_character = !state.is_own_turn() && !state.sitting.is_contest();
                let style = if in_character { Character::at(seat).style() } else { Style::Plain };
                bots.decide(level, style, view, move |event| answer(Action::Decided(step, event)));
            }
            (Some(Task::Advice), Some((_, view))) => {
                bots.advise(view, move |advice| answer(Action::Advised(step, advice)));
            }
            _ => {}
        }
        move || wanted.set(false)
    });
}

/// What the worker is asked about the present position.
#[derive(Clone, Copy, PartialEq)]
enum Task {
    Action(Level),
    Advice,
}

/// Keeps the game after every action. If another tab takes a scored game over, this one gives way.
#[hook]
pub fn use_saving(state: &Live, onovertaken: Callback<()>) {
    let saved = use_mut_ref(|| state.sitting.saved());
    use_effect_with((), {
        let (saved, onovertaken) = (saved.clone(), onovertaken.clone());
        move |()| {
            let watcher = store::watch(move || {
                if saved.borrow().as_ref().is_some_and(store::is_overtaken) {
                    onovertaken.emit(());
                }
            });
            move || drop(watcher)
        }
    });
    let state = state.clone();
    use_effect_with((state.step(), state.sitting.level), move |_| {
        match saved.replace(state.sitting.saved()).zip(state.sitting.saved()) {
            Some((before, now)) => {
                store::advance(&before.game, &now).unwrap_or_else(|_| onovertaken.emit(()))
            }
            None => state.sitting.keep_in_address(),
        }
    });
}
