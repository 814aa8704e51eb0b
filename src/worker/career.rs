//! The jobs in which bots play a contest's deal again, or the other tables of a knock-out.

use serde::{Deserialize, Serialize};

use super::doudizhu::{NoWeights, network};
use super::{Context, Job};
use crate::core::doudizhu::bot::{Bot, Level};
use crate::core::doudizhu::career::{Knockout, Par, Slips};
use crate::core::doudizhu::{Mode, Record, Seat};

super::jobs!(Bots: FindPar, PlayOtherTables);

#[derive(Serialize, Deserialize)]
pub struct FindPar {
    pub record: Record,
    pub seat: Seat,
    pub opponents: Level,
    pub ranked: bool,
}

impl Job for FindPar {
    type Progress = ();
    type Output = Result<(Par, Option<Slips>), NoWeights>;
    const PATIENCE_SECONDS: u32 = 120;

    async fn run(self, _: &Context<Self>) -> Self::Output {
        let find = if self.ranked { Par::ranked } else { Par::duplicate };
        let network = network(self.record.rules().mode).await?;
        let slips = self.ranked.then(|| Slips::of(&network, &self.record, self.seat));
        Ok((find(&network, &self.record, self.seat, self.opponents), slips))
    }
}

#[derive(Serialize, Deserialize)]
pub struct PlayOtherTables {
    pub id: u32,
    pub deal: u8,
}

impl Job for PlayOtherTables {
    type Progress = ();
    type Output = Result<Vec<i64>, NoWeights>;
    const PATIENCE_SECONDS: u32 = 120;

    async fn run(self, _: &Context<Self>) -> Self::Output {
        let level = Knockout::level(self.deal);
        let network = if level.needs_weights() { Some(network(Mode::Classic).await?) } else { None };
        Ok(Knockout::other_tables(self.id, self.deal, Bot::new(level, network.as_deref()).ok_or(NoWeights)?))
    }
}
