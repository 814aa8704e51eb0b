//! Tries a few turns in many deals that fit the play so far. It sees only a [`PlayView`].
//!
//! Every turn meets the same deals, so the gap between two is far less noisy than either's value. Work
//! is counted in valued turns, so a view and a seed fix the result on every machine.

mod clues;
mod deals;
mod hunches;
mod queue;
mod rollout;
mod shortlist;
mod walk;

use deals::Guessed;
use queue::Queue;
use rollout::Rollouts;

use super::network::{Situation, Value, Valuer};
use super::solver::{Budget, Endgame, Solver};
use crate::core::doudizhu::{PlayView, Turn};
use crate::core::random;

/// With this few cards left in all, each deal is also solved with open hands.
const SOLVED_CARDS: usize = 20;
/// The share of that verdict. It finds lines that the network misses, but supposes all-seeing players.
const SOLVED_SHARE: f32 = 0.25;
const SOLVER_NODES: u64 = 2000;
const SOLVER_BYTES: usize = 1 << 20;
/// About as dear as valuing one turn.
const NODES_A_WORK: u64 = 3;

/// A turn under trial.
#[derive(Clone, Debug)]
pub struct Trial {
    pub turn: Turn,
    /// What the network thought of it.
    pub prior: Value,
    /// One for each deal so far.
    results: Vec<Value>,
}

/// How much better one turn has done than another.
#[derive(Clone, Copy, Debug)]
pub struct Gap {
    pub mean: f32,
    /// Its standard error.
    pub noise: f32,
}

pub struct Search<'a> {
    valuer: Valuer<'a>,
    solver: Option<Solver>,
    solver_nodes: u64,
    rollouts: Rollouts,
    deals: Queue,
    dealt: usize,
    /// The mean chance that an opponent plays loosely, by its turns so far.
    pub looseness: f32,
    pub trials: Vec<Trial>,
}

impl<'a> Search<'a> {
    /// Guesses up to `deals` deals, in which to try `turns`.
    pub fn new(
        mut valuer: Valuer<'a>,
        view: &PlayView,
        turns: &[(Turn, Value)],
        deals: usize,
        seed: u64,
    ) -> Self {
        let Guessed { deals, looseness } = deals::guess(&mut valuer, view, deals, &mut random::seeded(seed));
        let trials = turns.iter().map(|&(turn, prior)| Trial { turn, prior, results: Vec::new() }).collect();
        let near_end = view.tricks().seats().all().map(|seat| view.tricks().cards_left(seat)).sum::<usize>()
            <= SOLVED_CARDS;
        let solver = near_end.then(|| Solver::new(SOLVER_BYTES));
        let rollouts = Rollouts::new(Situation::of(view));
        Self { valuer, solver, solver_nodes: 0, rollouts, deals, dealt: 0, looseness, trials }
    }

    pub fn work(&self) -> u64 {
        self.valuer.work() + self.solver_nodes / NODES_A_WORK
    }

    /// How many deals each trial has met.
    pub fn dealt(&self) -> usize {
        self.dealt
    }

    /// Tries each turn in one more deal; `false` if none is left.
    pub fn deal(&mut self) -> bool {
        let Some(hands) = self.deals.get(self.dealt) else { return false };
        for trial in &mut self.trials {
            let mut value = self.rollouts.play(&mut self.valuer, hands, trial.turn);
            if let (Some(solver), Some(endgame)) =
                (&mut self.solver, Endgame::of(self.rollouts.start.tricks(), hands))
            {
                let budget = &mut Budget::new(SOLVER_NODES);
                if let Ok(wins) = solver.wins_with(&endgame, trial.turn, budget) {
                    let proven = if wins { Value::WON } else { Value::LOST }.times(value.gain + value.loss);
                    value = value.towards(proven, SOLVED_SHARE);
                }
                self.solver_nodes += budget.spent();
            }
            trial.results.push(value);
        }
        self.dealt += 1;
        true
    }

    /// The trial's mean result, and its prior before any deal.
    pub fn mean(&self, trial: &Trial) -> Value {
        let start = if self.dealt == 0 { trial.prior } else { Value::default() };
        self.shares().zip(&trial.results).fold(start, |sum, (share, &value)| sum.plus(share, value))
    }

    /// By how much of `measure` the trial `better` leads `worse`.
    pub fn gap(&self, better: &Trial, worse: &Trial, measure: impl Fn(Value) -> f32) -> Gap {
        let mean = measure(self.mean(better)) - measure(self.mean(worse));
        let gaps = better.results.iter().zip(&worse.results).map(|(&a, &b)| measure(a) - measure(b));
        let variance: f32 = self.shares().zip(gaps).map(|(share, gap)| (share * (gap - mean)).powi(2)).sum();
        Gap { mean, noise: variance.sqrt() }
    }

    /// Each deal's part of the weight of those met.
    fn shares(&self) -> impl Iterator<Item = f32> {
        self.deals.shares(self.dealt)
    }
}
