//! 叫牌: each call against what the hand was worth.

use serde::{Deserialize, Serialize};

use super::Grade;
use crate::core::doudizhu::bot::network::{Caller, Network, Valuer};
use crate::core::doudizhu::{Call, Question, View};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct CallReview {
    /// The number of events before it.
    pub step: usize,
    pub question: Question,
    pub made: Call,
    /// The answers that the network values, each with the points that the seat could expect after it.
    pub worth: Vec<(Call, f32)>,
    /// `None` for a call that the network does not value.
    pub grade: Option<Grade>,
}

impl CallReview {
    /// `view` is that of the seat that was asked.
    pub fn of(network: &Network, view: &View, question: Question, made: Call) -> Self {
        let worth = Valuer::new(network).calls(Caller::of(view));
        let best = worth.iter().fold(f32::MIN, |best, &(_, points)| best.max(points));
        let multipliers = view.multipliers();
        let stake = (multipliers.shared() * i64::from(multipliers.bid)) as f32;
        let own = worth.iter().find(|(call, _)| *call == made);
        let grade = own.map(|(_, points)| Grade::of_call(best - points, stake));
        Self { step: view.events().len(), question, made, worth, grade }
    }

    /// The answer that is worth most.
    pub fn best(&self) -> Call {
        self.worth.iter().max_by(|a, b| a.1.total_cmp(&b.1)).map_or(self.made, |&(call, _)| call)
    }
}
