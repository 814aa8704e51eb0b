//! The inputs of the games that were added to a trained network: 二人, 天地癞子, and the doubles of 欢乐.
//!
//! They are all off in the other games, so they can be learned without changing how those are played.

use super::{
    ADDED_CALL, ADDED_TABLE, ADDED_TURN, Answer, Caller, Chooser, Inputs, Section, among, yes_or_no,
};
use crate::core::doudizhu::bot::Plan;
use crate::core::doudizhu::{Call, Counts, Mode, Rank, Ranks, Seat, Tricks, Turn, higher_bodies};

fn is_added(tricks: &Tricks) -> bool {
    matches!(tricks.mode(), Mode::TwoPlayers | Mode::TwoWilds)
}

fn side(tricks: &Tricks) -> Answer {
    yes_or_no(tricks.turn() != tricks.landlord())
}

pub fn table(chooser: &Chooser, inputs: &mut Inputs) {
    let tricks = chooser.situation.tricks();
    if !is_added(tricks) {
        return;
    }
    let section = &mut Section { inputs, free: ADDED_TABLE };
    let (wild, rival) = (tricks.wild(), tricks.next());
    let two = tricks.mode() == Mode::TwoPlayers;
    let to_go = tricks.cards_to_go(rival) - 1;
    section.group_if(two, [side(tricks), among(Counts::MAX_LEN, to_go)]);
    section.group_if(two, [among(5, tricks.may_keep(rival)), among(7, to_go)]);
    for rank in Rank::all().skip(2) {
        section.count(4, if two { chooser.rivals.count(rank) } else { 0 });
    }
    section.group_if(!two, [among(7, wild.count(chooser.hand)), among(9, wild.count(chooser.rivals))]);
    let opposing = wild.count(tricks.opposing_cards(chooser.hand));
    let opponent = if tricks.turn() == tricks.landlord() { rival } else { tricks.landlord() };
    section.group_if(!two, [among(6, opposing), among(4, tricks.cards_left(opponent) / 4)]);
}

/// `turn` leaves the hand `rest`, whose plan is `plan`.
pub fn turn(chooser: &Chooser, turn: Turn, rest: Counts, plan: Plan, inputs: &mut Inputs) {
    if is_added(chooser.situation.tricks()) {
        let section = &mut Section { inputs, free: ADDED_TURN };
        handicap(chooser, turn, rest, plan, section);
        two_wilds(chooser, turn, rest, plan, section);
    }
}

/// 二人: how far each seat is from going out, where the farmer may keep its worst cards.
fn handicap(chooser: &Chooser, turn: Turn, rest: Counts, plan: Plan, section: &mut Section) {
    let tricks = chooser.situation.tricks();
    let two = tricks.mode() == Mode::TwoPlayers;
    let kept = tricks.may_keep(tricks.turn());
    section.group_if(two, [among(16, rest.len().saturating_sub(kept + 1)), yes_or_no(kept > 0)]);
    let risky = chooser.risky[1];
    let [singles, pairs] = [1, 2].map(|width| plan.loose.only(risky[width - 1]).exactly(width).len());
    let kept_singles = singles.min(kept);
    let kept_groups = kept_singles + pairs.min((kept - kept_singles) / 2);
    let losers = (singles + pairs - kept_groups).saturating_sub(plan.loose.exactly(3).len());
    section
        .group_if(two, [side(tricks), among(7, plan.turns().saturating_sub(kept_groups)), among(4, losers)]);
    section.group_if(two, [among(5, kept), among(4, singles), among(2, pairs)]);
    let (len, beaters) =
        turn.map_or((0, 0), |play| (play.cards().len(), higher_bodies(chooser.rivals, play).len()));
    let short_of_out = tricks.cards_to_go(tricks.next()).saturating_sub(len);
    section.group_if(two, [among(4, len), among(4, short_of_out), among(4, beaters.div_ceil(2))]);
    for rank in Rank::all().skip(2) {
        section.count(4, if two { rest.count(rank) } else { 0 });
    }
}

/// 天地癞子: the wild cards that are spent and kept, and who may have the longest bomb.
fn two_wilds(chooser: &Chooser, turn: Turn, rest: Counts, plan: Plan, section: &mut Section) {
    let tricks = chooser.situation.tricks();
    if tricks.mode() != Mode::TwoWilds {
        return;
    }
    let wild = tricks.wild();
    let longest = |cards| wild.best_bomb(cards, Counts::MAX_LEN).map_or(0, |bomb| bomb.cards().len() - 3);
    let rivals = among(6, longest(chooser.rivals));
    section.group([among(7, wild.count(rest)), among(6, plan.turns())]);
    section.group([among(6, longest(rest)), rivals]);
    section.group([among(6, wild.count(rest)), among(5, wild.naturals(rest).ranks().len())]);
    let facing = turn.or(tricks.to_beat()).filter(|play| play.kind().is_bomb());
    let bomb = among(4, facing.map_or(0, |bomb| bomb.cards().len().wrapping_sub(4)));
    section.group_if(facing.is_some(), [yes_or_no(turn.is_some()), bomb, rivals]);
    let (spent, len) = turn.map_or((0, 0), |play| (play.wilds(), play.cards().len()));
    section.group([among(5, spent), among(6, len)]);
}

pub fn call(caller: Caller, me: Seat, call: Call, inputs: &mut Inputs) {
    let section = &mut Section { inputs, free: ADDED_CALL };
    let (auction, seats) = (caller.auction, caller.auction.rules().seats());
    let two = auction.rules().mode == Mode::TwoPlayers;
    let accepts = yes_or_no(call != Call::Decline);
    section.group_if(two, [accepts, among(5, auction.said().len())]);
    // In 二人 a refusal makes the seat a farmer, for whom other cards count.
    let is_farmer =
        if two { call == Call::Decline } else { auction.landlord().is_some_and(|seat| seat != me) };
    for rank in Rank::all() {
        let held = caller.wild.naturals(caller.hand).count(rank);
        section.group_if(held > 0, [yes_or_no(is_farmer), among(4, held.wrapping_sub(1))]);
    }
    let wild_ranks = caller.wild.ranks().count();
    section.group_if(
        wild_ranks > 0,
        [among(2, wild_ranks.wrapping_sub(1)), among(7, caller.wild.count(caller.hand)), accepts],
    );
    let Some(landlord) = auction.landlord() else { return };
    let role = among(3, seats.role(me, landlord) as usize);
    let doubled = seats.others(me).map(|seat| auction.doubling()[seat].ilog2() as usize).sum();
    section.group([role, among(5, doubled), yes_or_no(caller.bottom.is_some())]);
    section.group([role, among(4, auction.grabs().into())]);
    let bottom = caller.bottom.unwrap_or_default();
    let big = bottom.only(Ranks::ALL.above(Rank::ACE));
    let known = [
        yes_or_no(is_farmer),
        among(3, big.len()),
        among(3, caller.wild.count(bottom)),
        among(3, big.only(Counts::JOKERS.ranks()).len()),
    ];
    section.group_if(caller.bottom.is_some(), known);
}
