//! What the table says to the player at each point of an endgame, and the buttons that go with it.

use yew::prelude::*;

use super::state::{Action, Aftermath, State};
use crate::core::doudizhu::Wild;
use crate::ui::doudizhu::board::{Control, turn_controls};
use crate::ui::doudizhu::pages::puzzles::text::Text;
use crate::ui::kit::job::{JobHandle, Status, explain};
use crate::ui::kit::widgets::Look;
use crate::worker::puzzles::Advise;

pub struct Prompt {
    pub line: String,
    pub warning: bool,
    pub controls: Vec<Control>,
}

/// `onward` is what follows a win, and `stars` are those that the puzzle has.
pub fn prompt(
    state: &UseReducerHandle<State>,
    job: &JobHandle<Advise>,
    onward: Control,
    stars: usize,
    text: Text,
) -> Prompt {
    let (endgame, words) = (state.endgame(), text.words());
    let act = |action| {
        let send = state.dispatcher();
        Callback::from(move |()| send.dispatch(action))
    };
    let control = |label, look, press| Control { label, look, keys: &[], press: Some(press) };
    let on_job = |work: fn(&JobHandle<Advise>, Advise)| {
        let job = job.clone();
        Callback::from(move |()| work(&job, Advise(endgame)))
    };
    let undo = control(text.undo(), Look::Primary, act(Action::Undo));
    let restart = control(text.restart(), Look::Secondary, act(Action::Restart));
    let say = |line: &str, controls| Prompt { line: line.to_owned(), warning: false, controls };
    let warn = |line: &str, controls| Prompt { warning: true, ..say(line, controls) };

    let needed = !state.awaits_player() || state.hinting;
    match (endgame.winner().and(state.wins(&endgame)), job.status(), job.progress()) {
        (Some(true), ..) if state.hinted => say(text.won_with_hints(), vec![restart, onward]),
        (Some(true), ..) => say(text.won(&"★".repeat(stars)).trim_end(), vec![restart, onward]),
        (Some(false), ..) if state.mistake().is_some() => warn(text.lost_by_mistake(), vec![restart, undo]),
        (Some(false), ..) => say(text.lost(), vec![restart]),
        (_, Status::Failed(failure), _) if needed => warn(
            explain(failure, text.0),
            vec![control(text.retry(), Look::Primary, on_job(|job, ask| job.start(&ask)))],
        ),
        (_, Status::Running, Some(searched)) if needed => say(
            &text.coach().searching(searched.nodes),
            vec![control(text.coach().stop(), Look::Secondary, on_job(|job, _| job.stop()))],
        ),
        _ if state.aftermath == Aftermath::Watching => say(text.watching(), vec![undo]),
        _ if !state.awaits_player() => say("", Vec::new()),
        _ if state.mistake().is_some() && state.aftermath == Aftermath::Undecided => {
            let choice = |label, aftermath| control(label, Look::Secondary, act(Action::Choose(aftermath)));
            let choices =
                [choice(text.play_on(), Aftermath::PlayingOn), choice(text.why(), Aftermath::Watching), undo];
            warn(text.slipped(), choices.into())
        }
        _ => {
            let stuck = endgame.options() == [None];
            let [pass, hint, play] = [Action::Pass, Action::Hint, Action::Play].map(act);
            let play = (!state.selected.is_empty()).then_some(play);
            let controls = turn_controls(stuck, endgame.to_beat().map(|_| pass), hint, play, words);
            match state.refusal {
                Some(why) => warn(&words.refusal(why, Wild::NONE), controls),
                None => say(&own_turn(state, text), controls),
            }
        }
    }
}

fn own_turn(state: &State, text: Text) -> String {
    let (endgame, words) = (state.endgame(), text.words());
    match (state.advice(&endgame).filter(|_| state.hinting), state.wins(&endgame)) {
        (Some(advice), wins) => {
            let turn =
                advice.turn.map_or_else(|| words.pass().to_owned(), |play| words.selection(play.cards()));
            match wins {
                Some(true) => text.hint_wins(&turn),
                Some(false) => text.hint_resists(&turn),
                None => text.hint_guess(&turn),
            }
        }
        _ if !state.selected.is_empty() => words.selection(state.selected.counts()),
        (_, Some(true)) if state.undo_target().is_none() => text.find_the_win().to_owned(),
        (_, Some(true)) => text.on_track().to_owned(),
        (_, Some(false)) => text.hopeless().to_owned(),
        (_, None) => words.your_turn().to_owned(),
    }
}
