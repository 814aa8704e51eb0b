//! What bots make of a player's seat and cards, which is the measure of a deal's luck.

use rand::RngExt;
use serde::{Deserialize, Serialize};

use super::score;
use crate::core::doudizhu::bot::arena::whole_game;
use crate::core::doudizhu::bot::network::Network;
use crate::core::doudizhu::bot::{Bot, Level};
use crate::core::doudizhu::{Record, Seat, View};
use crate::core::random;

/// How many times a ranked deal is played, by `normal` and `expert` in turn.
const RANKED_RUNS: u64 = 16;
/// In all but the first two of those, the share of the seat's decisions that go to the other of the two levels.
/// Both are deterministic, and one line of play says little about how a deal tends to go.
const WAVERING: f64 = 0.2;

/// The seat's score in each run, with the level that played it.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Par(pub Vec<(Level, i64)>);

impl Par {
    /// One run by each level, as at the other tables of a duplicate contest.
    pub fn duplicate(network: &Network, record: &Record, seat: Seat, opponents: Level) -> Self {
        let run = |level| (level, run(network, record, seat, 0, opponents, || level));
        Self(Level::ALL.map(run).into())
    }

    /// The runs that a ranked game is held against.
    pub fn ranked(network: &Network, record: &Record, seat: Seat, opponents: Level) -> Self {
        let run = |number: u64| {
            let level_at = |turn: u64| [Level::Normal, Level::Expert][turn as usize % 2];
            let mut rng = random::seeded(number);
            let player = || level_at(number + u64::from(number > 1 && rng.random_bool(WAVERING)));
            (level_at(number), run(network, record, seat, number, opponents, player))
        };
        Self((0..RANKED_RUNS).map(run).collect())
    }

    /// As in duplicate bridge: 2 for each run that `score` beats, and 1 for each that it ties.
    pub fn matchpoints(&self, score: i64) -> i32 {
        self.0.iter().map(|(_, theirs)| 1 + score.cmp(theirs) as i32).sum()
    }

    /// The player's [scaled score](Self::scaled_score) minus the mean of the runs'.
    pub fn margin(&self, score: i64) -> i32 {
        let runs = self.0.iter().map(|&(_, theirs)| Self::scaled_score(score) - Self::scaled_score(theirs));
        runs.map(i64::from).sum::<i64>().checked_div(self.0.len() as i64).unwrap_or_default() as i32
    }

    /// 400 for a win and 50 for each doubling, negative for a loss, so that no one game of bombs decides a rank.
    pub fn scaled_score(score: i64) -> i32 {
        let doublings = score.unsigned_abs().checked_ilog2().unwrap_or_default();
        score.signum() as i32 * (400 + 50 * doublings as i32)
    }

    /// How many of the runs were won.
    pub fn wins(&self) -> usize {
        self.0.iter().filter(|(_, score)| *score > 0).count()
    }
}

/// Plays the record's deal afresh. `player` names the level for each of `seat`'s decisions.
fn run(
    network: &Network,
    record: &Record,
    seat: Seat,
    seed: u64,
    opponents: Level,
    mut player: impl FnMut() -> Level,
) -> i64 {
    let bot = |view: &View| {
        let level = if view.seat() == seat { player() } else { opponents };
        Bot::new(level, Some(network)).expect("it has the network")
    };
    score(whole_game(record.rules(), record.deal(), seed, bot).record(), seat).expect("a whole game is over")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_score_is_held_against_each_run() {
        let par = Par(Level::ALL.into_iter().zip([-6, 3, 3, 12]).collect());
        assert_eq!([-12, -6, 3, 6, 24].map(|score| par.matchpoints(score)), [0, 1, 4, 6, 8]);
        assert_eq!((par.margin(3), par.wins()), (212, 3));
        assert_eq!((Par(Vec::new()).margin(3), Par::scaled_score(i64::MIN)), (0, -3550));
    }
}
