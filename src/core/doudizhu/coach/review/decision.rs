//! The coach's judgement of one decision, from what its player could see.

use serde::{Deserialize, Serialize};

use super::Grade;
use super::grade::cost;
use crate::core::doudizhu::bot::network::{Network, Situation, Value, Valuer};
use crate::core::doudizhu::bot::search::{Search, Trial};
use crate::core::doudizhu::bot::{Level, Manners, certain, expert};
use crate::core::doudizhu::coach::Theme;
use crate::core::doudizhu::coach::reason::Reason;
use crate::core::doudizhu::{PlayView, Turn};

/// The network's favourites that are tried beside the turn played.
const RIVALS: usize = 4;
const DEALS: usize = 96;
/// After this many valued turns, a search stops as soon as it has met `LEAST_DEALS`.
const WORK: u64 = 75_000;
const LEAST_DEALS: usize = 32;
/// A loss of this much that is not flagged is searched again, with so many times the deals.
const SUSPECT: f32 = 0.15;
const SECOND_LOOK: usize = 4;
/// The share of the rollouts in a chance; the rest is the network's own value.
const TRUST: f32 = 0.75;

/// Chances are those of the deciding seat's side at its table, from 0 to 1.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Assessment {
    pub played: Turn,
    pub played_chance: f32,
    /// The turn played, unless another did better.
    pub best: Turn,
    pub best_chance: f32,
    /// Every turn that was tried with its chance: the best, and then the others from high to low.
    pub tried: Vec<(Turn, f32)>,
    pub grade: Grade,
    /// What it takes off the game's accuracy. It rests on the chances among experts, so that tables compare.
    pub cost: f32,
    /// What speaks for the best turn, if that is another.
    pub reason: Option<Reason>,
}

impl Assessment {
    pub fn loss(&self) -> f32 {
        self.best_chance - self.played_chance
    }

    pub fn theme(&self) -> Theme {
        Theme::of(self.reason, self.played)
    }
}

/// The chance that the side of the seat in turn wins at a table of `level`, by the network alone.
pub fn chance(network: &Network, level: Level, view: &PlayView) -> f32 {
    first_chance(network, level, view, &view.options())
}

/// The same, after the best of `turns`.
pub fn first_chance(network: &Network, level: Level, view: &PlayView, turns: &[Turn]) -> f32 {
    let (mut valuer, situation) = (Valuer::new(network), Situation::of(view));
    let (_, value) = valuer.best(&situation, view.hand(), turns);
    valuer.forecast(&situation, view.hand(), level).chance(value.chance)
}

/// Compares `played`, which must be legal, with the turns that `expert` likes best.
pub fn assess(network: &Network, level: Level, view: &PlayView, played: Turn, seed: u64) -> Assessment {
    let first = look(network, level, view, played, 1, seed);
    // Only noise can have kept such a loss from being flagged.
    let is_in_doubt = first.loss() >= SUSPECT && !first.grade.is_flagged();
    if is_in_doubt { look(network, level, view, played, SECOND_LOOK, !seed) } else { first }
}

fn look(
    network: &Network,
    level: Level,
    view: &PlayView,
    played: Turn,
    effort: usize,
    seed: u64,
) -> Assessment {
    let mut valuer = Valuer::new(network);
    let mut rivals = expert::ranked(&mut valuer, view, &Manners::new(view));
    let sure = certain::turn(view).filter(|_| rivals.len() > 1);
    rivals.retain(|&(turn, _)| turn != played);
    rivals.sort_by_key(|&(turn, _)| Some(turn) != sure);
    expert::thin_wings(&mut rivals, 2);
    // A turn that wastes a wild card is not among those ranked.
    let mut turns = vec![valuer.best(&Situation::of(view), view.hand(), &[played])];
    turns.extend(rivals.into_iter().take(RIVALS));

    let forecast = valuer.forecast(&Situation::of(view), view.hand(), level);
    let mut search = Search::new(valuer, view, &turns, seed);
    while search.dealt() < LEAST_DEALS
        || search.dealt() < effort * DEALS && search.work() < effort as u64 * WORK
    {
        search.deal();
    }
    let value = |trial: &Trial| trial.prior.towards(search.mean(trial), TRUST);
    let chance = |trial: &Trial| if Some(trial.turn) == sure { 1.0 } else { value(trial).chance.min(1.0) };
    let own = &search.trials[0];
    // Beside a certain win, no other turn is worth advising.
    let best = search.trials.iter().find(|trial| Some(trial.turn) == sure).unwrap_or_else(|| {
        // A turn that wins a little more often but gives away a bomb's doubling is no better.
        let better = search.trials.iter().filter(|trial| value(trial).worth() > value(own).worth());
        better.fold(own, |best, trial| if chance(trial) > chance(best) { trial } else { best })
    });
    let noise = TRUST * search.gap(best, own, |value: Value| value.chance).noise;
    let shown = |trial: &Trial| forecast.chance(chance(trial));
    let shown_noise = noise * (shown(best) - shown(own)) / (chance(best) - chance(own)).max(f32::EPSILON);
    let mut tried: Vec<_> = search.trials.iter().map(|trial| (trial.turn, shown(trial))).collect();
    tried.sort_by(|a, b| (a.0 != best.turn).cmp(&(b.0 != best.turn)).then(b.1.total_cmp(&a.1)));
    Assessment {
        played,
        played_chance: shown(own),
        best: best.turn,
        best_chance: shown(best),
        tried,
        grade: Grade::of_turn(shown(own), shown(best), shown_noise),
        cost: cost(chance(own), chance(best), noise),
        reason: (best.turn != played).then(|| Reason::between(view, best.turn, played)).flatten(),
    }
}

/// Every option with its chance by rollouts alone in as many `deals`, the best first.
pub fn search_deeply(network: &Network, view: &PlayView, deals: usize, seed: u64) -> Vec<(Turn, f32)> {
    let mut valuer = Valuer::new(network);
    let turns = expert::ranked(&mut valuer, view, &Manners::new(view));
    let mut search = Search::new(valuer, view, &turns, seed);
    (0..deals).for_each(|_| search.deal());
    let chance = |trial: &Trial| (trial.turn, search.mean(trial).chance.min(1.0));
    let mut chances: Vec<_> = search.trials.iter().map(chance).collect();
    chances.sort_by(|a, b| b.1.total_cmp(&a.1));
    chances
}
