//! The coach's jobs.

use serde::{Deserialize, Serialize};

use super::doudizhu::{NoWeights, network};
use super::{Context, Job};
use crate::core::doudizhu::bot::Level;
use crate::core::doudizhu::bot::guess::{Hunch, Seen, hunches};
use crate::core::doudizhu::coach::review::{Assessment, Line, Marking, Review, assess_at};
use crate::core::doudizhu::{Record, Seat, Turn, View};

super::jobs!(Bots: ReviewGame, MarkGame, Explore, Assess);

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct ReviewGame {
    pub record: Record,
    pub seat: Seat,
    /// The table for which the chances hold.
    pub level: Level,
    /// The indices of the events that 托管 made for the seat.
    pub autopilot: Vec<u16>,
}

impl Job for ReviewGame {
    type Progress = Review;
    type Output = Result<Review, NoWeights>;

    async fn run(self, context: &Context<Self>) -> Self::Output {
        let tell = |so_far: &Review| context.report(so_far);
        let (network, Self { record, seat, level, autopilot }) =
            (network(self.record.rules().mode).await?, self);
        Ok(Review::of(&network, level, &record, seat, &autopilot, tell).explained(&network, &record, seat))
    }
}

/// Only as much of a review as the history keeps.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct MarkGame(pub ReviewGame);

impl Job for MarkGame {
    type Progress = ();
    type Output = Result<Option<Marking>, NoWeights>;

    async fn run(self, _: &Context<Self>) -> Self::Output {
        let ReviewGame { record, seat, level, autopilot } = self.0;
        Ok(Review::of(&*network(record.rules().mode).await?, level, &record, seat, &autopilot, |_| ())
            .marking())
    }
}

/// A legal turn for the seat that is to play after `step` events, beside the best few, each with its line.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Explore {
    pub record: Record,
    pub step: usize,
    pub turn: Turn,
    pub level: Level,
}

#[derive(Serialize, Deserialize)]
pub struct Explored {
    pub step: usize,
    pub assessed: Assessment,
    /// One for each turn that was tried.
    pub lines: Vec<Line>,
    /// Those of the seat in turn.
    pub hunches: Vec<Hunch>,
}

impl Job for Explore {
    type Progress = ();
    type Output = Result<Explored, NoWeights>;

    async fn run(self, _: &Context<Self>) -> Self::Output {
        let (network, game) = (network(self.record.rules().mode).await?, self.record.game_after(self.step));
        let view = game.play_view().expect("a seat is to play");
        let assessed = assess_at(&network, self.level, &view, self.turn);
        let lines = assessed.tried.iter().map(|&(turn, _)| Line::after(&network, &game, turn)).collect();
        Ok(Explored {
            step: self.step,
            assessed,
            lines,
            hunches: hunches(&network.reader, &Seen::in_turn(&view)),
        })
    }
}

/// A legal turn for the seat of `view`, judged from that view alone.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Assess {
    pub view: View,
    pub turn: Turn,
    pub level: Level,
}

impl Job for Assess {
    type Progress = ();
    type Output = Result<Assessment, NoWeights>;
    const PATIENCE_SECONDS: u32 = 8;

    async fn run(self, _: &Context<Self>) -> Self::Output {
        Ok(assess_at(
            &*network(self.view.rules().mode).await?,
            self.level,
            &self.view.play_view().expect("the seat is to play"),
            self.turn,
        ))
    }
}
