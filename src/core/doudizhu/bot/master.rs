//! `master`: searches the turns that `expert` finds close, and drops each as soon as it is clearly behind.

use super::manners::Manners;
use super::{certain, expert};
use crate::core::doudizhu::network::{Network, Value, Valuer};
use crate::core::doudizhu::search::{Search, Trial};
use crate::core::doudizhu::{PlayView, Turn};

const CANDIDATES: usize = 6;
/// How far under the network's best a candidate may be.
const SPREAD: f32 = 0.3;
const DEALS: usize = 160;
/// Valued turns, after which no further deal is begun.
const WORK: u64 = 75_000;
/// The deals between two looks at who is behind.
const ROUND: usize = 16;
/// The deals that the network's own opinion counts for.
const PRIOR_DEALS: f32 = 48.0;
/// A candidate is out when it is this many standard errors behind.
const BEHIND: f32 = 2.0;

/// `late` says when a slow device should settle for what it has.
pub fn play(network: &Network, view: &PlayView, seed: u64, late: &dyn Fn() -> bool) -> Turn {
    if let Some(turn) = certain::turn(view) {
        return turn;
    }
    let (mut valuer, manners) = (Valuer::new(network), Manners::new(view));
    let mut close = expert::ranked(&mut valuer, view, &manners);
    let least = manners.merit(close[0]) - SPREAD;
    close.retain(|&option| manners.merit(option) >= least);
    expert::thin_wings(&mut close, 3);
    close.truncate(CANDIDATES);
    if let [(only, _)] = close[..] {
        return only;
    }

    let mut search = Search::new(valuer, view, &close, DEALS, seed);
    // The share of the deals in a trial's merit.
    let trust = |search: &Search| search.dealt() as f32 / (search.dealt() as f32 + PRIOR_DEALS);
    let merit = |search: &Search, trial: &Trial, trust| {
        manners.merit((trial.turn, trial.prior.plus(trust, search.mean(trial).plus(-1.0, trial.prior))))
    };
    let leader = |search: &Search, trust| {
        let by_merit = |a: &&Trial, b: &&Trial| merit(search, b, trust).total_cmp(&merit(search, a, trust));
        search.trials.iter().min_by(by_merit).expect("the leader is never dropped").clone()
    };
    while search.trials.len() > 1 && search.work() < WORK && !late() {
        if !search.deal() {
            // Near the end a few deals are all that there are.
            return leader(&search, DEALS as f32 / (DEALS as f32 + PRIOR_DEALS)).turn;
        }
        if search.dealt().is_multiple_of(ROUND) {
            let trust = trust(&search);
            let leader = leader(&search, trust);
            let in_reach = |trial: &&Trial| {
                let noise = search.gap(&leader, trial, Value::worth).noise.max(0.5 / search.dealt() as f32);
                merit(&search, &leader, trust) - merit(&search, trial, trust) <= BEHIND * trust.sqrt() * noise
            };
            search.trials = search.trials.iter().filter(in_reach).cloned().collect();
        }
    }
    leader(&search, trust(&search)).turn
}
