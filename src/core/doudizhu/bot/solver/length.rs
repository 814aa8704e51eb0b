//! How long a decided game lasts, when the winners hurry and the losers hold out.
//!
//! Length is counted in turns, passes included. The search deepens one turn at a time, keeps the winners
//! to turns that are proven to win, and gives up a line once their cards cannot be played in time.

use std::collections::HashMap;
use std::ops::RangeInclusive;

use super::endgame::TABLE;
use super::key::Key;
use super::{Budget, Endgame, Solver, Unknown};
use crate::core::doudizhu::bot::fewest_plays;
use crate::core::doudizhu::{Counts, Seat, Turn};

/// The most positions remembered at once: about 6 MB.
const MAX_REMEMBERED: usize = 100_000;

impl Solver {
    /// The turn that wins soonest or, in a lost game, holds out longest; and the turns left, with that one.
    /// The game must not be over.
    pub fn best_turn(&mut self, endgame: &Endgame, budget: &mut Budget) -> Result<(Turn, usize), Unknown> {
        let seat = endgame.turn();
        let wins = self.wins(endgame, seat, budget)?;
        let winners: Vec<_> =
            endgame.seats().filter(|&other| endgame.same_side(other, seat) == wins).collect();
        let mut race =
            Race { solver: self, budget, winners, lengths: HashMap::new(), fewest: HashMap::new() };
        let mut length = 1;
        while !race.ends_within(endgame, length)? {
            length += 1;
        }
        let turn = race.deciding_turn(endgame, if wins { length } else { length - 1 })?;
        Ok((turn.expect("some turn gives a game its length"), length))
    }
}

struct Race<'a, 'b> {
    solver: &'a mut Solver,
    budget: &'a mut Budget<'b>,
    winners: Vec<Seat>,
    /// What is known of each position's length.
    lengths: HashMap<Key, RangeInclusive<usize>>,
    fewest: HashMap<Counts, usize>,
}

impl Race<'_, '_> {
    /// Whether the winners can force their win within `turns`.
    fn ends_within(&mut self, endgame: &Endgame, turns: usize) -> Result<bool, Unknown> {
        if let Some(winner) = endgame.winner() {
            return Ok(self.winners.contains(&winner));
        }
        let key = Key::of(endgame);
        let known = self.lengths.get(&key).cloned();
        let (least, most) = known.unwrap_or_else(|| self.least_turns(endgame)..=usize::MAX).into_inner();
        if turns < least || !self.solver.wins(endgame, self.winners[0], self.budget)? {
            return Ok(false);
        } else if turns >= most {
            return Ok(true);
        }
        self.budget.spend()?;
        let ends = self.deciding_turn(endgame, turns)?.is_some() == self.winners.contains(&endgame.turn());
        if self.lengths.len() == MAX_REMEMBERED {
            self.lengths.clear();
        }
        self.lengths.insert(key, if ends { least..=turns } else { turns + 1..=most });
        Ok(ends)
    }

    /// A turn by which a winner ends the game within `turns`, or a loser outlasts them.
    fn deciding_turn(&mut self, endgame: &Endgame, turns: usize) -> Result<Option<Turn>, Unknown> {
        let hurries = self.winners.contains(&endgame.turn());
        for turn in self.solver.likely_first(endgame) {
            if self.ends_within(&endgame.after(turn), turns - 1)? == hurries {
                return Ok(Some(turn));
            }
        }
        Ok(None)
    }

    /// The turns that a winner would need if nobody stood in its way.
    fn least_turns(&mut self, endgame: &Endgame) -> usize {
        let seats = endgame.seats().count();
        let order = TABLE.from(endgame.turn()).filter(|&seat| !endgame.hand(seat).is_empty());
        let mut least = usize::MAX;
        for (first, seat) in (1..).zip(order) {
            if self.winners.contains(&seat) {
                let hand = endgame.hand(seat);
                let plays = if endgame.cards_to_go(seat) < hand.len() {
                    1
                } else {
                    fewest_plays(hand, &mut self.fewest)
                };
                least = least.min(first + seats * (plays - 1));
            }
        }
        least
    }
}
