//! `master`: searches the turns that `expert` finds close, and drops each as soon as it is clearly behind.

use super::manners::Manners;
use super::network::{Network, Value, Valuer};
use super::search::{Search, Trial};
use super::{Style, certain, expert};
use crate::core::doudizhu::{PlayView, Turn};

const CANDIDATES: usize = 6;
/// How many of them may differ in their wings alone.
const SAME_BODY: usize = 3;
/// How far under the network's best a candidate may be.
const SPREAD: f32 = 0.3;
const DEALS: usize = 160;
/// Valued turns, after which no further deal is begun.
const WORK: u64 = 50_000;
/// The deals between two looks at who is behind.
const ROUND: usize = 16;
/// The deals that the network's own opinion counts for.
const PRIOR_DEALS: f32 = 32.0;
/// A candidate is out when it is this many standard errors behind.
const BEHIND: f32 = 2.0;
/// What is added to the score's share in a choice, against opponents who surely play loosely. They lose more
/// often than in the rollouts, so a higher stake is worth more and risks less.
const GREED: f32 = 0.35;

/// `late` says when a slow device should settle for what it has.
pub fn play(network: &Network, view: &PlayView, style: Style, seed: u64, late: &dyn Fn() -> bool) -> Turn {
    if let Some(turn) = certain::turn(view) {
        return turn;
    }
    let (mut valuer, manners) = (Valuer::new(network), Manners::in_style(view, style));
    let candidates = candidates(&mut valuer, view, &manners);
    if let [(only, _)] = candidates[..] {
        return only;
    }
    let mut search = Search::new(valuer, view, &candidates, DEALS, seed);
    while search.trials.len() > 1 && search.work() < WORK && !late() {
        if !search.deal() {
            // Near the end a few deals are all that there are, so they count as a full search.
            return Ranking::after(DEALS, &search, &manners).leader().turn;
        }
        if search.dealt().is_multiple_of(ROUND) {
            search.trials = Ranking::after(search.dealt(), &search, &manners).still_in_reach();
        }
    }
    Ranking::after(search.dealt(), &search, &manners).leader().turn
}

/// The network's best turns, best first.
fn candidates(valuer: &mut Valuer, view: &PlayView, manners: &Manners) -> Vec<(Turn, Value)> {
    let mut close = expert::ranked(valuer, view, manners);
    let least = manners.merit(close[0]) - SPREAD;
    close.retain(|&option| manners.merit(option) >= least);
    expert::thin_wings(&mut close, SAME_BODY);
    close.truncate(CANDIDATES);
    close
}

/// How the trials stand, between what the network thought of them and what the deals have shown.
struct Ranking<'a> {
    search: &'a Search<'a>,
    manners: &'a Manners,
    /// The share of the deals in a trial's merit, which grows with their number.
    trust: f32,
}

impl<'a> Ranking<'a> {
    fn after(deals: usize, search: &'a Search, manners: &'a Manners) -> Self {
        Self { search, manners, trust: deals as f32 / (deals as f32 + PRIOR_DEALS) }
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
