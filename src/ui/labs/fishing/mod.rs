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
pub use saved::SavedGame;
use saved::{Extras, Opponent};
use setup::Setup;
use state::{Action, Kept, State};
use text::use_text;
use yew::prelude::*;

use crate::core::fishing::{Deck, MAX_TEXT_BYTES};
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
    use_storage(&state);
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
        View::Play => html! { <play::Table key={*number} game={game.clone()} act={&act} /> },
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

#[hook]
fn use_storage(state: &State) {
    // Only what has changed is written, since another tab may have played on in the rest.
    let stored = use_mut_ref(|| (storage::load(), storage::load::<Extras>().unwrap_or_default().aside));
    use_effect_with(state.touched.then(|| (state.game.clone(), state.aside.clone())), {
        let state = state.clone();
        move |games| {
            if games.is_none() {
                return;
            }
            let Kept { saved, aside } = state.kept();
            let (was_saved, was_aside) = stored.replace((Some(saved.clone()), aside.clone()));
            if was_aside != aside {
                Extras::amend(|extras| extras.aside = aside);
            }
            if was_saved.as_ref() != Some(&saved) {
                storage::save(&saved);
            }
        }
    });
    // A link's hands are not the player's typing, until they are edited.
    let opened = use_memo((), |()| std::cell::RefCell::new(state.typed.clone()));
    use_effect_with(state.typed.clone(), move |typed| {
        if opened.replace(typed.clone()) != *typed && typed.iter().all(|hand| hand.len() <= MAX_TEXT_BYTES) {
            Extras::amend(|extras| extras.typed.clone_from(typed));
        }
    });
}
