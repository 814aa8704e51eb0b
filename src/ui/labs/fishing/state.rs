//! The page's game, and what becomes of it when another deal is opened.

use std::rc::Rc;

use yew::prelude::*;

use super::View;
use super::link::Opening;
use super::saved::{Extras, Opponent, SavedGame};
use crate::core::fishing::{Deal, Deck, Kitten, MAX_TEXT_BYTES, read_hands};
use crate::platform::storage;

const MAX_ASIDE: usize = 8;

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
    /// This many plays have been made in the game of this [`State::number`].
    Played {
        number: u32,
        plays: u32,
    },
    /// The game goes back to where it stood after this many plays.
    Rewind(u32),
    /// The lesson stands at this step.
    Stepped(usize),
    /// This one of the games set aside comes back.
    Resume(usize),
}

#[derive(Clone)]
pub(super) struct State {
    pub game: SavedGame,
    /// The games that another has taken the place of, the latest first.
    pub aside: Vec<SavedGame>,
    /// Whether an unfinished game has been set aside since the page opened.
    pub has_interrupted: bool,
    /// Whether `game` came from a link, and so does not take the place of the player's own in storage.
    is_visit: bool,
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
    /// The saved game and those set aside, as this page last read or wrote them.
    stored: (Option<SavedGame>, Vec<SavedGame>),
}

/// The games as storage holds them.
#[derive(Clone, Debug, PartialEq)]
struct Kept {
    /// The one that the page opens with.
    saved: SavedGame,
    aside: Vec<SavedGame>,
}

impl State {
    pub fn open(
        opening: Opening,
        saved: Option<SavedGame>,
        extras: Extras,
        new_deal: impl FnOnce() -> Deal,
    ) -> Self {
        let stored = (saved.clone(), extras.aside.clone());
        let linked = opening.hands.as_ref().map(|[first, second]| read_hands([first, second]));
        let setting_up = matches!(linked, Some(Err(_)));
        let linked = linked.and_then(Result::ok).map(|deal| deal.under(opening.rules));
        let opponent = saved.as_ref().map_or(Opponent::Computer, |saved| saved.opponent);
        let fresh = |deal| SavedGame { deal: Rc::new(deal), opponent, plays: 0 };
        let mut aside: Vec<_> = saved.into_iter().chain(extras.aside).collect();
        let known = aside.iter().position(|game| linked.as_ref().is_none_or(|deal| *deal == *game.deal));
        let is_visit = linked.is_some() && known != Some(0);
        let game = known.map_or_else(|| fresh(linked.unwrap_or_else(new_deal)), |index| aside.remove(index));
        let has_interrupted = is_visit && aside.first().is_some_and(SavedGame::is_unfinished);
        let typed = match opening.hands {
            Some(hands) if setting_up => hands,
            _ if extras.typed.concat().is_empty() && Deck::of(&game.deal).is_none() => game.deal.written(),
            _ => extras.typed,
        };
        let (view, step) = (opening.view, opening.step);
        Self {
            game,
            aside,
            has_interrupted,
            is_visit,
            touched: false,
            number: 0,
            view,
            step,
            setting_up,
            typed,
            stored,
        }
    }

    /// The page opens with the game on show, unless that is only being looked at while another waits.
    fn kept(&self) -> Kept {
        let waiting = if self.is_visit {
            self.aside.first().filter(|own| !own.is_over()).map(|_| 0)
        } else {
            self.aside.iter().position(SavedGame::is_unfinished).filter(|_| !self.game.is_unfinished())
        };
        let mut aside = self.aside.clone();
        let Some(index) = waiting else { return Kept { saved: self.game.clone(), aside: trimmed(aside) } };
        let saved = aside.remove(index);
        if self.touched || self.game.plays > 0 {
            aside.insert(0, self.game.clone());
        }
        Kept { saved, aside: trimmed(aside) }
    }

    /// Whether a new deal would end a game that the player may want to finish.
    pub fn would_lose_game(&self) -> bool {
        self.view == View::Play && self.game.is_unfinished()
    }

    fn apply(&mut self, action: Action) {
        match action {
            Action::Show(view) => self.view = view,
            Action::OpenSetup(open) => self.setting_up = open,
            Action::Type(kitten, text) => self.typed[kitten] = text,
            Action::Start(deal, opponent) => {
                if self.game.is_unfinished() && !self.would_lose_game() {
                    self.aside.insert(0, self.game.clone());
                    self.has_interrupted = true;
                }
                self.is_visit = false;
                self.show(SavedGame { deal, opponent, plays: 0 });
            }
            Action::Study(deal, step) => {
                self.apply(Action::Start(deal, self.game.opponent));
                self.step = Some(step);
            }
            Action::Oppose(opponent) => {
                (self.game.opponent, self.touched, self.setting_up) = (opponent, true, false);
            }
            Action::Played { number, plays } if number != self.number || plays == self.game.plays => {}
            Action::Played { plays, .. } => (self.game.plays, self.step, self.touched) = (plays, None, true),
            Action::Rewind(plays) => self.show(SavedGame { plays, ..self.game.clone() }),
            Action::Stepped(step) => {
                self.step = Some(step);
                self.touched |= step > 0;
            }
            Action::Resume(index) if index < self.aside.len() => {
                let resumed = self.aside.remove(index);
                if self.game.is_unfinished() || self.touched && !self.game.is_over() {
                    self.aside.insert(0, self.game.clone());
                }
                self.view = if resumed.is_unfinished() { View::Play } else { View::Learn };
                self.is_visit = false;
                self.show(resumed);
            }
            Action::Resume(_) => {}
        }
    }

