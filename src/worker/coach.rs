//! The review's job.

use serde::{Deserialize, Serialize};

use super::doudizhu::{NoWeights, network};
use super::{Context, Job};
use crate::core::doudizhu::coach::review::Review;
use crate::core::doudizhu::{Record, Seat};

super::jobs!(Bots: ReviewGame);

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct ReviewGame {
    pub record: Record,
    pub seat: Seat,
}

impl Job for ReviewGame {
    type Progress = Review;
    type Output = Result<Review, NoWeights>;

    async fn run(self, context: &Context<Self>) -> Self::Output {
        Ok(Review::of(&*network().await?, &self.record, self.seat, |so_far| context.report(so_far)))
    }
}
