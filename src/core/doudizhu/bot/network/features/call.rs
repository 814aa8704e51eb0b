//! A view of the auction, with one answer to the pending question.

use super::hand::hand;
use super::{Answer, CALL, Inputs, Section, among, yes_or_no};
use crate::core::doudizhu::bot::Planner;
use crate::core::doudizhu::{Call, Counts, Question, View, Wild};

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

pub fn call(view: &View, call: Call, planner: &mut Planner, inputs: &mut Inputs) {
    let (auction, rules, own) = (view.auction(), view.rules(), view.hand().counts());
    let Some((me, question)) = auction.pending() else { return };
    hand(own, Counts::DECK - own, view.wild(), planner, inputs);
    let (section, given) = (&mut Section { inputs, free: CALL }, answer(question, call));
    section.group([given, yes_or_no(rules.doubling)]);
    section.group([among(4, auction.said().len()), yes_or_no(auction.is_last_chance())]);
    // Its role, or the last answer while there is no landlord.
    section.group([among(4, auction.landlord().map_or(3, |landlord| me.role(landlord) as usize))]);
    for seat in [0, 1, 2].map(|turns| me.after(turns)) {
        let said = auction.said().iter().filter(|&&(by, ..)| by == seat);
        let answers = said.fold(0_u32, |all, &(_, question, call)| all | 1 << answer(question, call).value);
        for answer in 0..ANSWERS {
            section.group_if(answers >> answer & 1 == 1, []);
        }
    }
    section.group_if(rules.mode.unshuffled, [given]);
    section.group_if(rules.mode.wild, [given]);
    section.group_if(rules.doubling && rules.super_doubling, [given]);
    section.group_if(view.wild() != Wild::NONE, [given, among(3, view.wild().count(own))]);
    for seat in me.others() {
        section.group_if(view.shown(seat).is_some(), [given]);
    }
}
