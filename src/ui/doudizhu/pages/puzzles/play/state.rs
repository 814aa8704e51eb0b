//! An endgame being played, as a pure reducer. The solver's answers arrive as actions.

use std::rc::Rc;

use yew::Reducible;

use crate::core::doudizhu::bot::solver::Endgame;
use crate::core::doudizhu::coach::puzzle::{Advice, Attempt, Setup};
use crate::core::doudizhu::{self, Cards, Event, Play, Refusal, Seat};

const PASS: &str = "P";

/// What the player does about a win that has slipped away.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aftermath {
    Undecided,
    PlayingOn,
    /// The solver takes every seat, to show why the game is lost.
    Watching,
}

#[derive(Clone, Debug, PartialEq)]
pub struct State {
    pub setup: Setup,
    attempt: Attempt,
    pub selected: Cards,
    pub refusal: Option<Refusal>,
    pub hinting: bool,
    /// A hint was asked for since the last start, so a win solves nothing.
    pub hinted: bool,
    /// A proven win has slipped since the last start.
    pub slipped: bool,
    /// The player has taken a turn on this page, as opposed to opening an address that holds their turns.
    played: bool,
    pub aftermath: Aftermath,
    /// Whether the start is a win, before the solver has been asked.
    proven: bool,
    known: Vec<(Endgame, Advice)>,
}

#[derive(Clone, Copy, Debug)]
pub enum Action {
    Select(Cards),
    Hint,
    Play,
    Pass,
    /// Back to the player's last choice, or to the one that lost the win.
    Undo,
    Restart,
    Choose(Aftermath),
    Advised(Endgame, Advice),
    /// The pause in this position is over, so the solver may move.
    Proceed(Endgame),
}

impl State {
    pub fn new(setup: Setup, proven: bool) -> Self {
        Self {
            setup,
            attempt: Attempt::new(setup),
            selected: Cards::EMPTY,
            refusal: None,
            hinting: false,
            hinted: false,
            slipped: false,
            played: false,
            aftermath: Aftermath::Undecided,
            proven,
            known: Vec::new(),
        }
    }

    /// After the turns of a [`State::trail`], as far as they are legal.
    pub fn resumed(mut self, trail: &str, hinted: bool) -> Self {
        for word in trail.split('.') {
            let turn = if word == PASS { Some(None) } else { word.parse().ok().map(Some) };
            let endgame = self.endgame();
            match turn.filter(|turn| endgame.winner().is_none() && endgame.options().contains(turn)) {
                Some(turn) => self.take(self.attempt.taking(turn)),
                None => break,
            }
        }
        Self { hinted, played: false, ..self }
    }

    /// Whether the player has just won it without a hint.
    pub fn is_solved(&self) -> bool {
        let endgame = self.endgame();
        self.played && !self.hinted && endgame.winner().and(self.wins(&endgame)) == Some(true)
    }

    /// The turns so far, for the address: `33.P.A`.
    pub fn trail(&self) -> String {
        let word = |event: &Event| event.action.play().map_or(PASS.to_owned(), |play| play.to_string());
        self.events().iter().map(word).collect::<Vec<_>>().join(".")
    }

    /// The position that the solver should look at: the present one, and then, once a proven win is gone,
    /// any earlier one that it has not seen, since that may be where it slipped.
    pub fn unsolved(&self) -> Option<Endgame> {
        let (now, is_open) =
            (self.endgame(), |at: &Endgame| at.winner().is_none() && self.advice(at).is_none());
        let slipped = self.proven && self.wins(&now) == Some(false);
        Some(now).filter(is_open).or_else(|| self.positions().into_iter().filter(|_| slipped).find(is_open))
    }

    pub fn events(&self) -> &[Event] {
        self.attempt.events()
    }

    pub fn positions(&self) -> Vec<Endgame> {
        self.attempt.positions()
    }

    pub fn endgame(&self) -> Endgame {
        self.attempt.endgame()
    }

