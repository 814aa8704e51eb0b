//! One endgame at the table, against the solver.

mod prompt;
mod scene;
mod solving;
mod state;

use std::rc::Rc;

use prompt::prompt;
use scene::scene;
use solving::use_solver;
use state::{Action, State};
use yew::prelude::*;

use super::list::list_href;
use super::text::use_text;
use crate::core::doudizhu::Wild;
use crate::core::doudizhu::analysis::Sheet;
use crate::core::doudizhu::coach::puzzle::{Puzzle, Setup};
use crate::core::doudizhu::player::SolvedPuzzles;
use crate::platform::address;
use crate::platform::audio::Sound;
use crate::platform::storage;
use crate::ui::doudizhu::board::{
    Buttons, Control, Effect, HandView, Stage, Table, note, sound_of, tool_button, wild_first,
};
use crate::ui::doudizhu::coach::{analysis_href, endgame_href};
use crate::ui::kit::cards::use_sound;
use crate::ui::kit::widgets::{Icon, Look, SettingsButton, ShareButton, back_to, use_title};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub setup: Setup,
    pub puzzles: Rc<Vec<Puzzle>>,
}

#[component]
pub fn Play(Props { setup, puzzles }: &Props) -> Html {
    let text = use_text();
    let puzzle = puzzles.iter().copied().find(|puzzle| puzzle.setup == *setup);
    // The next one is then picked from all chapters.
    let rated = *use_state(|| address::token("rated").is_some());
    let state = use_reducer_eq(|| {
        let trail = address::token("turns").unwrap_or_default();
        State::new(*setup, puzzle.is_some()).resumed(&trail, address::token("hinted").is_some())
    });
    let code = setup.to_string();
    use_effect_with((state.trail(), state.hinted), move |(trail, hinted)| {
        let flag = |on| if on { "1" } else { "" };
        let query =
            [("play", code.as_str()), ("turns", trail), ("hinted", flag(*hinted)), ("rated", flag(rated))];
        address::replace_query(&query.into_iter().filter(|(_, value)| !value.is_empty()).collect::<Vec<_>>());
    });
    let job = use_solver(&state);
    let (scene, endgame) = (scene(&state), state.endgame());
    let won = endgame.winner().and(state.wins(&endgame));
    let progress = use_state(storage::load_or_default::<SolvedPuzzles>);
    let show = progress.setter();
    use_effect_with((state.is_solved(), state.slipped || state.hinted), move |&(solved, flawed)| {
        if let Some(puzzle) = puzzle.filter(|_| solved || flawed) {
            storage::update(
                |progress: &mut SolvedPuzzles| {
                    if solved { progress.solve(&puzzle, !flawed) } else { progress.fail(&puzzle) }
                },
            );
            show.set(storage::load_or_default());
        }
    });
    let stars = puzzle.map_or(0, |puzzle| progress.stars(&puzzle));

    let sound = use_sound();
    let latest = scene.moves.last().filter(|_| !state.events().is_empty()).map(|&(_, made)| sound_of(made));
    let ending = won.map(|won| if won { Sound::Win } else { Sound::Lose });
    use_effect_with(endgame, move |_| latest.into_iter().chain(ending).for_each(|cue| sound.emit(cue)));

    let place = *use_memo((), |()| {
        let (own, idea) = (puzzle?, puzzle?.idea());
        Some((
            idea,
            1 + puzzles
                .iter()
                .take_while(|&&other| other != own)
                .filter(|other| other.idea() == idea)
                .count(),
        ))
    });
    let (title, back) = match place {
        Some((idea, number)) => ([text.idea(idea)[0], &text.number(number)].join(" · "), list_href(idea)),
        None => (text.own_endgame().to_owned(), analysis_href(&Sheet::of_setup(setup), None)),
    };
    use_title(&title);
    let next = place.filter(|_| won.is_some()).and_then(|(idea, _)| {
        progress.next(puzzles, |other| other.setup != *setup && (rated || other.idea() == idea))
    });
    let next = next.map(|next| endgame_href(&next.setup) + if rated { "&rated=1" } else { "" });
    let way_back = address::previous().unwrap_or_else(|| back.clone());
    let (label, target) = next.map_or((text.leave(), way_back), |next| (text.next(), next));
    let press = Some(Callback::from(move |()| address::leave_for(&target)));
    let prompt =
        prompt(&state, &job, Control { label, look: Look::Primary, keys: &["ENTER"], press }, stars, text);

    let dispatcher = state.dispatcher();
    let send = Callback::from(move |action| dispatcher.dispatch(action));
    let link = address::link(&endgame_href(setup));
    let bar = html! {
        <>
            { back_to(back, text.0) }
            <h1 class="puzzle-title">{ title }</h1>
            <ShareButton look={Look::Quiet} content={move |()| link.clone()} />
            <SettingsButton />
        </>
    };
    let tools = html! {
        if won.is_none() && state.undo_target().is_some() {
            { tool_button(Icon::Refresh, text.restart(), send.reform(|()| Action::Restart)) }
            { tool_button(Icon::Undo, text.take_back(), send.reform(|()| Action::Undo)) }
        }
    };
    let line = if prompt.line.is_empty() { Html::default() } else { note(prompt.line, prompt.warning) };
    html! {
        <main class="stage-screen puzzle">
            <Stage>
                <Table {scene} {bar} {tools} note={line} actions={html! { <Buttons controls={prompt.controls} /> }}>
                    <HandView cards={wild_first(state.cards(setup.player()), Wild::NONE)} selected={state.selected}
                        onselect={won.is_none().then(|| send.reform(Action::Select))} />
                </Table>
                if won == Some(true) {
                    { Effect::Fortune.view(text.words()) }
                }
            </Stage>
        </main>
    }
}
