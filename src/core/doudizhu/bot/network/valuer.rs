//! Asks the network what each option is worth.

use super::features::{self, Caller, Chooser, Inputs};
use super::weights::{Outputs, THIRD};
use super::{Forecast, Network, Reader, Situation, forecast};
use crate::core::doudizhu::bot::{Level, Planner};
use crate::core::doudizhu::{Call, Counts, Play, Power, Turn};

/// What a seat expects of a game, counting only the bombs still to be played.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Value {
    /// That its side wins.
    pub chance: f32,
    /// The mean of the stake that bombs [raise](Self::raise), with lost games as zero.
    pub gain: f32,
    /// The same, with won games as zero.
    pub loss: f32,
}

impl Value {
    pub const WON: Self = Self { chance: 1.0, gain: 1.0, loss: 0.0 };
    pub const LOST: Self = Self { chance: 0.0, gain: 0.0, loss: 1.0 };
    /// How much of a choice rests on the score, and not on winning alone.
    const SCORE_SHARE: f32 = 0.15;

    /// The value after an option, as the network gives it.
    pub fn from_outputs([logit, gain, loss, _]: Outputs) -> Self {
        let chance = 1.0 / (1.0 + libm::expf(-logit));
        Self { chance, gain: chance * (1.0 + gain), loss: (1.0 - chance) * (1.0 + loss) }
    }

    /// What `turn` adds to a stake of 1.
    ///
    /// The first bomb doubles it, as in the score. Later ones only add as much again, or a game of six bombs
    /// would outweigh sixty others, and the bots would throw games away for a gamble.
    pub fn raise(turn: Turn) -> f32 {
        match turn.map_or(Power::Ordinary, Play::power) {
            Power::Ordinary => 0.0,
            Power::Soft if !turn.is_some_and(Play::is_long_bomb) => 0.5,
            _ => 1.0,
        }
    }

    /// The same game with `raise` added to its stake.
    #[must_use]
    pub fn raised(self, raise: f32) -> Self {
        Self { gain: self.gain + raise * self.chance, loss: self.loss + raise * (1.0 - self.chance), ..self }
    }

    /// The same game at a higher stake.
    #[must_use]
    pub fn times(self, factor: f32) -> Self {
        Self { gain: factor * self.gain, loss: factor * self.loss, ..self }
    }

    /// What the bots maximise: 1 for a plain win, and -1 for a plain loss.
    pub fn worth(self) -> f32 {
        (1.0 - Self::SCORE_SHARE) * (2.0 * self.chance - 1.0) + Self::SCORE_SHARE * (self.gain - self.loss)
    }

    /// The part of the mean score that comes from bombs.
    pub fn bombs_score(self) -> f32 {
        self.gain - self.loss - (2.0 * self.chance - 1.0)
    }

    /// The value that lies `share` of the way to `other`.
    #[must_use]
    pub fn towards(self, other: Self, share: f32) -> Self {
        self.plus(share, other.plus(-1.0, self))
    }

    /// `self + weight * other`, part by part.
    #[must_use]
    pub fn plus(self, weight: f32, other: Self) -> Self {
        Self {
            chance: self.chance + weight * other.chance,
            gain: self.gain + weight * other.gain,
            loss: self.loss + weight * other.loss,
        }
    }
}

/// A network, with the cache that its features need.
pub struct Valuer<'a> {
    network: &'a Network,
    planner: Planner,
    work: u64,
}

impl<'a> Valuer<'a> {
    pub fn new(network: &'a Network) -> Self {
        Self { network, planner: Planner::default(), work: 0 }
    }

    pub fn reader(&self) -> &'a Reader {
        &self.network.reader
    }

    pub fn planner(&mut self) -> &mut Planner {
        &mut self.planner
    }

    /// How many turns and calls it has valued.
    pub fn work(&self) -> u64 {
        self.work
    }

    /// Values each of `turns` for the seat in turn, which holds `hand`.
    pub fn turns(
        &mut self,
        situation: &Situation,
        hand: Counts,
        turns: &[Turn],
        mut visit: impl FnMut(Turn, Value),
    ) {
        let (network, chooser) = (self.network, Chooser::new(situation, hand));
        let inputs = &mut Inputs::new();
        features::table(&chooser, inputs);
        let (table, head) = (network.sum(inputs), features::head(situation.tricks()));
        self.work += turns.len() as u64;
        for &turn in turns {
            let after = if situation.tricks().goes_out(turn) {
                Value::WON
            } else {
                inputs.clear();
                features::turn(&chooser, turn, &mut self.planner, inputs);
                Value::from_outputs(network.finish(head, &table, inputs).outputs)
            };
            visit(turn, after.raised(Value::raise(turn)));
        }
    }

    /// The one of `turns` that is worth most.
    pub fn best(&mut self, situation: &Situation, hand: Counts, turns: &[Turn]) -> (Turn, Value) {
        let mut best = (None, Value::LOST.times(f32::MAX));
        self.turns(situation, hand, turns, |turn, value| {
            if value.worth() > best.1.worth() {
                best = (turn, value);
            }
        });
        best
    }

    /// What the chances of the seat in turn come to at a table of `level`.
    pub fn forecast(&mut self, situation: &Situation, hand: Counts, level: Level) -> Forecast {
        let tricks = situation.tricks();
        let by_head =
            &self.network.forecasters[forecast::table(level)][usize::from(tricks.mode().is_unshuffled())];
        let third = self.best_hidden_layer(situation, hand);
        third.map_or(Forecast::SETTLED, |third| Forecast::new(&by_head[features::head(tricks)], &third))
    }

    /// The last hidden layer for the best turn, unless that goes out.
    pub fn best_hidden_layer(&mut self, situation: &Situation, hand: Counts) -> Option<[i16; THIRD]> {
        let (tricks, mut options) = (situation.tricks(), Vec::new());
        tricks.for_each_option(hand, |turn| options.push(turn));
        let best = Some(self.best(situation, hand, &options).0).filter(|&best| !tricks.goes_out(best))?;
        let (chooser, [table, turn]) = (Chooser::new(situation, hand), &mut [Inputs::new(), Inputs::new()]);
        features::table(&chooser, table);
        features::turn(&chooser, best, &mut self.planner, turn);
        Some(self.network.finish(features::head(tricks), &self.network.sum(table), turn).third)
    }

    /// Each legal answer, with the points that the seat expects from the game after it.
    pub fn calls(&mut self, caller: Caller) -> Vec<(Call, f32)> {
        let network = self.network;
        let nothing = network.sum(&[]);
        let answers = caller.auction.answers();
        self.work += answers.len() as u64;
        let points = |call| {
            let inputs = &mut Inputs::new();
            features::call(caller, call, &mut self.planner, inputs);
            let [.., points] = network.finish(caller.head(), &nothing, inputs).outputs;
            (call, caller.unit(call) * points)
        };
        answers.into_iter().map(points).collect()
    }
}