    pub fn cards(&self, seat: Seat) -> Cards {
        self.attempt.cards(seat)
    }

    pub fn advice(&self, endgame: &Endgame) -> Option<Advice> {
        self.known.iter().find(|(known, _)| known == endgame).map(|&(_, advice)| advice)
    }

    /// Whether the player's side wins from `endgame`, if that is proven.
    pub fn wins(&self, endgame: &Endgame) -> Option<bool> {
        let ours = |seat| endgame.same_side(seat, self.setup.player());
        let at_start = (self.proven && endgame == self.setup.endgame()).then_some(true);
        let solved = || Some(self.advice(endgame)?.wins? == ours(endgame.turn()));
        endgame.winner().map(ours).or(at_start).or_else(solved)
    }

    /// The number of the player's turn that lost a proven win.
    pub fn mistake(&self) -> Option<usize> {
        let positions = self.positions();
        let won = positions.iter().position(|endgame| self.wins(endgame) == Some(true))?;
        let lost = won + positions[won..].iter().position(|endgame| self.wins(endgame) == Some(false))?;
        self.last_choice(&positions[..lost])
    }

    /// Where [`Action::Undo`] leads.
    pub fn undo_target(&self) -> Option<usize> {
        self.mistake().or_else(|| self.last_choice(&self.positions()[..self.events().len()]))
    }

    fn last_choice(&self, positions: &[Endgame]) -> Option<usize> {
        positions
            .iter()
            .rposition(|endgame| endgame.turn() == self.setup.player() && endgame.options().len() > 1)
    }

    pub fn awaits_player(&self) -> bool {
        let endgame = self.endgame();
        endgame.winner().is_none()
            && endgame.turn() == self.setup.player()
            && self.aftermath != Aftermath::Watching
    }

    fn update(&mut self, action: Action) {
        let (endgame, awaited) = (self.endgame(), self.awaits_player());
        match action {
            Action::Select(cards) => (self.selected, self.refusal, self.hinting) = (cards, None, false),
            Action::Hint if awaited => {
                self.refusal = None;
                self.hinting = true;
                self.hinted = true;
            }
            Action::Play if awaited => match Play::checked(self.selected.counts(), endgame.to_beat()) {
                Ok(play) => self.take(Event {
                    seat: endgame.turn(),
                    action: doudizhu::Action::Play(self.selected, play),
                }),
                Err(why) => self.refusal = Some(why),
            },
            Action::Pass if awaited && endgame.to_beat().is_some() => self.take(self.attempt.taking(None)),
            Action::Undo => self.rewind(self.undo_target().unwrap_or(self.events().len())),
            Action::Restart => {
                self.rewind(0);
                (self.hinted, self.slipped) = (false, false);
            }
            Action::Choose(aftermath) => self.aftermath = aftermath,
            Action::Advised(endgame, advice) => self.known.push((endgame, advice)),
            Action::Proceed(due) if due == endgame && !awaited => {
                self.advice(&endgame)
                    .into_iter()
                    .for_each(|advice| self.take(self.attempt.taking(advice.turn)));
            }
            _ => {}
        }
        self.slipped |= self.mistake().is_some();
        if let Some(advice) = self.advice(&self.endgame()).filter(|_| self.hinting) {
            self.selected = self.attempt.taking(advice.turn).action.cards();
        }
    }

    fn take(&mut self, event: Event) {
        if self.attempt.apply(event).is_ok() {
            (self.refusal, self.hinting) = (None, false);
            if event.seat == self.setup.player() {
                self.selected = Cards::EMPTY;
                self.played = true;
            }
        }
    }

    fn rewind(&mut self, turns: usize) {
        let attempt = self.attempt.rewound(turns);
        *self = Self {
            attempt,
            hinted: self.hinted,
            slipped: self.slipped,
            known: self.known.clone(),
            ..Self::new(self.setup, self.proven)
        };
    }
}

impl Reducible for State {
    type Action = Action;

