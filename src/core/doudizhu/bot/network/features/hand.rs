//! A hand's shape, and how it stands against the cards that its rivals may hold.

use super::{HAND, Inputs, Section, among};
use crate::core::doudizhu::bot::{Plan, Planner};
use crate::core::doudizhu::{Counts, Rank, Ranks, Wild};

/// The ways that one rank can stand.
const HOLDINGS: usize = 35;

/// Of the single ranks, it describes only `ranks`. Returns the hand with its wild cards as what they serve best
/// as, and its plan.
pub fn hand(
    held: Counts,
    ranks: Ranks,
    rivals: Counts,
    wild: Wild,
    planner: &mut Planner,
    inputs: &mut Inputs,
) -> (Counts, Plan) {
    let (hand, unseen) = (planner.settle(held, wild), wild.naturals(rivals));
    let plan = planner.plan(hand);
    holdings(ranks, hand, plan.loose, unseen, inputs);
    let section = &mut Section { inputs, free: HAND.start + HOLDINGS * Rank::COUNT..HAND.end };

    let (mut singles, mut pairs) = (plan.loose.exactly(1), plan.loose.exactly(2));
    let beatable =
        |ranks: Ranks, width| unseen.at_least(width).highest().map_or(0, |top| ranks.below(top).len());
    let (weak_singles, weak_pairs) = (beatable(singles, 1), beatable(pairs, 2));
    let losers = (weak_singles + weak_pairs).saturating_sub(plan.loose.exactly(3).len());
    let winners = hand.ranks().len() - beatable(hand.ranks(), 1);
    section.group([among(7, plan.turns()), among(5, losers), among(3, hand.bombs())]);
    section.group([among(5, weak_singles), among(4, weak_pairs), among(3, winners)]);

    // How many unseen ranks beat a group, plus 1; 0 stands for no such group.
    let depth =
        |rank: Option<Rank>, width| rank.map_or(0, |rank| 1 + unseen.at_least(width).above(rank).len());
    let (lowest_single, second_single, lowest_pair) = (singles.next(), singles.next(), pairs.next());
    section.group([among(14, depth(lowest_single, 1))]);
    section.group([among(14, depth(second_single, 1))]);
    section.group([among(12, depth(lowest_pair, 2))]);
    let mut from_top = hand.iter().rev();
    let (top_card, second_card) = (from_top.next(), from_top.next());
    section.group([among(7, depth(top_card, 1)), among(7, depth(second_card, 1))]);
    section.group([among(8, depth(hand.at_least(2).highest(), 2))]);
    section.group([among(6, depth(hand.at_least(3).highest(), 3))]);

    let in_force = wild != Wild::NONE;
    section.group_if(in_force, [among(5, wild.count(held)), among(5, wild.count(rivals))]);
    section.group_if(in_force, [among(4, wild.count(held)), among(6, plan.turns())]);
    let top_bomb = wild.best_bomb(held, Counts::MAX_LEN);
    let is_topped = top_bomb
        .is_some_and(|own| wild.best_bomb(rivals, Counts::MAX_LEN).is_some_and(|rival| rival.beats(own)));
    let bombs = [among(4, hand.bombs().wrapping_sub(1)), among(3, wild.naturals(held).bombs())];
    section.group_if(hand.bombs() > 0, [bombs[0], bombs[1], among(2, is_topped.into())]);
    (hand, plan)
}

/// For each of `ranks`, how many cards are in `hand`, how many of those are `loose` (in no run), and how many `unseen`.
pub fn holdings(ranks: Ranks, hand: Counts, loose: Counts, unseen: Counts, inputs: &mut Inputs) {
    /// Each count held has (5 - held) × (held + 1) ways.
    const FIRST_WAY: [usize; 5] = [0, 5, 13, 22, 30];
    for rank in ranks {
        let held = hand.count(rank);
        let way = FIRST_WAY[held] + unseen.count(rank).min(4 - held) * (held + 1) + loose.count(rank);
        inputs.push((HAND.start + HOLDINGS * rank.index() + way) as u16);
    }
}
