//! Which of the network's inputs a view and an option turn on. Any change here needs a new [`VERSION`].

use arrayvec::ArrayVec;

use super::Situation;
use crate::core::doudizhu::Ranks;
use crate::core::doudizhu::bot::Planner;
use crate::core::doudizhu::higher_bodies;
use crate::core::doudizhu::{Call, Counts, Kind, Play, Question, Rank, Role, Tricks, Turn, View};

/// Stored with the weights.
pub const VERSION: u8 = 1;

// Where each section's inputs start.
const TABLE: usize = 0;
const HAND: usize = TABLE + 1010;
const TURN: usize = HAND + 800;
const AUCTION: usize = TURN + 620;
pub const INPUTS: usize = AUCTION + 140;

/// The inputs that are on.
pub type Inputs = ArrayVec<u16, 80>;

/// Hands out a section's inputs, a group at a time.
struct Section<'a> {
    inputs: &'a mut Inputs,
    next: usize,
    end: usize,
}

impl Section<'_> {
    /// One input for the combination of these `(value, values)`. A value past its range counts as the last.
    #[inline(always)]
    fn one<const PARTS: usize>(&mut self, parts: [(usize, usize); PARTS]) {
        self.one_if(true, parts);
    }

    #[inline(always)]
    fn one_if<const PARTS: usize>(&mut self, on: bool, parts: [(usize, usize); PARTS]) {
        let (mut place, mut size) = (0, 1);
        for (value, values) in parts {
            place = place * values + value.min(values - 1);
            size *= values;
        }
        if on {
            self.inputs.push((self.next + place) as u16);
        }
        self.next += size;
        debug_assert!(self.next <= self.end, "{} inputs too many", self.next - self.end);
    }
}

fn role(tricks: &Tricks) -> (usize, usize) {
    (tricks.role(tricks.turn()) as usize, 3)
}

/// Whose play is to be beaten, counted from the seat in turn.
fn standing(tricks: &Tricks) -> (usize, usize) {
    (tricks.last_play().map_or(0, |(seat, _)| seat.role(tricks.turn()) as usize), 3)
}

/// A pass, a single or a pair by its rank, or another kind as low, middling or high.
fn outline(turn: Turn) -> (usize, usize) {
    let code = turn.map_or(0, |play| match (play.kind(), play.rank().index()) {
        (Kind::Single, rank) => 1 + rank,
        (Kind::Pair, rank) => 16 + rank,
        (kind, rank) => 29 + 3 * (kind as usize - 2) + rank / 5,
    });
    (code, 65)
}

/// What the seat in turn sees on the table, whatever it plays.
pub fn table(situation: &Situation, unseen: Counts, inputs: &mut Inputs) {
    let section = &mut Section { inputs, next: TABLE, end: HAND };
    let tricks = situation.tricks();
    let [next, previous] = tricks.turn().others().map(|seat| tricks.cards_left(seat));
    section.one([role(tricks), standing(tricks)]);
    section.one([role(tricks), (next - 1, 6), (previous - 1, 6)]);
    section.one([(tricks.to_beat().map_or(0, |play| play.cards().len()), 13)]);
    section.one([(unseen.at_least(4).len(), 6), (usize::from(unseen.contains(Counts::JOKERS)), 2)]);
    for rank in Rank::all() {
        let kept = tricks.unplayed_bottom().count(rank);
        section.one_if(kept > 0, [(kept.wrapping_sub(1), 2)]);
    }
    for seat in (0..Role::ALL.len()).map(|turns| tricks.landlord().after(turns)) {
        let (other, trail) = (seat != tricks.turn(), &situation.trails[seat]);
        section.one_if(other, [(tricks.cards_left(seat) - 1, Counts::MAX_LEN)]);
        section.one_if(other, [outline(trail.last)]);
        section.one_if(other, [outline(trail.last_lead)]);
        for passed in trail.passed {
            section.one_if(other && passed.is_some(), [(passed.map_or(0, Rank::index), Rank::COUNT)]);
        }
        for rank in Rank::all() {
            let played = tricks.played(seat).count(rank);
            section.one_if(other && played > 0, [(played.wrapping_sub(1), 4)]);
        }
    }
}

