//! A view of the auction, with one answer to the pending question.

use super::hand::hand;
use super::{ADDED_CALL_HEAD, Answer, CALL, CALL_HEAD, Inputs, Section, added, among, three_from, yes_or_no};
use crate::core::doudizhu::bot::Planner;
use crate::core::doudizhu::{Auction, BySeat, Call, Cards, Counts, Mode, Question, Ranks, Seat, View, Wild};

/// How many pairs of a question and its answer there are.
pub const ANSWERS: usize = 22;

/// The points that 1.0 stands for in a call's output.
const POINTS: f32 = 12.0;

/// Numbers a question to `seat` with its answer. The landlord's 加倍 counts as a redouble under any rules.
pub fn answer(auction: &Auction, seat: Seat, question: Question, call: Call) -> Answer {
    let asked = match question {
        Question::Bid { above } => 4 * usize::from(above),
        Question::Claim => 12,
        Question::Grab => 14,
        Question::Double if auction.landlord() != Some(seat) => 16,
        Question::Double | Question::Redouble => 19,
    };
    let answered = match call {
        Call::Decline => 0,
        Call::Accept => 1,
        Call::Super => 2,
        Call::Bid(points) => usize::from(points),
    };
    among(ANSWERS, asked + answered)
}

/// What the seat that is asked knows.
#[derive(Clone, Copy)]
pub struct Caller<'a> {
    pub auction: &'a Auction,
    pub hand: Counts,
    /// Once the landlord has taken it.
    pub bottom: Option<Counts>,
    pub wild: Wild,
    pub shown: BySeat<bool>,
}

impl<'a> Caller<'a> {
    pub fn of(view: &'a View) -> Self {
        let shown = BySeat::from_fn(|seat| view.shown(seat).is_some());
        let bottom = view.bottom().map(Cards::counts);
        Self { auction: view.auction(), hand: view.hand().counts(), bottom, wild: view.wild(), shown }
    }

    /// The head that values its answers.
    pub fn head(self) -> usize {
        let is_added =
            matches!(self.auction.rules().mode, Mode::TwoPlayers | Mode::TwoWilds) || self.bottom.is_some();
        if is_added { ADDED_CALL_HEAD } else { CALL_HEAD }
    }

    /// The points that 1.0 stands for in the output for `call`. The added games' doubles are valued in units of
    /// the stake that they lead to, which spares the network the multiplying.
    pub fn unit(self, call: Call) -> f32 {
        match self.auction.pending() {
            Some((seat, question)) if question.is_doubling() && self.head() == ADDED_CALL_HEAD => {
                let mut after = self.auction.clone();
                after.answer(call).map_or(POINTS, |()| 2.0 * after.at_stake(seat) as f32)
            }
            _ => POINTS,
        }
    }
}

pub fn call(caller: Caller, call: Call, planner: &mut Planner, inputs: &mut Inputs) {
    let (Caller { auction, hand: own, wild, shown, .. }, rules) = (caller, caller.auction.rules());
    let Some((me, question)) = auction.pending() else { return };
    hand(own, Ranks::ALL, rules.mode.variant().deck().counts() - own, wild, planner, inputs);
    if caller.head() == ADDED_CALL_HEAD {
        added::call(caller, me, call, inputs);
    }
    let (section, given) = (&mut Section { inputs, free: CALL }, answer(auction, me, question, call));
    section.group([given, yes_or_no(rules.doubling)]);
    section.group([among(4, auction.said().len()), yes_or_no(auction.is_last_chance())]);
    // Its role, or the last answer while there is no landlord.
    section.group([among(
        4,
        auction.landlord().map_or(3, |landlord| rules.seats().role(me, landlord) as usize),
    )]);
    for seat in three_from(rules.seats(), me) {
        let said = auction.said().iter().filter(|&&(by, ..)| by == seat);
        let answers = said
            .fold(0_u32, |all, &(_, question, call)| all | 1 << answer(auction, seat, question, call).value);
        for answer in 0..ANSWERS {
            section.group_if(answers >> answer & 1 == 1, []);
        }
    }
    section.group_if(rules.mode.is_unshuffled(), [given]);
    section.group_if(rules.mode.has_wilds(), [given]);
    section.group_if(rules.doubling && rules.super_doubling, [given]);
    section.group_if(wild != Wild::NONE, [given, among(3, wild.count(own))]);
    for seat in rules.seats().others(me) {
        section.group_if(shown[seat], [given]);
    }
}
