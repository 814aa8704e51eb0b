//! Splits a hand into the few plays that a person would arrange it in.
//!
//! Every way of taking out straights and runs of pairs is tried, with results cached by hand. What is
//! left falls into groups of one rank, whose cost has a closed form. Bombs cost no turn, so a plan
//! breaks one only where that saves turns.

use super::moves::for_each_of_kind;
use super::{Hand, Kind, Play, Rank};

/// A turn outweighs any difference in loose cards.
const TURN: u16 = 256;
const CACHE_BITS: u32 = 12;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Plan {
    /// The cards in no straight or run of pairs.
    pub loose: Hand,
    cost: u16,
}

impl Plan {
    /// About how many plays empty the hand, not counting bombs.
    pub fn turns(self) -> usize {
        usize::from(self.cost / TURN)
    }

    fn without_runs(loose: Hand) -> Self {
        let plain = without_rocket(loose);
        let (singles, triples) = (plain.exactly(1), plain.exactly(3));
        let small = singles.len() + plain.exactly(2).len();
        let turns = small.saturating_sub(triples.len()) + triples.len() - triples.run_starts(2).len();
        // Among plans of equal turns, leave few and high singles.
        let weakness: usize = singles.map(|rank| Rank::COUNT - rank.index()).sum();
        Self { loose, cost: turns as u16 * TURN + weakness as u16 }
    }
}

fn without_rocket(hand: Hand) -> Hand {
    if hand.contains(Hand::JOKERS) { hand - Hand::JOKERS } else { hand }
}

fn for_each_run(hand: Hand, mut visit: impl FnMut(Play)) {
    for_each_of_kind(hand, Kind::Straight, &mut visit);
    for_each_of_kind(hand, Kind::PairRun, &mut visit);
}

#[derive(Clone)]
pub struct Planner {
    cache: Vec<(Hand, Plan)>,
}

impl Default for Planner {
    fn default() -> Self {
        Self { cache: vec![Default::default(); 1 << CACHE_BITS] }
    }
}

impl Planner {
    pub fn plan(&mut self, hand: Hand) -> Plan {
        if hand.ranks().run_starts(5).is_empty() && hand.at_least(2).run_starts(3).is_empty() {
            return Plan::without_runs(hand);
        }
        let slot = (hand.bits().wrapping_mul(0x9E37_79B9_7F4A_7C15) >> (64 - CACHE_BITS)) as usize;
        if self.cache[slot].0 != hand {
            let mut best = Plan::without_runs(hand);
            for_each_run(hand, |run| {
                let rest = self.plan(hand - run.cards());
                if rest.cost + TURN < best.cost {
                    best = Plan { cost: rest.cost + TURN, ..rest };
                }
            });
            self.cache[slot] = (hand, best);
        }
        self.cache[slot].1
    }

    /// The plan as plays without wings: bombs first, then runs, triples, pairs and singles, each high to low.
    pub fn groups(&mut self, hand: Hand) -> Vec<Play> {
        let plan = self.plan(hand);
        let mut groups = Vec::new();
        let mut rest = hand;
        while rest != plan.loose {
            let goal = Plan { cost: self.plan(rest).cost - TURN, ..plan };
            let mut next = None;
            for_each_run(rest, |run| next = next.or((self.plan(rest - run.cards()) == goal).then_some(run)));
            let run = next.expect("a plan's cost comes from one of its runs");
            rest -= run.cards();
            groups.push(run);
        }
        let mut longest_airplane = |rest: Hand| {
            let mut longest = None;
            for_each_of_kind(rest.only(rest.exactly(3)), Kind::Airplane, &mut |play| longest = Some(play));
            groups.extend(longest);
            longest
        };
        while let Some(airplane) = longest_airplane(rest) {
            rest -= airplane.cards();
        }
        let plain = without_rocket(rest);
        groups.extend(Play::read(rest - plain));
        groups.extend(plain.ranks().filter_map(|rank| Play::read(Hand::of(rank, plain.count(rank)))));
        groups.sort_unstable_by_key(|play| std::cmp::Reverse((play.kind(), play.rank())));
        groups
    }
}

#[cfg(test)]
mod tests {
    use super::super::{Deal, cards};
    use super::*;
    use crate::core::random;

    fn groups(hand: &str) -> String {
        Planner::default().groups(cards(hand)).iter().map(Play::to_string).collect::<Vec<_>>().join(" ")
    }

    #[test]
    fn arranges_a_hand_as_a_player_would() {
        assert_eq!(groups("34567799JJJQQQ2BR"), "BR JJJQQQ 34567 99 2 7");
        assert_eq!(groups("3455667789"), "56789 34567");
        assert_eq!(groups("33445566667"), "6666 334455 7");
    }

    #[test]
    fn groups_hold_the_whole_hand() {
        let (rng, mut planner) = (&mut random::seeded(2), Planner::default());
        for _ in 0..2000 {
            let deal = Deal::random(rng);
            let hand = (deal.hands().0[0] | deal.bottom()).hand();
            assert_eq!(planner.groups(hand).iter().fold(Hand::EMPTY, |sum, play| sum + play.cards()), hand);
        }
    }
}
