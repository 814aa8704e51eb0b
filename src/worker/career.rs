//! The job that plays a contest's deal again with bots.

use serde::{Deserialize, Serialize};

use super::doudizhu::{NoWeights, network};
use super::{Context, Job};
use crate::core::doudizhu::bot::Level;
use crate::core::doudizhu::career::Par;
use crate::core::doudizhu::{Record, Seat};

super::jobs!(Bots: FindPar);

#[derive(Serialize, Deserialize)]
pub struct FindPar {
    pub record: Record,
    pub seat: Seat,
    pub opponents: Level,
    pub ranked: bool,
}

impl Job for FindPar {
    type Progress = ();
    type Output = Result<Par, NoWeights>;
    const PATIENCE_SECONDS: u32 = 120;

    async fn run(self, _: &Context<Self>) -> Self::Output {
        let find = if self.ranked { Par::ranked } else { Par::duplicate };
        Ok(find(&*network(self.record.rules().mode).await?, &self.record, self.seat, self.opponents))
    }
}
