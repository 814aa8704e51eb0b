//! What the seat in turn sees on the table, whatever it plays.

use super::call::ANSWERS;
use super::hand::holdings;
use super::{
    Answer, Chooser, Inputs, Section, TABLE, THREATS, added, among, role, three_from, whose_play, yes_or_no,
};
use crate::core::doudizhu::bot::network::Situation;
use crate::core::doudizhu::{Counts, Kind, Rank, Ranks, Turn, Wild};

pub fn table(chooser: &Chooser, inputs: &mut Inputs) {
    let section = &mut Section { inputs, free: TABLE };
    let tricks = chooser.situation.tricks();
    let unseen = tricks.wild().naturals(tricks.unseen(chooser.hand));
    let [next, previous] = tricks.hidden_seats().map(|seat| tricks.cards_left(seat));
    section.group([role(tricks), whose_play(tricks)]);
    section.group([role(tricks), among(6, next - 1), among(6, previous - 1)]);
    section.group([among(13, tricks.to_beat().map_or(0, |play| play.cards().len()))]);
    section.group([among(6, unseen.at_least(4).len()), yes_or_no(unseen.contains(Counts::JOKERS))]);
    for rank in Rank::all() {
        section.count(2, tricks.wild().naturals(tricks.unplayed_bottom()).count(rank));
    }
    past_turns(chooser.situation, section);
    auction(chooser.situation, section);
    wild_cards(chooser, section);
    open_hands(chooser, section);
    let (absent, none) = (Ranks::ALL.without(chooser.changing), Counts::EMPTY);
    holdings(absent, none, none, tricks.wild().naturals(chooser.rivals), inputs);
    threats(chooser, unseen, &mut Section { inputs, free: THREATS });
    added::table(chooser, inputs);
}

/// What the `unseen` cards may add up to in the other two hands.
fn threats(chooser: &Chooser, unseen: Counts, section: &mut Section) {
    let tricks = chooser.situation.tricks();
    let [next, previous] = tricks.hidden_seats().map(|seat| among(6, (tricks.cards_left(seat) - 1) / 3));
    section.group([role(tricks), next, previous]);
    let [next, previous] = chooser.odds.each_ref().map(|odds| among(5, (6.0 * odds.bomb() + 0.9) as usize));
    section.group([role(tricks), next, previous]);
    let jokers = Counts::JOKERS.ranks().map(|rank| unseen.count(rank)).fold(0, |both, one| 2 * both + one);
    section.group([among(4, jokers), among(5, unseen.count(Rank::TWO)), among(5, unseen.count(Rank::ACE))]);
    section.group([among(7, unseen.exactly(1).len()), among(7, unseen.at_least(3).len())]);
    for [singles, _] in chooser.plausible {
        section.group([role(tricks), among(13, singles.ranks().lowest().map_or(Rank::COUNT, Rank::index))]);
    }
    let [next, previous] = chooser.plausible.map(|[_, pairs]| among(4, pairs.ranks().len().div_ceil(2)));
    section.group([role(tricks), next, previous]);
}

/// What the other two seats have played and passed on. Each role has its own inputs.
fn past_turns(situation: &Situation, section: &mut Section) {
    let tricks = situation.tricks();
    for seat in three_from(tricks.seats(), tricks.landlord()) {
        let (other, trail) = (seat != tricks.turn(), &situation.trails[seat]);
        section.group_if(other, [among(Counts::MAX_LEN, tricks.cards_left(seat) - 1)]);
        section.group_if(other, [outline(trail.last)]);
        section.group_if(other, [outline(trail.last_lead)]);
        for passed in trail.passed {
            section.group_if(other && passed.is_some(), [among(Rank::COUNT, passed.map_or(0, Rank::index))]);
        }
        let played = if other { tricks.wild().naturals(tricks.played(seat)) } else { Counts::EMPTY };
        for rank in Rank::all() {
            section.count(4, played.count(rank));
        }
    }
}

/// A pass, a single or a pair by its rank, or another kind as low, middling or high.
fn outline(turn: Turn) -> Answer {
    const SINGLES: usize = 1;
    const PAIRS: usize = SINGLES + Rank::COUNT;
    const OTHERS: usize = PAIRS + 13;
    const HEIGHTS: usize = 3;
    let other = |kind| OTHERS + HEIGHTS * (kind - Kind::Triple as usize);
    let code = turn.map_or(0, |play| match (play.kind(), play.rank().index()) {
        (Kind::Single, rank) => SINGLES + rank,
        (Kind::Pair, rank) => PAIRS + rank,
        (kind, rank) => other(kind as usize) + rank * HEIGHTS / Rank::COUNT,
    });
    among(other(Kind::ALL.len()), code)
}

/// How the cards were dealt, and what the other two seats called. All off in a game without an auction.
fn auction(situation: &Situation, section: &mut Section) {
    let (tricks, bidding) = (situation.tricks(), situation.bidding);
    let unshuffled = bidding.is_some_and(|bidding| bidding.unshuffled);
    section.group_if(bidding.is_some(), [role(tricks), yes_or_no(unshuffled)]);
    for seat in tricks.hidden_seats() {
        let said = bidding.map_or(0, |bidding| bidding.answers[seat]);
        for answer in 0..ANSWERS {
            section.group_if(said >> answer & 1 == 1, [role(tricks)]);
        }
    }
}

fn wild_cards(chooser: &Chooser, section: &mut Section) {
    let tricks = chooser.situation.tricks();
    let (wild, in_force) = (tricks.wild(), tricks.wild() != Wild::NONE);
    section.group_if(in_force, [among(13, wild.ranks().next().map_or(0, Rank::index))]);
    section.group_if(in_force, [role(tricks), among(5, wild.count(tricks.unseen(chooser.hand)))]);
    for seat in tricks.hidden_seats() {
        let (spent, known) = (wild.count(tricks.played(seat)), wild.count(tricks.known(seat)));
        section.group_if(in_force, [role(tricks), among(3, spent), among(3, known)]);
    }
}

/// 明牌. One shown hand of another seat gives both away.
fn open_hands(chooser: &Chooser, section: &mut Section) {
    let tricks = chooser.situation.tricks();
    let own_is_open = tricks.is_open(tricks.turn());
    let any = own_is_open || chooser.others.is_some();
    section.group_if(any, [role(tricks), yes_or_no(own_is_open), yes_or_no(chooser.others.is_some())]);
    for hand in chooser.others.unwrap_or_default() {
        let loose = among(5, hand.exactly(1).below(Rank::ACE).len());
        section.group_if(!hand.is_empty(), [role(tricks), loose, among(2, hand.bombs())]);
        for rank in Rank::all() {
            section.count(4, hand.count(rank));
        }
    }
}