    /// Writes only what has changed, since another tab may have played on in the rest.
    fn store_games(&mut self) {
        let Kept { saved, aside } = self.kept();
        let (was_saved, was_aside) =
            std::mem::replace(&mut self.stored, (Some(saved.clone()), aside.clone()));
        if was_aside != aside {
            Extras::amend(|extras| extras.aside = aside);
        }
        if was_saved.as_ref() != Some(&saved) {
            storage::save(&saved);
        }
    }

    fn show(&mut self, game: SavedGame) {
        (self.game, self.step, self.touched, self.setting_up) = (game, None, true, false);
        self.number += 1;
    }
}

/// Makes room by dropping the oldest games, and the unfinished ones last.
fn trimmed(mut games: Vec<SavedGame>) -> Vec<SavedGame> {
    while games.len() > MAX_ASIDE {
        games.remove(games.iter().rposition(|game| !game.is_unfinished()).unwrap_or(MAX_ASIDE));
    }
    games
}

impl Reducible for State {
    type Action = Action;

    /// Stores each change at once. An effect would never run if a slow phone left the page first.
    fn reduce(self: Rc<Self>, action: Action) -> Rc<Self> {
        let mut state = Self::clone(&self);
        state.apply(action);
        if state.touched && (!self.touched || state.game != self.game || state.aside != self.aside) {
            state.store_games();
        }
        if state.typed != self.typed && state.typed.iter().all(|hand| hand.len() <= MAX_TEXT_BYTES) {
            Extras::amend(|extras| extras.typed.clone_from(&state.typed));
        }
        Rc::new(state)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn game(deck: Deck, plays: u32) -> SavedGame {
        SavedGame { deal: Rc::new(deck.unshuffled()), opponent: Opponent::Computer, plays }
    }

    fn open(linked: Option<Deck>, Kept { saved, aside }: Kept) -> State {
        let opening = Opening { hands: linked.map(|deck| deck.unshuffled().written()), ..Opening::PLAIN };
        State::open(opening, Some(saved), Extras { aside, ..Extras::default() }, || unreachable!())
    }

    fn only(saved: SavedGame) -> Kept {
        Kept { saved, aside: Vec::new() }
    }

    #[test]
    fn a_link_is_played_beside_a_game_or_a_deal_being_studied() {
        for own in [game(Deck::Textbook, 12), game(Deck::Textbook, 0)] {
            let mut state = open(Some(Deck::Full), only(own.clone()));
            state.apply(Action::Played { number: 0, plays: 3 });
            assert_eq!(state.kept(), Kept { saved: own.clone(), aside: vec![game(Deck::Full, 3)] });
            assert_eq!(open(Some(Deck::Full), state.kept()).game, game(Deck::Full, 3));
            assert_eq!(open(None, state.kept()).game, own);
        }
    }

    #[test]
    fn a_late_play_of_the_game_before_is_ignored() {
        let mut state = open(None, only(game(Deck::Textbook, 12)));
        state.apply(Action::Start(game(Deck::Short, 0).deal, Opponent::Computer));
        state.apply(Action::Played { number: 0, plays: 13 });
        assert_eq!(state.game, game(Deck::Short, 0));
    }

    #[test]
    fn a_link_leaves_a_finished_deal_within_reach() {
        let mut state = open(Some(Deck::Full), only(game(Deck::Textbook, 49)));
        state.apply(Action::Played { number: 0, plays: 3 });
        assert_eq!(state.kept(), Kept { saved: game(Deck::Full, 3), aside: vec![game(Deck::Textbook, 49)] });
    }

    #[test]
    fn a_game_dealt_while_another_is_aside_is_resumed_and_so_is_the_other() {
        let (older, newer) = (game(Deck::Textbook, 12), game(Deck::Short, 2));
        let mut state = open(Some(Deck::Full), only(older.clone()));
        state.apply(Action::Start(Rc::clone(&newer.deal), Opponent::Computer));
        state.apply(Action::Played { number: 1, plays: 2 });
        let mut state = open(None, state.kept());
        assert_eq!(state.game, newer);
        state.apply(Action::Resume(0));
        assert_eq!(state.kept(), Kept { saved: older, aside: vec![newer] });
    }

    #[test]
    fn the_lesson_sets_a_game_aside_where_the_table_must_ask() {
        let mut state = open(None, only(game(Deck::Textbook, 12)));
        assert!(state.would_lose_game());
        state.apply(Action::Show(View::Learn));
        assert!(!state.would_lose_game());
        for deck in [Deck::Full, Deck::Short] {
            state.apply(Action::Study(game(deck, 0).deal, 5));
            assert_eq!(state.step, Some(5));
            assert_eq!(state.kept(), Kept { saved: game(Deck::Textbook, 12), aside: vec![game(deck, 0)] });
        }
    }
}
