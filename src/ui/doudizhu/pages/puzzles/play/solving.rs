//! Keeps the solver at work on the present position, and moves for the seats that it plays.

use gloo::timers::callback::Timeout;
use yew::prelude::*;

use super::state::{Action, State};
use crate::ui::kit::job::{JobHandle, Status, use_job};
use crate::ui::kit::preferences::use_preferences;
use crate::worker::puzzles::Advise;

/// How long a turn lies on the felt before the solver answers it, at normal speed.
const PAUSE_MS: f64 = 800.0;

/// The job that is asked. Stopping it settles for its guess.
#[hook]
pub fn use_solver(state: &UseReducerHandle<State>) -> JobHandle<Advise> {
    let (job, endgame) = (use_job::<Advise>(), state.endgame());
    let answered = endgame.winner().is_some() || state.advice(&endgame).is_some();
    let found = match job.status() {
        Status::Done => job.output().map(|output| *output),
        Status::Stopped => job.progress().map(|searched| searched.found),
        _ => None,
    };
    let send = state.dispatcher();
    use_effect_with(found, move |found| {
        found.iter().for_each(|&(endgame, advice)| send.dispatch(Action::Advised(endgame, advice)));
    });
    use_effect_with(state.unsolved(), {
        let job = job.clone();
        move |unsolved| unsolved.map_or_else(|| job.reset(), |endgame| job.start(&Advise(endgame)))
    });

    let (send, pace) = (state.dispatcher(), use_preferences().speed.pace());
    use_effect_with((endgame, answered && !state.awaits_player()), move |&(endgame, due)| {
        let timer = due
            .then(|| Timeout::new((PAUSE_MS * pace) as u32, move || send.dispatch(Action::Proceed(endgame))));
        move || drop(timer)
    });
    job
}
