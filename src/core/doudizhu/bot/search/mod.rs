//! Tries a few turns in many deals from the [`Guess`]. It sees only a [`PlayView`].
//!
//! Every turn meets the same deals, so the gap between two is far less noisy than either's value. Work
//! is counted in valued turns, so a view and a seed fix the result on every machine.

mod rollout;
mod shortlist;

use std::collections::HashMap;

use rollout::Rollouts;

use super::guess::{Guess, Seen};
use super::network::{Situation, Value, Valuer};
use super::solver::{Budget, Endgame, Solver};
use crate::core::doudizhu::{BySeat, Counts, PlayView, Turn};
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
    deals: Box<dyn Iterator<Item = BySeat<Counts>>>,
    dealt: Vec<BySeat<Counts>>,
    /// The number at which each deal first came. Near the end a few come again and again, and cost nothing more.
    met: HashMap<[Counts; 3], usize>,
    /// The mean chance that an opponent plays loosely, by its turns so far.
    pub looseness: f32,
    pub trials: Vec<Trial>,
}

impl<'a> Search<'a> {
    pub fn new(valuer: Valuer<'a>, view: &PlayView, turns: &[(Turn, Value)], seed: u64) -> Self {
        let guess = Guess::new(valuer.reader(), &Seen::in_turn(view));
        let looseness =
            view.opponents().map(|seat| guess.looseness(seat)).sum::<f32>() / view.opponents().count() as f32;
        let deals = Box::new(guess.deals(&mut random::seeded(seed)));
        let trials = turns.iter().map(|&(turn, prior)| Trial { turn, prior, results: Vec::new() }).collect();
        let near_end = view.tricks().cards_in_hands() <= SOLVED_CARDS;
        let solver = near_end.then(|| Solver::new(SOLVER_BYTES));
        let rollouts = Rollouts::new(Situation::of(view));
        Self {
            valuer,
            solver,
            solver_nodes: 0,
            rollouts,
            deals,
            met: HashMap::new(),
            dealt: Vec::new(),
            looseness,
            trials,
        }
    }

    pub fn work(&self) -> u64 {
        self.valuer.work() + self.solver_nodes / NODES_A_WORK
    }

    /// How many deals each trial has met.
    pub fn dealt(&self) -> usize {
        self.dealt.len()
    }

    /// Tries each turn in one more deal.
    pub fn deal(&mut self) {
        let hands = self.deals.next().expect("a guess has deals without end");
        self.met.entry(hands.0).or_insert(self.dealt.len());
        self.dealt.push(hands);
        (0..self.trials.len()).for_each(|trial| self.try_next(trial));
    }

    /// Tries one more legal turn, in the deals that the others have met.
    pub fn add(&mut self, view: &PlayView, turn: Turn) {
        let (_, prior) = self.valuer.best(&self.rollouts.start, view.hand(), &[turn]);
        self.trials.push(Trial { turn, prior, results: Vec::new() });
        (0..self.dealt()).for_each(|_| self.try_next(self.trials.len() - 1));
    }

    /// Gives the trial at `index` its result in the first deal that it has not met.
    fn try_next(&mut self, index: usize) {
        let trial = &mut self.trials[index];
        let hands = self.dealt[trial.results.len()];
        if let Some(&value) = trial.results.get(self.met[&hands.0]) {
            return trial.results.push(value);
        }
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

    /// Every turn of the games that follow `first`, in at most so many of the deals so far.
    pub fn games(&mut self, first: Turn, most: usize) -> Vec<Vec<Turn>> {
        let deals = self.dealt.iter().take(most);
        deals.map(|&hands| self.rollouts.play_out(&mut self.valuer, hands, first)).collect()
    }

    /// The trial's mean result, and its prior before any deal.
    pub fn mean(&self, trial: &Trial) -> Value {
        let start = if self.dealt.is_empty() { trial.prior } else { Value::default() };
        trial.results.iter().fold(start, |sum, &value| sum.plus(1.0 / self.dealt() as f32, value))
    }

    /// By how much of `measure` the trial `better` leads `worse`.
    pub fn gap(&self, better: &Trial, worse: &Trial, measure: impl Fn(Value) -> f32) -> Gap {
        let mean = measure(self.mean(better)) - measure(self.mean(worse));
        let gaps = better.results.iter().zip(&worse.results).map(|(&a, &b)| measure(a) - measure(b));
        let squares: f32 = gaps.map(|gap| (gap - mean).powi(2)).sum();
        Gap { mean, noise: squares.sqrt() / self.dealt().max(1) as f32 }
    }
}
