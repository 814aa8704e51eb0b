//! Kitten fishing: a game to play, and the same deal to study one operation at a time.

mod art;
mod learn;
pub mod link;
mod play;
mod saved;
mod setup;
mod text;

use std::rc::Rc;

use link::Opening;
use saved::Opponent;
pub use saved::SavedGame;
use setup::Setup;
use text::use_text;
use yew::prelude::*;

use crate::core::fishing::{Deal, Deck, Kitten, read_hands};
use crate::platform::{address, random, storage};
use crate::ui::kit::widgets::{Frame, segmented, warn};

/// The plays after which the page calls a game undecided.
const MAX_PLAYS: u32 = 1_000_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum View {
    Play,
    Learn,
}

enum Action {
    Show(View),
    OpenSetup(bool),
    Type(Kitten, String),
    Oppose(Opponent),
    Start(Rc<Deal>),
    /// This many plays have been made.
    Played(u32),
}

#[derive(Clone)]
struct State {
    game: SavedGame,
    /// Whether the player has done anything. Until then a link's deal does not replace the saved game.
    touched: bool,
    /// Counts the games started, so that each gets a fresh table.
    number: u32,
    view: View,
    setting_up: bool,
    /// The hands being typed, which outlast the dialog.
    typed: [String; 2],
}

impl State {
    fn open(opening: Opening) -> Self {
        let saved: Option<SavedGame> = storage::load();
        let linked = opening.hands.as_ref().map(|[first, second]| read_hands([first, second]));
        let setting_up = matches!(linked, Some(Err(_)));
        let opponent = saved.as_ref().map_or(Opponent::Computer, |saved| saved.opponent);
        let fresh = |deal| SavedGame { deal: Rc::new(deal), opponent, plays: 0 };
        let game = match (saved, linked.and_then(Result::ok)) {
            (Some(saved), linked) if linked.as_ref().is_none_or(|deal| *deal == *saved.deal) => saved,
            (_, Some(deal)) => fresh(deal),
            (_, None) => fresh(Deck::Short.deal(&mut random())),
        };
        let typed = match opening.hands {
            Some(hands) if setting_up => hands,
            _ if Deck::of(&game.deal).is_none() => game.deal.written(),
            _ => Default::default(),
        };
        Self { game, touched: false, number: 0, view: opening.view, setting_up, typed }
    }
}

impl Reducible for State {
    type Action = Action;

    fn reduce(self: Rc<Self>, action: Action) -> Rc<Self> {
        let mut state = Rc::unwrap_or_clone(self);
        state.touched |= matches!(action, Action::Oppose(_) | Action::Start(_) | Action::Played(1..));
        match action {
            Action::Show(view) => state.view = view,
            Action::OpenSetup(open) => state.setting_up = open,
            Action::Type(kitten, text) => state.typed[kitten] = text,
            Action::Oppose(opponent) => state.game.opponent = opponent,
            Action::Start(deal) => {
                state.game = SavedGame { deal, plays: 0, ..state.game };
                (state.number, state.setting_up) = (state.number + 1, false);
            }
            Action::Played(plays) => state.game.plays = plays,
        }
        Rc::new(state)
    }
}

#[component]
pub fn Page() -> Html {
    let text = use_text();
    let state = use_reducer(|| {
        let opening = Opening::read(address::query).unwrap_or_else(|| {
            warn(text.newer_link());
            Opening::PLAIN
        });
        State::open(opening)
    });
    let act = use_callback(state.dispatcher(), |action, state| state.dispatch(action));
    let State { game, view, number, .. } = &*state;
    use_effect_with(state.touched.then(|| game.clone()), |game| {
        game.as_ref().map(storage::save);
    });
    use_effect_with((Rc::clone(&game.deal), *view), |(deal, view)| {
        link::with_query(deal, *view, address::replace_query);
    });

    let views = [(View::Play, text.play()), (View::Learn, text.learn())];
    let actions = segmented(text.view(), &views, *view, act.reform(Action::Show));
    let page = match view {
        View::Play => html! { <play::Table key={*number} game={game.clone()} act={&act} /> },
        View::Learn => html! { <learn::Lesson key={*number} game={game.clone()} act={&act} /> },
    };
    html! {
        <Frame title={text.title()} felt={*view == View::Play} {actions} class="fishing">
            <>{ page }</>
            if state.setting_up {
                <Setup game={game.clone()} typed={state.typed.clone()} {act} />
            }
        </Frame>
    }
}

impl Action {
    /// Starts a game with a new deal from `deck`.
    fn deal(deck: Deck) -> Self {
        Self::Start(Rc::new(deck.deal(&mut random())))
    }
}
