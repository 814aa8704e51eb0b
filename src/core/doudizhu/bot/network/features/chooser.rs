//! The seat in turn, with what all of its options have in common.

use super::odds::Odds;
use crate::core::doudizhu::bot::network::Situation;
use crate::core::doudizhu::{Counts, Rank, Ranks};

/// From these chances on, a play may hold against the opponents, is likely to, and is all but sure to.
const SAFETY: [f32; 3] = [0.2, 0.55, 0.92];

/// Its pairs of things are for the next and the previous seat.
pub struct Chooser<'a> {
    pub(super) situation: &'a Situation,
    pub(super) hand: Counts,
    /// The ranks in which its options can leave different hands.
    pub(super) changing: Ranks,
    /// The hands, where 明牌 has given them away.
    pub(super) others: Option<[Counts; 2]>,
    /// The cards that it has to reckon with.
    pub(super) rivals: Counts,
    pub(super) odds: [Odds; 2],
    /// The cards that a seat may hold as loose singles and as loose pairs, by what it has played and passed on.
    pub(super) plausible: [[Counts; 2]; 2],
    /// For each [`SAFETY`], the singles, pairs and triples that fall short of it.
    pub(super) risky: [[Ranks; 3]; 3],
}

impl<'a> Chooser<'a> {
    pub fn new(situation: &'a Situation, hand: Counts) -> Self {
        let (tricks, seats) = (situation.tricks(), situation.tricks().hidden_seats());
        let possible = seats.map(|seat| tricks.possible_cards(hand, seat));
        let others = tricks.sees_all().then_some(possible);
        let rivals = if others.is_some() { tricks.opposing_cards(hand) } else { tricks.unseen(hand) };
        let changing = if tricks.wild().count(hand) > 0 { Ranks::ALL } else { hand.ranks() };
        let odds = [0, 1].map(|other| Odds::new(tricks, seats[other], possible[other]));
        let plausible = [0, 1].map(|other| {
            let (cards, skipped) = (possible[other], situation.trails[seats[other]].skipped);
            [0, 1].map(|pair| cards.only(cards.at_least(1 + pair).without(skipped[pair])))
        });
        let mut risky = [[Ranks::NONE; 3]; 3];
        for width in 0..3 {
            let [next, previous] = [0, 1].map(|other| {
                let opposes =
                    tricks.seats().has(seats[other]) && !tricks.same_side(seats[other], tricks.turn());
                if opposes { odds[other].unbeaten[width] } else { [1.0; Rank::COUNT] }
            });
            for (risky, safety) in risky.iter_mut().zip(SAFETY) {
                // The chance only grows with the rank, and nothing beats the highest.
                let short = (0..Rank::COUNT - 1).filter(|&rank| next[rank] * previous[rank] < safety).count();
                risky[width] = Ranks::ALL.below(Rank::at(short));
            }
        }
        Self { situation, hand, changing, others, rivals, odds, plausible, risky }
    }
}
