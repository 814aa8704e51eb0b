//! 叫牌: each call against what the hand was worth.

use serde::{Deserialize, Serialize};

use super::Grade;
use crate::core::doudizhu::bot::network::{Caller, Network, Valuer};
use crate::core::doudizhu::{Call, Phase, Question, View};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct CallReview {
    /// The number of events before it.
    pub step: usize,
    pub question: Question,
    pub made: Call,
    pub best: Call,
    /// Each answer, with the points that the seat could expect after it, in tenths.
    pub worth: Vec<(Call, i32)>,
    pub grade: Grade,
}

impl CallReview {
    /// Of the call that was `made`, or else of the best. `None` unless the seat of `view` is being asked.
    pub fn of(network: &Network, view: &View, made: Option<Call>) -> Option<Self> {
        let Phase::Asking(_, question) = view.phase() else { return None };
        let mut points = Valuer::new(network).calls(Caller::of(view));
        if question.is_doubling() {
            in_proportion(&mut points);
        }
        let worth: Vec<_> =
            points.into_iter().map(|(call, points)| (call, (10.0 * points).round() as i32)).collect();
        let &(best, most) = worth.iter().rev().max_by_key(|(_, tenths)| tenths)?;
        let &(made, own) = worth.iter().find(|(call, _)| *call == made.unwrap_or(best))?;
        // Where bombs are common, every game is played for more, and the network's error grows with it.
        let (mode, multipliers) = (view.rules().mode, view.multipliers());
        let usual = if mode.is_unshuffled() { 8 } else { 1 } << (2 * mode.variant().wild_ranks());
        let stake = multipliers.shared() * i64::from(multipliers.bid) * usual;
        // A call that still pays is half forgiven.
        let lost = (most - own) as f32 / if own > 0 { 2.0 } else { 1.0 };
        let grade = Grade::of_call(lost / (10 * stake) as f32);
        Some(Self { step: view.events().len(), question, made, best, worth, grade })
    }

    /// In tenths of a point.
    pub fn tenths(&self, call: Call) -> i32 {
        self.worth.iter().find(|(answer, _)| *answer == call).map_or(0, |&(_, tenths)| tenths)
    }
}

/// A double only multiplies what the hand is worth. The network prices each answer apart, so the most cautious of its
/// prices is taken for all, and none if they differ in sign.
fn in_proportion(points: &mut [(Call, f32)]) {
    let factor = |call| match call {
        Call::Decline => 1.0,
        Call::Super => 4.0,
        _ => 2.0,
    };
    let plain = points.iter().map(|&(call, points)| points / factor(call));
    let worth = plain.reduce(|a, b| 0_f32.clamp(a.min(b), a.max(b))).unwrap_or_default();
    points.iter_mut().for_each(|(call, points)| *points = worth * factor(*call));
}
