//! What the page asks of the solver. Each answer says how much of it is proven.

use serde::{Deserialize, Serialize};

use crate::core::doudizhu::Turn;
use crate::core::doudizhu::bot::solver::{Budget, Endgame, Solver, Unknown};

/// The nodes spent on a game's exact length once its winner is known: about a second.
const LENGTH_NODES: u64 = 2_000_000;

/// A turn for the seat to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Advice {
    pub turn: Turn,
    /// Whether it forces a win; if not, nothing does. `None` marks a guess.
    pub wins: Option<bool>,
}

impl Advice {
    /// The turn that looks best without a search.
    pub fn guess(endgame: &Endgame, solver: &mut Solver) -> Self {
        Self { turn: solver.likely_first(endgame).first().copied().flatten(), wins: None }
    }

    /// The quickest win or the longest defence. In a large endgame it may be any win, or a guess.
    pub fn of(endgame: &Endgame, solver: &mut Solver, budget: &mut Budget) -> Self {
        let guess = Self::guess(endgame, solver);
        let Ok(winning) = solver.winning_turn(endgame, budget) else { return guess };
        let best = solver.best_turn(endgame, &mut Budget::new(LENGTH_NODES)).map(|(turn, _)| turn);
        Self { turn: best.ok().or(winning).unwrap_or(guess.turn), wins: Some(winning.is_some()) }
    }
}

/// The turns of the seat to move, as far as they are settled.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Survey {
    pub winning: Vec<Turn>,
    /// How many turns have been proven to win or to lose.
    pub settled: usize,
    pub options: usize,
}

impl Survey {
    /// Settles the turns, likely winners first, and shows the survey to `tell` before and after each.
    pub fn of(
        endgame: &Endgame,
        solver: &mut Solver,
        budget: &mut Budget,
        mut tell: impl FnMut(&Self),
    ) -> Self {
        let (likely, mut options) = (solver.likely_first(endgame), endgame.options());
        tiny_sort::stable::sort_by_key(&mut options, |turn| {
            likely.iter().position(|other| other == turn).unwrap_or(likely.len())
        });
        let mut survey = Self { options: options.len(), ..Self::default() };
        tell(&survey);
        for turn in options {
            match solver.wins_with(endgame, turn, budget) {
                Ok(wins) => survey.winning.extend(wins.then_some(turn)),
                Err(Unknown) => break,
            }
            let hopeless = survey.winning.is_empty() && survey.settled + 1 == likely.len();
            survey.settled = if hopeless { survey.options } else { survey.settled + 1 };
            tell(&survey);
            if hopeless {
                break;
            }
        }
        survey
    }

    pub fn is_complete(&self) -> bool {
        self.options > 0 && self.settled == self.options
    }

    /// Whether the seat to move can force a win, if that is known yet.
    pub fn wins(&self) -> Option<bool> {
        (self.is_complete() || !self.winning.is_empty()).then_some(!self.winning.is_empty())
    }
}

#[cfg(test)]
mod tests {
    use super::super::{Grade, Puzzle, Setup};
    use super::*;

    #[test]
    fn out_of_budget_is_never_lost() {
        let puzzle = Puzzle::shipped().into_iter().find(|puzzle| puzzle.grade == Grade::Hard).unwrap();
        let (endgame, answer) = (puzzle.setup.endgame(), Some(puzzle.answer));
        let survey = |nodes| Survey::of(endgame, &mut Solver::default(), &mut Budget::new(nodes), |_| ());
        let advice = |nodes| Advice::of(endgame, &mut Solver::default(), &mut Budget::new(nodes));
        assert_eq!((survey(5).wins(), advice(5).wins), (None, None));
        assert!(endgame.options().contains(&advice(5).turn));
        assert_eq!((survey(u64::MAX).winning, survey(u64::MAX).is_complete()), (vec![answer], true));
        assert_eq!(advice(u64::MAX), Advice { turn: answer, wins: Some(true) });
    }

    #[test]
    fn a_lost_endgame_is_settled_whole() {
        let setup: Setup = "333456-2222.0.0".parse().unwrap();
        let survey = Survey::of(setup.endgame(), &mut Solver::default(), &mut Budget::new(1000), |_| ());
        assert_eq!((survey.wins(), survey.settled), (Some(false), setup.endgame().options().len()));
    }
}
