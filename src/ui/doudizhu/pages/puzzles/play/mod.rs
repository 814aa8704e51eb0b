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

use super::editor::editor_href;
use super::list::list_href;
use super::play_href;
use super::text::use_text;
use crate::core::doudizhu::Wild;
use crate::core::doudizhu::coach::puzzle::{Puzzle, Setup};
use crate::core::doudizhu::player::SolvedPuzzles;
use crate::platform::address;
use crate::platform::audio::Sound;
use crate::platform::storage;
use crate::ui::doudizhu::board::{
    Buttons, Control, Effect, HandView, Stage, Table, note, sound_of, tool_button, wild_first,
};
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
    let place = puzzles.iter().position(|puzzle| puzzle.setup == *setup);
    let puzzle = place.map(|place| puzzles[place]);
    let state = use_reducer_eq(|| {
        let trail = address::token("turns").unwrap_or_default();
        State::new(*setup, puzzle.is_some()).resumed(&trail, address::token("hinted").is_some())
    });
    let code = setup.to_string();
    use_effect_with((state.trail(), state.hinted), move |(trail, hinted)| {
        let query = [("play", code.as_str()), ("turns", trail), ("hinted", if *hinted { "1" } else { "" })];
        address::replace_query(&query.into_iter().filter(|(_, value)| !value.is_empty()).collect::<Vec<_>>());
    });
    let job = use_solver(&state);
    let (scene, endgame) = (scene(&state), state.endgame());
    let won = endgame.winner().and(state.wins(&endgame));
    use_effect_with(state.is_solved(), move |&solved| {
        if let Some(puzzle) = puzzle.filter(|_| solved) {
            storage::update(|solved: &mut SolvedPuzzles| solved.add(&puzzle));
        }
    });

    let sound = use_sound();
    let latest = scene.moves.last().filter(|_| !state.events().is_empty()).map(|&(_, made)| sound_of(made));
    let ending = won.map(|won| if won { Sound::Win } else { Sound::Lose });
    use_effect_with(endgame, move |_| latest.into_iter().chain(ending).for_each(|cue| sound.emit(cue)));

    let (title, back) = match place.zip(puzzle) {
        Some((place, Puzzle { grade, .. })) => {
            let number = 1 + place - puzzles.partition_point(|puzzle| puzzle.grade < grade);
            ([text.grade(grade), &text.number(number)].join(" · "), list_href(grade))
        }
        None => (text.own_endgame().to_owned(), editor_href(setup)),
    };
    use_title(&title);
    let next = place.and_then(|place| puzzles.get(place + 1)).map(|next| play_href(&next.setup));
    let way_back = address::previous().unwrap_or_else(|| back.clone());
    let (label, target) = next.map_or((text.leave(), way_back), |next| (text.next(), next));
    let press = Some(Callback::from(move |()| address::leave_for(&target)));
    let prompt = prompt(&state, &job, Control { label, look: Look::Primary, keys: &["ENTER"], press }, text);

    let dispatcher = state.dispatcher();
    let send = Callback::from(move |action| dispatcher.dispatch(action));
    let link = address::link(&play_href(setup));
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
