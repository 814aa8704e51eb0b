//! The page's game, and what becomes of it when another deal is opened.

use std::rc::Rc;

use yew::prelude::*;

use super::View;
use super::link::Opening;
use super::saved::{Extras, Opponent, SavedGame};
use crate::core::fishing::{Deal, Deck, Kitten, read_hands};

pub(super) enum Action {
    Show(View),
    OpenSetup(bool),
    Type(Kitten, String),
    /// A new game takes the place of the one on show.
    Start(Rc<Deal>, Opponent),
    /// The lesson opens another deal at this step.
    Study(Rc<Deal>, usize),
    /// The game on show goes on against this opponent.
    Oppose(Opponent),
    /// This many plays have been made.
    Played(u32),
    /// The game goes back to where it stood after this many plays.
    Rewind(u32),
    /// The lesson stands at this step.
    Stepped(usize),
    /// The game that was waiting comes back.
    Resume,
}

#[derive(Clone)]
pub(super) struct State {
    pub game: SavedGame,
    /// The player's unfinished game, while a link's deal or the lesson's is on show. It stays the saved one.
    pub waiting: Option<SavedGame>,
    /// Whether the player has done anything to `game`. Until then it is not stored.
    pub touched: bool,
    /// Counts the games started, so that each gets a fresh table.
    pub number: u32,
    pub view: View,
    /// Where the lesson was left, unless the game has moved on since.
    pub step: Option<usize>,
    pub setting_up: bool,
    /// The hands being typed, which outlast the dialog.
    pub typed: [String; 2],
}

impl State {
    pub fn open(
        opening: Opening,
        saved: Option<SavedGame>,
        extras: Extras,
        new_deal: impl FnOnce() -> Deal,
    ) -> Self {
        let linked = opening.hands.as_ref().map(|[first, second]| read_hands([first, second]));
        let setting_up = matches!(linked, Some(Err(_)));
        let linked = linked.and_then(Result::ok).map(|deal| deal.under(opening.rules));
        let opponent = saved.as_ref().map_or(Opponent::Computer, |saved| saved.opponent);
        let fresh = |deal| SavedGame { deal: Rc::new(deal), opponent, plays: 0 };
        let (game, waiting) = match (saved, linked) {
            (Some(saved), linked) if linked.as_ref().is_none_or(|deal| *deal == *saved.deal) => (saved, None),
            (saved, Some(deal)) => {
                let visited = extras.visited.filter(|visited| *visited.deal == deal);
                (visited.unwrap_or_else(|| fresh(deal)), saved.filter(SavedGame::is_unfinished))
            }
            (_, None) => (fresh(new_deal()), None),
        };
        let typed = match opening.hands {
            Some(hands) if setting_up => hands,
            _ if extras.typed.concat().is_empty() && Deck::of(&game.deal).is_none() => game.deal.written(),
            _ => extras.typed,
        };
        let (view, step) = (opening.view, opening.step);
        Self { game, waiting, touched: false, number: 0, view, step, setting_up, typed }
    }

    /// Whether a new deal would end a game that the player may want to finish.
    pub fn would_lose_game(&self) -> bool {
        (self.view == View::Play || self.waiting.is_some()) && self.game.is_unfinished()
    }

    fn apply(&mut self, action: Action) {
        match action {
            Action::Show(view) => self.view = view,
            Action::OpenSetup(open) => self.setting_up = open,
            Action::Type(kitten, text) => self.typed[kitten] = text,
            Action::Start(deal, opponent) => {
                if self.game.is_unfinished() && !self.would_lose_game() {
                    self.waiting = Some(self.game.clone());
                }
                self.show(SavedGame { deal, opponent, plays: 0 });
            }
            Action::Study(deal, step) => {
                self.apply(Action::Start(deal, self.game.opponent));
                self.step = Some(step);
            }
            Action::Oppose(opponent) => {
                (self.game.opponent, self.touched, self.setting_up) = (opponent, true, false);
            }
            Action::Played(plays) if plays == self.game.plays => {}
            Action::Played(plays) => (self.game.plays, self.step, self.touched) = (plays, None, true),
            Action::Rewind(plays) => self.show(SavedGame { plays, ..self.game.clone() }),
            Action::Stepped(step) => self.step = Some(step),
            Action::Resume => {
                if let Some(game) = self.waiting.take() {
                    self.show(game);
                    self.view = View::Play;
                }
            }
        }
    }

    fn show(&mut self, game: SavedGame) {
        (self.game, self.step, self.touched, self.setting_up) = (game, None, true, false);
        self.number += 1;
    }
}

impl Reducible for State {
    type Action = Action;

    fn reduce(self: Rc<Self>, action: Action) -> Rc<Self> {
        let mut state = Rc::unwrap_or_clone(self);
        state.apply(action);
        Rc::new(state)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn game(deck: Deck, plays: u32) -> SavedGame {
        SavedGame { deal: Rc::new(deck.unshuffled()), opponent: Opponent::Computer, plays }
    }

    fn open(linked: Option<Deck>, saved: SavedGame, visited: Option<SavedGame>) -> State {
        let opening = Opening { hands: linked.map(|deck| deck.unshuffled().written()), ..Opening::PLAIN };
        State::open(opening, Some(saved), Extras { visited, ..Extras::default() }, || unreachable!())
    }

    #[test]
    fn a_link_leaves_an_unfinished_game_waiting_and_resumes_its_own() {
        let (own, visited) = (game(Deck::Textbook, 12), game(Deck::Full, 3));
        let mut state = open(Some(Deck::Full), own.clone(), Some(visited.clone()));
        assert_eq!((&state.game, state.waiting.as_ref()), (&visited, Some(&own)));
        state.apply(Action::Start(game(Deck::Short, 0).deal, Opponent::Person));
        state.apply(Action::Resume);
        assert_eq!((state.game, state.waiting), (own, None));
        for over in [0, 49] {
            assert_eq!(open(Some(Deck::Full), game(Deck::Textbook, over), None).waiting, None);
        }
    }

    #[test]
    fn the_lesson_sets_a_game_aside_where_the_table_must_ask() {
        let mut state = open(None, game(Deck::Textbook, 12), None);
        assert!(state.would_lose_game());
        state.apply(Action::Show(View::Learn));
        assert!(!state.would_lose_game());
        for deck in [Deck::Full, Deck::Short] {
            state.apply(Action::Study(game(deck, 0).deal, 5));
            assert_eq!((state.step, &state.waiting), (Some(5), &Some(game(Deck::Textbook, 12))));
        }
    }
}
