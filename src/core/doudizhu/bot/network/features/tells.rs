//! What a hidden hand has given away, as the [reader](crate::core::doudizhu::bot::network::Reader)'s inputs.
//!
//! Each past turn is described from the side of each rank: the turn used it, skipped over it, or could not have used it.
//! So what is learned of one rank holds for all.

use std::ops::Range;

use super::call::ANSWERS;
use super::{Answer, Inputs, Section, among, answer, yes_or_no};
use crate::core::doudizhu::bot::guess::Seen;
use crate::core::doudizhu::{Counts, Kind, Mode, Play, Rank, Seat, Tricks, Turn};

const WHOLE_HAND: Range<usize> = 0..174;
const RANK: Range<usize> = WHOLE_HAND.end..WHOLE_HAND.end + 80;
const PAST_TURN: Range<usize> = RANK.end..RANK.end + 1590;
pub const TELLS: usize = PAST_TURN.end;

/// How many of the seat's turns it looks back on.
const MEMORY: usize = 24;

/// The inputs that are on.
#[derive(Default)]
pub struct Tells {
    pub whole_hand: Inputs,
    pub ranks: [Inputs; Rank::COUNT],
}

impl Tells {
    /// Those of `seat`, which sits at the table.
    pub fn of(seen: &Seen, seat: Seat) -> Self {
        let mut tells = Self::default();
        whole_hand(seen, seat, &mut tells.whole_hand);
        for (rank, inputs) in Rank::all().zip(&mut tells.ranks) {
            rank_now(seen, seat, rank, inputs);
        }
        let mut then = seen.tricks.opening();
        for (turns_since, &turn) in (0..seen.history.len()).rev().zip(seen.history) {
            let own_turns_since = turns_since / then.seats().count();
            if then.turn() == seat && own_turns_since < MEMORY {
                let past = PastTurn::new(&then, turn, own_turns_since, seen.tricks.played(seat));
                Rank::all().zip(&mut tells.ranks).for_each(|(rank, inputs)| past.describe(rank, inputs));
            }
            then.advance(turn);
        }
        tells
    }
}

fn whole_hand(seen: &Seen, seat: Seat, inputs: &mut Inputs) {
    let (section, tricks) = (&mut Section { inputs, free: WHOLE_HAND }, seen.tricks);
    let role = among(3, tricks.role(seat) as usize);
    // Without an auction, the landlord's cards are no better than the others'.
    section.group([role, yes_or_no(seen.auction.is_some())]);
    section.group([role, among(Mode::ALL.len(), tricks.mode() as usize)]);
    section.group([role, among(Counts::MAX_LEN, tricks.cards_left(seat).saturating_sub(1))]);
    section.group([among(12, seen.history.len() / tricks.seats().count())]);
    section.group([among(12, seen.pool().len() / 3)]);
    section.group([among(10, 10 * seen.unknown_cards(seat) / seen.pool().len().max(1))]);
    let Some(auction) = seen.auction else { return };
    let said = auction.said().iter().filter(|&&(by, ..)| by == seat);
    let answers =
        said.fold(0_u32, |all, &(_, question, call)| all | 1 << answer(auction, seat, question, call).value);
    for answer in 0..ANSWERS {
        section.group_if(answers >> answer & 1 == 1, [yes_or_no(seat == tricks.landlord())]);
    }
    section.group([role, among(4, auction.said().iter().position(|&(by, ..)| by == seat).unwrap_or(3))]);
}

fn rank_now(seen: &Seen, seat: Seat, rank: Rank, inputs: &mut Inputs) {
    let (section, tricks) = (&mut Section { inputs, free: RANK }, seen.tricks);
    let (unknown, played) = (seen.pool().count(rank), tricks.played(seat).count(rank));
    section.group([among(Rank::COUNT, rank.index())]);
    section.group([among(5, unknown), among(3, tricks.known(seat).count(rank))]);
    section.group([among(5, unknown), among(5, played)]);
    section.group_if(tricks.wild().is(rank), [among(5, unknown), among(3, played)]);
    let bottom = if seat == tricks.landlord() { tricks.bottom().count(rank) } else { 0 };
    section.group_if(bottom > 0, [among(2, bottom.wrapping_sub(1)), among(5, played)]);
}

