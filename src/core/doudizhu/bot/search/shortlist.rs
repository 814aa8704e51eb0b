//! Spares the network the turns that a glance at the hand rules out.
//!
//! Long lists are mostly plays that break up the hand, and one body with every choice of wings. About half of all
//! options go, and with them the network's choice once in seventy decisions.

use tiny_sort::stable::sort_by_key;

use crate::core::doudizhu::bot::Planner;
use crate::core::doudizhu::bot::expert::body;
use crate::core::doudizhu::{Counts, Turn, Wild};

/// A list of this length is kept whole.
const SHORT: usize = 8;
/// The choices of wings that a body keeps.
const WINGS: usize = 2;
/// How many more turns than the shortest plan a play may leave.
const SLACK: usize = 1;

/// Thins the `options` of `hand`, which come body by body, and puts each body's best wings first.
/// A pass and bombs always stay.
pub fn shorten(planner: &mut Planner, options: &mut Vec<Turn>, hand: Counts, wild: Wild) {
    if options.len() <= SHORT {
        return;
    }
    let mut leaves = |turn: Turn| {
        let play = turn.filter(|play| !play.kind().is_bomb())?;
        let plan = planner.plan(wild.naturals(hand - play.cards()));
        // A wild card that is kept would save a turn later.
        Some((plan.turns() + play.wilds(), plan.cost))
    };
    let mut planned: Vec<_> = options.drain(..).map(|turn| (turn, leaves(turn))).collect();
    let (shortest, _) = planned.iter().filter_map(|&(_, left)| left).min().unwrap_or_default();
    planned.retain(|(_, left)| left.is_none_or(|(turns, _)| turns <= shortest + SLACK));
    for alike in planned.chunk_by_mut(|a, b| body(a.0) == body(b.0)) {
        sort_by_key(alike, |&(_, left)| left);
        options.extend(alike.iter().take(WINGS).map(|&(turn, _)| turn));
    }
}
