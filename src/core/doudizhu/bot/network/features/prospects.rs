//! How an option is likely to fare against the hidden hands, and how the plays that it leaves will.

use super::{Chooser, Inputs, PROSPECTS, Section, among, role, yes_or_no};
use crate::core::doudizhu::bot::Plan;
use crate::core::doudizhu::{Counts, Play, Rank, Ranks, Turn};

/// `rest` is the hand that `turn` leaves, and `plan` its plan.
pub fn prospects(chooser: &Chooser, turn: Turn, rest: Counts, plan: Plan, inputs: &mut Inputs) {
    let section = &mut Section { inputs, free: PROSPECTS };
    answers(chooser, turn, section);
    way_out(chooser, rest, plan, section);
}

/// Whether the other two seats can beat what they will face, and whether they would like to.
fn answers(chooser: &Chooser, turn: Turn, section: &mut Section) {
    let (situation, tricks) = (chooser.situation, chooser.situation.tricks());
    let facing: Play = turn.or(tricks.to_beat()).expect("a lead is not a pass");
    let (len, seats) = (facing.cards().len(), tricks.hidden_seats());
    for odds in &chooser.odds {
        // Impossible, seven degrees of possible, or certain.
        let chance = odds.beats(facing);
        let degree = (7.0 * chance + 0.999) as usize + usize::from(chance > 0.995);
        section.group([role(tricks), among(3, if turn.is_some() { len } else { 0 }), among(9, degree)]);
    }

    let (small, pair) = (len <= 2, yes_or_no(len == 2));
    let plausible = chooser.plausible.map(|cards| cards[pair.value]);
    let higher = plausible.map(|cards| cards.only(Ranks::ALL.above(facing.rank())));
    let [next, previous] = higher.map(|cards| among(4, cards.ranks().below(Rank::TWO).len()));
    section.group_if(small, [role(tricks), pair, next, previous]);
    for other in 0..2 {
        let (left, share) =
            (tricks.cards_left(seats[other]), 5 * higher[other].len() / plausible[other].len().max(1));
        section.group_if(len == 1 && left <= 3, [role(tricks), among(3, left - 1), among(5, share)]);
    }

    let led_such = |seat| situation.trails[seat].last_lead.is_some_and(|lead| lead.kind() == facing.kind());
    let [next, previous] = seats.map(|seat| yes_or_no(led_such(seat)));
    section.group_if(tricks.to_beat().is_none(), [role(tricks), among(3, len - 1), next, previous]);
}

/// How many of the plays that are left may lose the lead.
fn way_out(chooser: &Chooser, rest: Counts, plan: Plan, section: &mut Section) {
    let tricks = chooser.situation.tricks();
    let groups = [1, 2, 3].map(|width| plan.loose.exactly(width));
    let (runs, triples) = (rest - plan.loose, groups[2].len());
    let [doomed, unlikely, unsure] = chooser.risky.map(|risky| {
        let [singles, pairs, own] =
            [0, 1, 2].map(|width| plan.loose.only(risky[width]).exactly(1 + width).len());
        // Each triple carries one of the weakest away.
        (singles + pairs).saturating_sub(triples) + own
    });
    let safe = (0..3).map(|width| groups[width].without(chooser.risky[1][width]).len()).sum();
    section.group([role(tricks), among(5, doomed), among(3, unlikely - doomed), among(4, safe)]);
    let in_runs = among(3, runs.len().div_ceil(9));
    section.group([among(4, unsure), among(4, unlikely), among(3, rest.bombs()), in_runs]);

    // As if they were one run.
    let (span, lowest) = (runs.ranks().len(), runs.ranks().lowest().unwrap_or(Rank::ACE));
    let width = 1 + usize::from(runs.len() >= 2 * span);
    let beaters = chooser.rivals.at_least(width).run_starts(span).above(lowest).len();
    section.group_if(span > 0, [among(2, width - 1), among(8, span.wrapping_sub(3)), among(4, beaters)]);
    let depth = |rank: Option<Rank>, width| {
        rank.map_or(0, |rank| 1 + chooser.rivals.at_least(width).above(rank).len())
    };
    section.group([among(10, depth(groups[0].highest(), 1)), among(7, depth(groups[1].highest(), 2))]);
}
