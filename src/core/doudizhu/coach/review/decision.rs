//! The coach's judgement of one decision, from what its player could see.

use serde::{Deserialize, Serialize};

use super::calibration::{GUESSED, SEARCHED};
use crate::core::doudizhu::bot::network::{Network, Situation, Value, Valuer};
use crate::core::doudizhu::bot::search::{Search, Trial};
use crate::core::doudizhu::bot::{Manners, certain, expert};
use crate::core::doudizhu::{PlayView, Turn};

/// The network's favourites that are tried beside the turn played.
const RIVALS: usize = 4;
const DEALS: usize = 96;
/// The share of the rollouts in a chance; the rest is the network's own value.
const TRUST: f32 = 0.75;
/// The least loss of chance that is flagged, and how many standard errors it must be.
const LEAST_GAP: f32 = 0.12;
const LEAST_ERRORS: f32 = 2.5;

/// Chances are those of the deciding seat's side, from 0 to 1.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Assessment {
    pub played_chance: f32,
    /// The turn played, unless another did better.
    pub best: Turn,
    pub best_chance: f32,
    /// Whether the gap is large, and well above the estimate's noise.
    pub flagged: bool,
}

/// The chance that the side of the seat in turn wins, by the network alone.
pub fn chance(network: &Network, view: &PlayView) -> f32 {
    GUESSED
        .apply(view, Valuer::new(network).best(&Situation::of(view), view.hand(), &view.options()).1.chance)
}

/// Compares `played`, which must be legal, with the turns that `expert` likes best.
pub fn assess(network: &Network, view: &PlayView, played: Turn, seed: u64) -> Assessment {
    let sure = certain::turn(view);
    if sure == Some(played) {
        let chance = if view.options().len() > 1 { 1.0 } else { chance(network, view) };
        return Assessment { played_chance: chance, best: played, best_chance: chance, flagged: false };
    }
    let mut valuer = Valuer::new(network);
    let ranked = expert::ranked(&mut valuer, view, &Manners::new(view));
    let mut rivals: Vec<_> = ranked.into_iter().filter(|&(turn, _)| turn != played).collect();
    // A turn that wastes a wild card is not among those ranked.
    let mut turns = vec![valuer.best(&Situation::of(view), view.hand(), &[played])];
    // Beside a certain win, no other turn is worth advising.
    rivals.retain(|&(turn, _)| sure.is_none_or(|win| turn == win));
    expert::thin_wings(&mut rivals, 2);
    turns.extend(rivals.into_iter().take(RIVALS));

    let mut search = Search::new(valuer, view, &turns, DEALS, seed);
    while search.deal() {}
    let value = |trial: &Trial| trial.prior.towards(search.mean(trial), TRUST);
    let own = &search.trials[0];
    let (best, best_chance) = if sure.is_some() {
        (&search.trials[1], 1.0)
    } else {
        // A turn that wins a little more often but gives away a bomb's doubling is no better.
        let better = search.trials.iter().filter(|trial| value(trial).worth() > value(own).worth());
        let best = better
            .fold(own, |best, trial| if value(trial).chance > value(best).chance { trial } else { best });
        (best, value(best).chance)
    };
    let played_chance = value(own).chance;
    let noise = TRUST * search.gap(best, own, |value: Value| value.chance).noise;
    let flagged = best_chance - played_chance >= LEAST_GAP.max(LEAST_ERRORS * noise);
    let [played_chance, best_chance] = [played_chance, best_chance].map(|raw| SEARCHED.apply(view, raw));
    Assessment { played_chance, best: best.turn, best_chance, flagged }
}