/// What a turn did with a rank.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Use {
    /// It could not have beaten the play.
    TooLow,
    PassedOver,
    Below,
    JustBelow,
    Body,
    /// A wild card stood in for it.
    Wanting,
    Wing,
    JustAbove,
    Above,
}

/// One turn of the seat, with the answers that are alike for all ranks.
struct PastTurn {
    turn: Turn,
    to_beat: Option<Play>,
    /// The cards that the seat has played since, and so held then.
    played_since: Counts,
    /// It led, answered an opponent or answered its partner.
    stance: Answer,
    shape: Answer,
    role: Answer,
    opponent_cards: Answer,
    own_cards: Answer,
    age: Answer,
}

impl PastTurn {
    fn new(then: &Tricks, turn: Turn, age: usize, played_by_now: Counts) -> Self {
        let seat = then.turn();
        let opponents = then.seats().others(seat).filter(|&other| !then.same_side(seat, other));
        let opponent_cards = opponents.map(|other| then.cards_to_go(other)).min().unwrap_or_default();
        let shape = match turn.or(then.to_beat()).expect("a lead is not a pass").kind() {
            Kind::Single => 0,
            Kind::Pair => 1,
            Kind::Triple => 2,
            Kind::TripleWithSingle | Kind::TripleWithPair => 3,
            Kind::Straight => 4,
            Kind::PairRun => 5,
            Kind::Bomb | Kind::Rocket => 6,
            _ => 7,
        };
        let degree = |cards: usize, steps: [usize; 3]| among(4, steps.partition_point(|&step| step < cards));
        Self {
            turn,
            to_beat: then.to_beat(),
            played_since: played_by_now - then.played(seat) - turn.map_or(Counts::EMPTY, Play::cards),
            stance: among(3, then.last_play().map_or(0, |(by, _)| 1 + usize::from(then.same_side(by, seat)))),
            shape: among(8, shape),
            role: among(3, then.role(seat) as usize),
            opponent_cards: degree(opponent_cards, [1, 2, 6]),
            own_cards: degree(then.cards_to_go(seat), [3, 6, 11]),
            age: among(3, age),
        }
    }

    fn use_of(&self, rank: Rank) -> Use {
        let is_too_low = self.to_beat.is_some_and(|play| rank <= play.rank());
        let Some(play) = self.turn else { return if is_too_low { Use::TooLow } else { Use::PassedOver } };
        match (play.body().count(rank), play.cards().count(rank)) {
            (0, 1..) => Use::Wing,
            (needed @ 1.., used) => {
                if used < needed {
                    Use::Wanting
                } else {
                    Use::Body
                }
            }
            _ if rank.index() == play.top_rank().index() + 1 => Use::JustAbove,
            _ if rank > play.rank() => Use::Above,
            _ if is_too_low => Use::TooLow,
            _ if rank.index() + 1 == play.rank().index() => Use::JustBelow,
            _ => Use::Below,
        }
    }

    fn describe(&self, rank: Rank, inputs: &mut Inputs) {
        let section = &mut Section { inputs, free: PAST_TURN };
        let (usage, since) = (self.use_of(rank), among(3, self.played_since.count(rank)));
        section.group([self.stance, self.shape, among(9, usage as usize), since]);

        let wings = self.turn.map_or(Counts::EMPTY, Play::wings).ranks();
        let pairs = yes_or_no(self.turn.is_some_and(|play| play.wings().len() > wings.len()));
        section.group_if(!wings.is_empty(), [pairs, among(3, wings.above(rank).len()), since]);

        let outcome = match usage {
            Use::TooLow => return,
            Use::PassedOver => 0,
            Use::Below | Use::JustBelow => 1,
            Use::Body | Use::Wanting | Use::Wing => 2,
            Use::JustAbove | Use::Above => 3,
        };
        let (outcome, size) = (among(4, outcome), among(3, self.shape.value));
        section.group([self.stance, outcome, size, self.role, self.opponent_cards]);
        section.group([self.stance, outcome, size, self.own_cards, self.age]);
        let margin = self.to_beat.map_or(0, |play| rank.index().saturating_sub(play.rank().index()) / 2);
        let answers = [yes_or_no(self.stance.value == 2), among(2, outcome.value), size, among(5, margin)];
        section.group_if(self.to_beat.is_some() && outcome.value < 2, answers);
    }
}