    fn reduce(mut self: Rc<Self>, action: Action) -> Rc<Self> {
        Rc::make_mut(&mut self).update(action);
        self
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::core::doudizhu::bot::solver::{Budget, Solver};

    /// Acts, then lets the solver answer and move until the player is awaited or the game is over.
    fn act(state: &mut State, action: Action) {
        state.update(action);
        while state.endgame().winner().is_none() {
            let endgame = state.endgame();
            state.update(Action::Advised(
                endgame,
                Advice::of(&endgame, &mut Solver::default(), &mut Budget::new(9999)),
            ));
            if state.awaits_player() {
                break;
            }
            state.update(Action::Proceed(endgame));
        }
    }

    fn play(state: &mut State, ranks: &str) {
        state.update(Action::Select(state.attempt.taking(ranks.parse().ok()).action.cards()));
        act(state, Action::Play);
    }

    #[test]
    fn a_mistake_is_shown_to_lose_and_undone_and_hints_then_win() {
        let state = &mut State::new("33A-K2.0.0".parse().unwrap(), true);
        play(state, "3");
        assert_eq!((state.mistake(), state.awaits_player()), (Some(0), true));
        act(state, Action::Choose(Aftermath::Watching));
        assert_eq!(state.endgame().winner(), Some(Seat::ALL[1]));
        act(state, Action::Undo);
        assert_eq!((state.events().len(), state.mistake()), (0, None));
        assert!(state.slipped);
        for _ in 0..2 {
            act(state, Action::Hint);
            act(state, Action::Play);
        }
        assert_eq!(state.endgame().winner(), Some(Seat::ALL[0]));
    }

    #[test]
    fn only_a_win_without_a_hint_since_the_last_start_solves_it() {
        let fresh = || State::new("33A-K2.0.0".parse().unwrap(), true);
        let win = |state: &mut State| {
            ["33", "A"].into_iter().for_each(|ranks| play(state, ranks));
            assert_eq!(state.endgame().winner(), Some(state.setup.player()));
            state.is_solved()
        };
        let state = &mut fresh();
        act(state, Action::Hint);
        assert!(!win(state));
        act(state, Action::Undo);
        assert!(state.hinted);
        act(state, Action::Restart);
        assert!(win(state));
        assert!(!fresh().resumed(&state.trail(), false).is_solved());
        assert!(!win(&mut fresh().resumed("", true)));
    }

    #[test]
    fn a_trail_brings_back_the_place_and_the_turn_that_lost() {
        let fresh = || State::new("335A-4K2.0.0".parse().unwrap(), true);
        let mut state = fresh().resumed("3.K.P.4", false);
        assert_eq!((state.trail().as_str(), state.awaits_player()), ("3.K.P.4", true));
        while let Some(endgame) = state.unsolved() {
            let advice = Advice::of(&endgame, &mut Solver::default(), &mut Budget::new(9999));
            state.update(Action::Advised(endgame, advice));
        }
        assert!(state.positions().iter().all(|endgame| state.wins(endgame).is_some()));
        assert_eq!(state.mistake(), Some(0));
        assert_eq!(
            ["", "P", "3.3.P", "3.K.x.4", "RR"].map(|trail| fresh().resumed(trail, false).events().len()),
            [0, 0, 1, 2, 0]
        );
    }

    #[test]
    fn an_endgame_lost_from_the_start_has_no_mistake() {
        let state = &mut State::new("345-K2.0.0".parse().unwrap(), false);
        act(state, Action::Restart);
        play(state, "3");
        assert_eq!(
            (state.wins(&state.endgame()), state.mistake(), state.undo_target()),
            (Some(false), None, Some(0))
        );
    }

    #[test]
    fn a_refused_play_and_a_late_timer_change_nothing() {
        let state = &mut State::new("33A-K2.0.0.1.4".parse().unwrap(), false);
        play(state, "33");
        act(state, Action::Proceed(state.endgame()));
        assert!(state.events().is_empty() && matches!(state.refusal, Some(Refusal::WrongKind { .. })));
    }
}
