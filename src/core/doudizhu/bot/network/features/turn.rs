//! One option of the seat in turn, and the hand that it leaves.

use super::hand::hand;
use super::prospects::prospects;
use super::{Chooser, Inputs, Section, TURN, added, among, role, whose_play, yes_or_no};
use crate::core::doudizhu::bot::Planner;
use crate::core::doudizhu::{Counts, Kind, Play, Power, Rank, Turn, Wild, higher_bodies};

pub fn turn(chooser: &Chooser, turn: Turn, planner: &mut Planner, inputs: &mut Inputs) {
    let tricks = chooser.situation.tricks();
    let (wild, plays) = (tricks.wild(), yes_or_no(turn.is_some()));
    let rest = turn.map_or(chooser.hand, |play| chooser.hand - play.cards());
    let (settled, plan) = hand(rest, chooser.changing, chooser.rivals, wild, planner, inputs);
    prospects(chooser, turn, settled, plan, inputs);
    added::turn(chooser, turn, rest, plan, inputs);
    let section = &mut Section { inputs, free: TURN };
    section.group([role(tricks), among(Counts::MAX_LEN, rest.len())]);
    section.group([role(tricks), among(10, plan.turns())]);
    let (kind, rank) = turn.map_or((0, 0), |play| (play.kind() as usize, play.rank().index()));
    section.group_if(turn.is_some(), [among(Kind::ALL.len(), kind), among(Rank::COUNT, rank)]);

    // The play that the next seat will face, and the ranks that can beat it in kind.
    let facing: Play = turn.or(tricks.to_beat()).expect("a lead is not a pass");
    let len = facing.cards().len();
    let beaters = higher_bodies(wild.naturals(chooser.rivals), facing).len();
    let size = among(5, turn.map_or(0, |play| if play.kind().is_bomb() { 4 } else { len.min(3) }));
    // A seat has too few cards to follow, just enough to go out, or more.
    let [next_follows, previous_follows] =
        tricks.hidden_seats().map(|seat| among(3, (tricks.cards_left(seat) + 1).saturating_sub(len)));
    section.group([role(tricks), whose_play(tricks), size, among(4, beaters.div_ceil(2))]);
    section.group([role(tricks), next_follows, previous_follows, among(2, beaters), plays]);
    section.group([among(13, beaters)]);
    section.group([among(13, len)]);

    small_plays(chooser, facing, beaters, section);
    let with_wilds = wild != Wild::NONE && turn.is_some();
    section.group_if(
        with_wilds,
        [
            among(5, facing.power() as usize - usize::from(facing.power() > Power::MixedWilds)),
            among(4, facing.wilds()),
        ],
    );
    section.group_if(
        with_wilds,
        [
            among(3, len - 1),
            among(6, if with_wilds { wild.higher_bodies(chooser.rivals, facing).len() } else { 0 }),
        ],
    );
    let is_bomb = facing.kind().is_bomb();
    let is_topped =
        is_bomb && wild.best_bomb(chooser.rivals, Counts::MAX_LEN).is_some_and(|bomb| bomb.beats(facing));
    section.group_if(is_bomb, [role(tricks), plays, yes_or_no(is_topped)]);
    let [next_beats, previous_beats] = chooser.others.map_or([false; 2], |hands| {
        hands.map(|hand| hand.len() >= len && !wild.higher_bodies(hand, facing).is_empty())
    });
    let known = [role(tricks), plays, yes_or_no(next_beats), yes_or_no(previous_beats)];
    section.group_if(chooser.others.is_some(), known);
}

/// Singles and pairs decide who gets out: how a seat near its end, or one that has passed on such, meets this one.
fn small_plays(chooser: &Chooser, facing: Play, beaters: usize, section: &mut Section) {
    let (situation, tricks) = (chooser.situation, chooser.situation.tricks());
    let small = matches!(facing.kind(), Kind::Single | Kind::Pair);
    let pair = yes_or_no(facing.kind() == Kind::Pair);
    let [next, previous] = tricks.hidden_seats().map(|seat| among(3, tricks.cards_left(seat) - 1));
    let near_end = next.value.min(previous.value) < 2;
    section.group_if(small && near_end, [role(tricks), pair, next, previous, among(9, beaters)]);
    let [next_passed, previous_passed] = tricks.hidden_seats().map(|seat| {
        yes_or_no(situation.trails[seat].passed[pair.value].is_some_and(|rank| rank <= facing.rank()))
    });
    section.group_if(small && beaters > 0, [role(tricks), pair, next_passed, previous_passed]);
}
