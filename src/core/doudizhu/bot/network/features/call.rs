//! A view of the auction, with one answer to the pending question.

use super::hand::hand;
use super::{Answer, CALL, Inputs, Section, among, yes_or_no};
use crate::core::doudizhu::bot::Planner;
use crate::core::doudizhu::{Auction, BySeat, Call, Counts, Question, Ranks, View, Wild};

/// How many pairs of a question and its answer there are.
pub const ANSWERS: usize = 22;

/// Numbers a question with its answer.
pub fn answer(question: Question, call: Call) -> Answer {
    let asked = match question {
        Question::Bid { above } => 4 * usize::from(above),
        Question::Claim => 12,
        Question::Grab => 14,
        Question::Double => 16,
        Question::Redouble => 19,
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
    pub wild: Wild,
    pub shown: BySeat<bool>,
}

impl<'a> Caller<'a> {
    pub fn of(view: &'a View) -> Self {
        let shown = BySeat::from_fn(|seat| view.shown(seat).is_some());
        Self { auction: view.auction(), hand: view.hand().counts(), wild: view.wild(), shown }
    }
}

pub fn call(caller: Caller, call: Call, planner: &mut Planner, inputs: &mut Inputs) {
    let (Caller { auction, hand: own, wild, shown }, rules) = (caller, caller.auction.rules());
    let Some((me, question)) = auction.pending() else { return };
    hand(own, Ranks::ALL, Counts::DECK - own, wild, planner, inputs);
    let (section, given) = (&mut Section { inputs, free: CALL }, answer(question, call));
    section.group([given, yes_or_no(rules.doubling)]);
    section.group([among(4, auction.said().len()), yes_or_no(auction.is_last_chance())]);
    // Its role, or the last answer while there is no landlord.
    section.group([among(
        4,
        auction.landlord().map_or(3, |landlord| rules.seats().role(me, landlord) as usize),
    )]);
    for seat in rules.seats().from(me) {
        let said = auction.said().iter().filter(|&&(by, ..)| by == seat);
        let answers = said.fold(0_u32, |all, &(_, question, call)| all | 1 << answer(question, call).value);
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