/// A hand's shape, and how it stands against the unseen cards. Returns the turns it needs.
fn hand(hand: Counts, unseen: Counts, planner: &mut Planner, inputs: &mut Inputs) -> usize {
    /// Where the codes start for each count held; the counts loose and unseen tell those apart.
    const BY_COUNT: [usize; 5] = [0, 5, 13, 22, 30];
    let section = &mut Section { inputs, next: HAND, end: TURN };
    let plan = planner.plan(hand);
    for rank in Rank::all() {
        let held = hand.count(rank);
        section.one([(
            BY_COUNT[held] + unseen.count(rank).min(4 - held) * (held + 1) + plan.loose.count(rank),
            35,
        )]);
    }

    // How many unseen ranks beat a group; 0 stands for no such group.
    let depth =
        |rank: Option<Rank>, width| rank.map_or(0, |rank| 1 + unseen.at_least(width).above(rank).len());
    let (mut singles, mut pairs) = (plan.loose.exactly(1), plan.loose.exactly(2));
    let beatable =
        |ranks: Ranks, width| unseen.at_least(width).highest().map_or(0, |top| ranks.below(top).len());
    let (weak_singles, weak_pairs) = (beatable(singles, 1), beatable(pairs, 2));
    let losers = (weak_singles + weak_pairs).saturating_sub(plan.loose.exactly(3).len());
    let winners = hand.ranks().len() - beatable(hand.ranks(), 1);
    section.one([(plan.turns(), 7), (losers, 5), (hand.bombs(), 3)]);
    section.one([(weak_singles, 5), (weak_pairs, 4), (winners, 3)]);
    section.one([(depth(singles.next(), 1), 14)]);
    section.one([(depth(singles.next(), 1), 14)]);
    section.one([(depth(pairs.next(), 2), 12)]);
    let mut from_top = hand.iter().rev();
    section.one([(depth(from_top.next(), 1), 7), (depth(from_top.next(), 1), 7)]);
    section.one([(depth(hand.at_least(2).highest(), 2), 8)]);
    section.one([(depth(hand.at_least(3).highest(), 3), 6)]);
    plan.turns()
}

/// One option of the seat in turn, and the hand that it leaves.
pub fn turn(
    tricks: &Tricks,
    held: Counts,
    unseen: Counts,
    turn: Turn,
    planner: &mut Planner,
    inputs: &mut Inputs,
) {
    let rest = turn.map_or(held, |play| held - play.cards());
    let turns = hand(planner.settle(rest, tricks.wild()), tricks.wild().naturals(unseen), planner, inputs);
    let section = &mut Section { inputs, next: TURN, end: AUCTION };
    section.one([role(tricks), (rest.len(), Counts::MAX_LEN)]);
    section.one([role(tricks), (turns, 10)]);
    let (kind, rank) = turn.map_or((0, 0), |play| (play.kind() as usize, play.rank().index()));
    section.one_if(turn.is_some(), [(kind, Kind::ALL.len()), (rank, Rank::COUNT)]);

    // The play that the next seat will face.
    let facing: Play = turn.or(tricks.to_beat()).expect("a lead is not a pass");
    let (len, beaters) = (facing.cards().len(), higher_bodies(unseen, facing).len());
    let class = turn.map_or(0, |play| if play.kind().is_bomb() { 4 } else { len.min(3) });
    let can_follow =
        tricks.turn().others().map(|seat| ((tricks.cards_left(seat) + 1).saturating_sub(len), 3));
    section.one([role(tricks), standing(tricks), (class, 5), (beaters.div_ceil(2), 4)]);
    section.one([role(tricks), can_follow[0], can_follow[1], (beaters, 2), (usize::from(turn.is_some()), 2)]);
    section.one([(beaters, 13)]);
    section.one([(len, 13)]);
}

/// A question with its answer.
fn answer(question: Question, call: Call) -> (usize, usize) {
    let asked = match question {
        Question::Bid { above } => 4 * usize::from(above),
        Question::Claim => 12,
        Question::Grab => 14,
        Question::Double => 16,
        Question::Redouble => 18,
    };
    let answered = match call {
        Call::Decline => 0,
        Call::Accept | Call::Super => 1,
        Call::Bid(points) => usize::from(points),
    };
    (asked + answered, 20)
}

/// A view of the auction, with the answer `call` to the pending question.
pub fn call(view: &View, call: Call, planner: &mut Planner, inputs: &mut Inputs) {
    let auction = view.auction();
    let Some((me, question)) = auction.pending() else { return };
    let (own, wild) = (view.hand().counts(), view.wild());
    hand(planner.settle(own, wild), wild.naturals(Counts::DECK - own), planner, inputs);
    let section = &mut Section { inputs, next: AUCTION, end: INPUTS };
    section.one([answer(question, call), (usize::from(auction.rules().doubling), 2)]);
    section.one([(auction.said().len(), 4), (usize::from(auction.is_last_chance()), 2)]);
    section.one([(auction.landlord().map_or(3, |landlord| me.role(landlord) as usize), 4)]);
    for seat in (0..3).map(|turns| me.after(turns)) {
        let said = auction.said().iter().filter(|&&(by, ..)| by == seat);
        let codes: ArrayVec<_, 3> = said.map(|&(_, question, call)| answer(question, call).0).collect();
        for code in 0..answer(question, call).1 {
            section.one_if(codes.contains(&code), []);
        }
    }
}
