//! The coach's jobs. Each answers in words, so that the page links none of the coach's reasoning but its hints.

use serde::{Deserialize, Serialize};

use super::doudizhu::{NoWeights, network};
use super::{Context, Job};
use crate::core::doudizhu::analysis::{Advice, Sheet};
use crate::core::doudizhu::bot::Level;
use crate::core::doudizhu::bot::guess::{Hunch, Seen, hunches};
use crate::core::doudizhu::coach::Theme;
use crate::core::doudizhu::coach::appraisal::Depth;
use crate::core::doudizhu::coach::course::{Riddle, drill};
use crate::core::doudizhu::coach::review::{
    Assessment, CallReview, Grade, Line, Marking, Report, Review, Subject, Verdict,
};
use crate::core::doudizhu::coach::words::Words;
use crate::core::doudizhu::{Action, Mode, Record, Turn, View};
use crate::core::language::Language;
use crate::core::random;

super::jobs!(Bots: ReviewGame, MarkGame, Explore, Assess, MakeDrill, MakeRiddle, Analyse);

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct ReviewGame(pub Subject, pub Language);

impl Job for ReviewGame {
    type Progress = Report;
    type Output = Result<Report, NoWeights>;

    async fn run(self, context: &Context<Self>) -> Self::Output {
        let (network, words) = (network(self.0.record.rules().mode).await?, Words(self.1));
        let review = Review::of(&network, self.0, |so_far| context.report(&Report::of(so_far, words)));
        Ok(Report::of(&review.explained(&network), words))
    }
}

/// Only as much of a review as the history keeps.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct MarkGame(pub Subject);

impl Job for MarkGame {
    type Progress = ();
    type Output = Result<Option<Marking>, NoWeights>;

    async fn run(self, context: &Context<Self>) -> Self::Output {
        Ok(Review::of(&*network(self.0.record.rules().mode).await?, self.0, |_| context.report(&()))
            .marking())
    }
}

/// A legal turn for the seat that is to play at the end of `record`, beside the best few, each with its line.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Explore {
    pub record: Record,
    pub turn: Turn,
    pub level: Level,
    pub language: Language,
}

#[derive(Serialize, Deserialize)]
pub struct Explored {
    pub step: usize,
    pub verdict: Verdict,
    /// What speaks for the turn itself, and what its seat believed, as that seat would say it.
    pub motive: String,
    /// One for each of the verdict's options.
    pub lines: Vec<Line>,
    /// Those of the seat in turn.
    pub hunches: Vec<Hunch>,
}

impl Job for Explore {
    type Progress = ();
    type Output = Result<Explored, NoWeights>;

    async fn run(self, _: &Context<Self>) -> Self::Output {
        let (network, game, words) =
            (network(self.record.rules().mode).await?, self.record.game(), Words(self.language));
        let view = game.play_view().expect("a seat is to play");
        let verdict = Verdict::of(
            &Assessment::of(&network, self.level, &view, Some(self.turn), Depth::Full),
            &view,
            words,
        );
        let hunches = hunches(&network.reader, &Seen::in_turn(&view));
        Ok(Explored {
            step: game.events().len(),
            motive: words.motive(&view, self.turn, &hunches),
            lines: verdict.options.iter().map(|&(turn, _)| Line::after(&network, &game, turn)).collect(),
            verdict,
            hunches,
        })
    }
}

/// A legal move for the seat of `view`, or else the best one, judged from that view alone.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Assess {
    pub view: View,
    pub action: Option<Action>,
    pub level: Level,
    pub language: Language,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub enum Judged {
    Turn(Verdict),
    Call(CallReview, String),
}

impl Judged {
    pub fn grade(&self) -> Grade {
        match self {
            Self::Turn(verdict) => verdict.grade,
            Self::Call(call, _) => call.grade,
        }
    }

    /// The move that was judged, with the cards of `view`.
    pub fn action(&self, view: &View) -> Action {
        match self {
            Self::Turn(verdict) => view.taking(verdict.played.0).action,
            Self::Call(call, _) => Action::Call(call.question, call.made),
        }
    }
}

impl Job for Assess {
    type Progress = ();
    type Output = Result<Judged, NoWeights>;
    const PATIENCE_SECONDS: u32 = 8;

    async fn run(self, _: &Context<Self>) -> Self::Output {
        let (network, words) = (network(self.view.rules().mode).await?, Words(self.language));
        if let Some(view) = self.view.play_view() {
            let assessed =
                Assessment::of(&network, self.level, &view, self.action.and_then(Action::turn), Depth::Full);
            return Ok(Judged::Turn(Verdict::of(&assessed, &view, words)));
        }
        let made = if let Some(Action::Call(_, call)) = self.action { Some(call) } else { None };
        let call = CallReview::of(&network, &self.view, made).expect("the seat is in turn");
        Ok(Judged::Call(call.clone(), words.call(&self.view, &call)))
    }
}

/// A new exercise for a lesson, from a seed.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct MakeDrill(pub Theme, pub u64);

impl Job for MakeDrill {
    type Progress = ();
    type Output = Result<Record, NoWeights>;

    async fn run(self, context: &Context<Self>) -> Self::Output {
        let (network, rng) = (network(Mode::Classic).await?, &mut random::seeded(self.1));
        loop {
            match drill(&network, self.0, rng) {
                Some(found) => return Ok(found),
                None => context.report_sparingly(|| ()),
            }
        }
    }
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct MakeRiddle(pub u64);

impl Job for MakeRiddle {
    type Progress = ();
    type Output = Result<Riddle, NoWeights>;

    async fn run(self, _: &Context<Self>) -> Self::Output {
        let (network, rng) = (network(Mode::Classic).await?, &mut random::seeded(self.0));
        Ok(std::iter::repeat_with(|| Riddle::find(&network, rng))
            .flatten()
            .next()
            .expect("the games never end"))
    }
}

/// Advice on a sheet, by its code.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Analyse {
    pub code: String,
    pub depth: Depth,
    pub language: Language,
}

impl Job for Analyse {
    type Progress = ();
    type Output = Result<Advice, NoWeights>;

    async fn run(self, _: &Context<Self>) -> Self::Output {
        let sheet = Sheet::read(&self.code).expect("a sheet's code reads back");
        Ok(Advice::of(&*network(sheet.mode).await?, &sheet, self.depth, Words(self.language)))
    }
}
