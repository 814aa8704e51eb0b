//! Searches the turns that the network finds close, and drops each as soon as it is clearly behind.
//!
//! `master` does so at every turn, and `expert` briefly once the opening is over.

use super::expert;
use super::manners::Manners;
use super::network::{Value, Valuer};
use super::search::{Search, Trial};
use crate::core::doudizhu::{PlayView, Turn};

/// How hard a bot looks.
#[derive(Clone, Copy)]
pub struct Effort {
    pub candidates: usize,
    /// How far under the network's best a candidate may be.
    pub spread: f32,
    pub deals: usize,
    /// Valued turns, after which no further deal is begun.
    pub work: u64,
    /// The deals that the network's own opinion counts for. Early in a game, where `master` looks too, a deal says less.
    pub prior_deals: f32,
}

impl Effort {
    pub const MASTER: Self = Self { candidates: 6, spread: 0.3, deals: 400, work: 34_000, prior_deals: 32.0 };
    pub const EXPERT: Self = Self { candidates: 3, spread: 0.25, deals: 16, work: 800, prior_deals: 16.0 };
}

/// How many candidates may differ in their wings alone.
const SAME_BODY: usize = 3;
/// The deals between two looks at who is behind.
const ROUND: usize = 16;
/// A candidate is out when it is this many standard errors behind.
const BEHIND: f32 = 2.0;
/// What is added to the score's share in a choice, against opponents who surely play loosely. They lose more
/// often than in the rollouts, so a higher stake is worth more and risks less.
const GREED: f32 = 0.35;

/// The best of the `ranked` turns. `late` says when a slow device should settle for what it has.
pub fn best(
    valuer: Valuer,
    view: &PlayView,
    manners: &Manners,
    ranked: &[(Turn, Value)],
    effort: Effort,
    seed: u64,
    late: &dyn Fn() -> bool,
) -> Turn {
    let least = manners.merit(ranked[0]) - effort.spread;
    let mut candidates: Vec<_> =
        ranked.iter().copied().filter(|&option| manners.merit(option) >= least).collect();
    expert::thin_wings(&mut candidates, SAME_BODY);
    candidates.truncate(effort.candidates);
    if let [(only, _)] = candidates[..] {
        return only;
    }
    let mut search = Search::new(valuer, view, &candidates, seed);
    while search.trials.len() > 1 && search.dealt() < effort.deals && search.work() < effort.work && !late() {
        search.deal();
        if search.dealt().is_multiple_of(ROUND) {
            search.trials = Ranking::of(&search, manners, effort).still_in_reach();
        }
    }
    Ranking::of(&search, manners, effort).leader().turn
}

/// How the trials stand, between what the network thought of them and what the deals have shown.
struct Ranking<'a> {
    search: &'a Search<'a>,
    manners: &'a Manners,
    /// The share of the deals in a trial's merit, which grows with their number.
    trust: f32,
}

impl<'a> Ranking<'a> {
    fn of(search: &'a Search, manners: &'a Manners, effort: Effort) -> Self {
        let deals = search.dealt() as f32;
        Self { search, manners, trust: deals / (deals + effort.prior_deals) }
    }

    fn merit(&self, trial: &Trial) -> f32 {
        let value = trial.prior.towards(self.search.mean(trial), self.trust);
        let greed = GREED * (2.0 * self.search.looseness - 1.0).max(0.0);
        self.manners.merit((trial.turn, value)) + greed * value.bombs_score()
    }

    /// Of equals, the one that the network ranked first.
    fn leader(&self) -> &'a Trial {
        let trials = self.search.trials.iter().rev();
        trials.max_by(|a, b| self.merit(a).total_cmp(&self.merit(b))).expect("the leader is never dropped")
    }

    /// The trials whose gap to the leader could still be luck.
    fn still_in_reach(&self) -> Vec<Trial> {
        let leader = self.leader();
        // Results that have agreed in every deal so far would otherwise seem free of noise.
        let least_noise = 0.5 / self.search.dealt() as f32;
        let in_reach = |trial: &&Trial| {
            let noise = self.search.gap(leader, trial, Value::worth).noise.max(least_noise);
            self.merit(leader) - self.merit(trial) <= BEHIND * self.trust.sqrt() * noise
        };
        self.search.trials.iter().filter(in_reach).cloned().collect()
    }
}
