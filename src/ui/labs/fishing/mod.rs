//! Kitten fishing: a game to play, and the same deal to study one operation at a time.

mod art;
mod learn;
pub mod link;
mod play;
mod saved;
mod setup;
mod state;
mod text;

use std::rc::Rc;

use link::Opening;
use saved::Opponent;
pub use saved::SavedGame;
use setup::Setup;
use state::{Action, State};
use text::use_text;
use yew::prelude::*;

use crate::core::fishing::Deck;
use crate::platform::{address, random, storage};
use crate::ui::kit::widgets::{Frame, Question, ask, forget_undo, segmented, toast, warn};

/// The plays after which the page calls a game undecided.
const MAX_PLAYS: u32 = 1_000_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum View {
    Play,
    Learn,
}

#[component]
pub fn Page() -> Html {
    let text = use_text();
    let state = use_reducer(|| {
        let opening = Opening::read(&address::query, &address::token).unwrap_or_else(|| {
            warn(text.newer_link());
            Opening::PLAIN
        });
        let extras = storage::load().unwrap_or_default();
        State::open(opening, storage::load(), extras, || Deck::Short.deal(&mut random()))
    });
    let act = use_actions(&state);
    let State { game, view, number, step, .. } = &*state;
    use_effect_with((Rc::clone(&game.deal), *view, *step), |(deal, view, step)| {
        link::with_query(deal, *view, *step, address::replace_query);
    });
    use_effect_with(state.touched && state.has_interrupted, move |&set_aside| {
        if set_aside {
            toast(text.set_aside());
        }
    });
    use_effect_with(*number, |_| forget_undo);

    let views = [(View::Play, text.play()), (View::Learn, text.learn())];
    let actions = segmented(text.view(), &views, *view, act.reform(Action::Show));
    let page = match view {
        View::Play => html! { <play::Table key={*number} number={*number} game={game.clone()} act={&act} /> },
        View::Learn => html! { <learn::Lesson key={*number} game={game.clone()} step={*step} act={&act} /> },
    };
    html! {
        <Frame title={text.title()} felt={*view == View::Play} {actions} class="fishing">
            <>{ page }</>
            if state.setting_up {
                <Setup game={game.clone()} aside={state.aside.clone()} typed={state.typed.clone()} {act} />
            }
        </Frame>
    }
}

/// Passes actions on, after a question where one would end a game.
#[hook]
fn use_actions(state: &UseReducerHandle<State>) -> Callback<Action> {
    let text = use_text();
    let at_stake = use_memo((state.game.clone(), state.view, state.number), |_| {
        state.would_lose_game().then_some(state.game.plays)
    });
    use_callback((state.dispatcher(), *at_stake, text.0), move |action, (state, at_stake, _)| {
        let (Action::Start(..) | Action::Study(..), Some(plays)) = (&action, at_stake) else {
            return state.dispatch(action);
        };
        let question = Question {
            title: text.give_up_title().into(),
            detail: text.give_up_detail(&text.plays(*plays)).into(),
            action: text.give_up().into(),
        };
        let (state, action) = (state.clone(), std::cell::Cell::new(Some(action)));
        ask(question, move || action.take().into_iter().for_each(|action| state.dispatch(action)));
    })
}
