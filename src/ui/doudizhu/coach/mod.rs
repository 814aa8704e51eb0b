//! The coach's review of a recorded game: the chart of one side's chance, and the turning points.

mod chart;
mod panel;
mod text;

use std::rc::Rc;

pub use panel::panel;
pub use text::Text;
use yew::prelude::*;

use crate::core::doudizhu::bot::Level;
use crate::core::doudizhu::coach::review::Review;
use crate::core::doudizhu::{Counts, Phase, Play, Record, Seat};
use crate::platform::media_matches;
use crate::ui::kit::job::{JobHandle, Status, explain, use_job};
use crate::worker::coach::ReviewGame;

/// Whose play in which game, and the bots to try it again against.
#[derive(Clone, PartialEq)]
pub struct Subject {
    pub record: Record,
    pub seat: Seat,
    pub level: Level,
}

/// A review, as far as it has come.
pub struct Reviewing {
    subject: Subject,
    job: JobHandle<ReviewGame>,
    review: Rc<Review>,
}

/// Starts the review the first time that it is `wanted`.
#[hook]
pub fn use_review(subject: Subject, wanted: bool) -> Reviewing {
    let job = use_job::<ReviewGame>();
    let done = job.output().and_then(|output| Result::clone(&output).ok()).map(Rc::new);
    let reviewing = Reviewing { review: done.or(job.progress()).unwrap_or_default(), subject, job };
    let start = (reviewing.job.status() == Status::Idle).then(|| reviewing.starter());
    use_effect_with(wanted, move |&wanted| start.filter(|_| wanted).iter().for_each(|start| start.emit(())));
    reviewing
}

/// Whether the screen has room for the review beside the table. `replay/layout.css` has the same query.
pub fn fits_beside() -> bool {
    media_matches("(min-width: 1000px)")
}

impl Reviewing {
    /// The better cards at `step`, and a line about them, if the turn played there is a turning point.
    pub fn advice_at(&self, step: usize, text: Text) -> Option<(Counts, String)> {
        let (moment, finding) =
            self.review.turning_points().into_iter().find(|(moment, _)| moment.step == step)?;
        let line = text.advice(&text.turn(finding.better), percent(moment.chance), percent(finding.chance));
        Some((finding.better.map_or(Counts::EMPTY, Play::cards), line))
    }

    /// The chart alone, to lie behind the timeline.
    pub fn strip(&self) -> Html {
        html! { if !self.review.moments.is_empty() { { chart::strip(self) } } }
    }

    fn starter(&self) -> Callback<()> {
        let Subject { record, seat, .. } = self.subject.clone();
        let (job, request) = (self.job.clone(), ReviewGame { record, seat });
        Callback::from(move |()| job.start(&request))
    }

    /// Whether the reviewed side won, if the record reaches the end.
    fn won(&self) -> Option<bool> {
        match self.subject.record.game().phase() {
            Phase::Over(end) => Some(end.won(self.subject.seat)),
            _ => None,
        }
    }

    fn failure(&self, text: Text) -> Option<&'static str> {
        match self.job.status() {
            Status::Failed(failure) => Some(explain(failure, text.0)),
            Status::Done if self.job.output()?.is_err() => Some(text.no_weights()),
            _ => None,
        }
    }
}

/// An estimate is never shown as a certainty.
fn percent(chance: f32) -> u8 {
    ((chance * 100.0).round() as u8).clamp(1, 99)
}
