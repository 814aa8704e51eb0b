//! The jobs of the fishing page.

use serde::{Deserialize, Serialize};

use super::{Context, Job};
use crate::core::fishing::{Deal, Summary, Survey};

super::jobs!(Labs: Simulate);

/// Plays many shuffles of a deal's cards, reporting the counts as they grow.
#[derive(Serialize, Deserialize)]
pub struct Simulate {
    pub deal: Deal,
    pub deals: u32,
    pub max_plays: u32,
    pub seed: u64,
}

impl Job for Simulate {
    type Progress = Summary;
    type Output = Summary;

    async fn run(self, context: &Context<Self>) -> Summary {
        let mut survey = Survey::new(self.deal, self.max_plays, self.seed);
        for _ in 0..self.deals {
            survey.play_one();
            context.report_sparingly(|| survey.summary());
        }
        survey.summary()
    }
}
