//! Plays guessed deals on, each seat choosing by the network from its own view.

use std::collections::HashMap;

use super::shortlist::shorten;
use crate::core::doudizhu::bot::network::{Situation, Value, Valuer};
use crate::core::doudizhu::{BySeat, Counts, Play, Turn};

/// The share of the result that lies beyond each of the searching seat's later decisions. The rest
/// is the network's value there, which is less exact than playing on, but far less noisy.
const LAMBDA: f32 = 0.9;
/// A game whose chance is this close to either end is played no further.
const DECIDED: f32 = 0.005;
/// Lines of more turns than this seldom recur.
const REMEMBERED: usize = 9;

/// The rollouts from one decision.
pub struct Rollouts {
    pub start: Situation,
    /// What the searching seat chose after these turns. It does not see the deal, so it chooses alike in all.
    own_choices: HashMap<Vec<Turn>, (Turn, Value)>,
}

impl Rollouts {
    pub fn new(start: Situation) -> Self {
        Self { start, own_choices: HashMap::new() }
    }

    /// What `first` comes to for the seat in turn.
    pub fn play(&mut self, valuer: &mut Valuer, hands: BySeat<Counts>, first: Turn) -> Value {
        let (mut total, mut share) = (Value::default(), 1.0);
        let (_, end) = self.run(valuer, hands, first, |value| {
            let goes_on = value.chance.min(1.0 - value.chance) >= DECIDED;
            if goes_on {
                total = total.plus(share * (1.0 - LAMBDA), value);
                share *= LAMBDA;
            }
            goes_on
        });
        total.plus(share, end)
    }

    /// Every turn from `first` to the end of the game.
    pub fn play_out(&mut self, valuer: &mut Valuer, hands: BySeat<Counts>, first: Turn) -> Vec<Turn> {
        self.run(valuer, hands, first, |_| true).0
    }

    /// The turns, and the value at which they stop. `goes_on` is shown that of each of the searching seat's later choices.
    fn run(
        &mut self,
        valuer: &mut Valuer,
        mut hands: BySeat<Counts>,
        first: Turn,
        mut goes_on: impl FnMut(Value) -> bool,
    ) -> (Vec<Turn>, Value) {
        let (mut situation, me, mut raise) = (self.start, self.start.tricks().turn(), 0.0);
        let (mut turn, mut line, mut options) = (first, Vec::with_capacity(64), Vec::with_capacity(64));
        let end = loop {
            let seat = situation.tricks().turn();
            raise += Value::raise(turn);
            hands[seat] -= turn.map_or(Counts::EMPTY, Play::cards);
            line.push(turn);
            if situation.tricks().goes_out(turn) {
                break if situation.tricks().same_side(seat, me) { Value::WON } else { Value::LOST };
            }
            situation = situation.after(turn);

            let hand = hands[situation.tricks().turn()];
            options.clear();
            situation.tricks().for_each_option(hand, |turn| options.push(turn));
            let going_out = options.iter().find(|&&turn| situation.tricks().goes_out(turn));
            turn = *going_out.unwrap_or(&options[0]);
            if going_out.is_some() || options.len() == 1 {
                continue;
            }
            let mut choose = || {
                shorten(valuer.planner(), &mut options, hand, situation.tricks().wild());
                valuer.best(&situation, hand, &options)
            };
            let is_own = situation.tricks().turn() == me;
            let value;
            (turn, value) = if is_own && line.len() <= REMEMBERED {
                *self.own_choices.entry(line.clone()).or_insert_with(choose)
            } else {
                choose()
            };
            if is_own && !goes_on(value.raised(raise)) {
                break value;
            }
        };
        (line, end.raised(raise))
    }
}
