//! The coach's voice: the review of a recorded game, and the words and pictures that lessons share with it.

mod chart;
mod explorer;
mod guard;
mod hunches;
mod marks;
pub mod notebook;
mod opening;
mod panel;
pub mod parts;
mod point;
mod progress;
mod reasons;
mod summary;
mod text;

use std::rc::Rc;

pub use guard::use_guard;
pub use marks::ReviewLink;
pub use panel::{Sheet, Tab, panel};
use parts::percent;
pub use progress::Progress;
pub use text::Text;
use yew::prelude::*;

use crate::core::doudizhu::bot::Level;
use crate::core::doudizhu::coach::Theme;
use crate::core::doudizhu::coach::review::{Grade, Review};
use crate::core::doudizhu::player::FinishedGame;
use crate::core::doudizhu::{Counts, Play, Record, Seat};
use crate::platform::{address, media_matches};
use crate::ui::doudizhu::store::use_history;
use crate::ui::kit::job::{JobHandle, Status, explain, use_job};
use crate::ui::kit::route::Route;
use crate::worker::Job;
use crate::worker::coach::ReviewGame;
use crate::worker::doudizhu::NoWeights;

/// Whose play in which game, and the level of its table.
#[derive(Clone, PartialEq)]
pub struct Subject {
    pub record: Record,
    pub seat: Seat,
    pub level: Level,
    /// The indices of the events that 托管 made.
    pub autopilot: Vec<u16>,
}

/// A review, as far as it has come.
pub struct Reviewing {
    subject: Subject,
    job: JobHandle<ReviewGame>,
    review: Rc<Review>,
}

/// Starts the review the first time that it is `wanted`. If the game is in the history, that keeps its marks.
#[hook]
pub fn use_review(subject: Subject, wanted: bool) -> Reviewing {
    let job = use_job::<ReviewGame>();
    let done = job.output().and_then(|output| Result::clone(&output).ok()).map(Rc::new);
    let reviewing = Reviewing { review: done.or(job.progress()).unwrap_or_default(), subject, job };
    let start = (reviewing.job.status() == Status::Idle).then(|| reviewing.starter());
    use_effect_with(wanted, move |&wanted| start.filter(|_| wanted).iter().for_each(|start| start.emit(())));
    let &Subject { ref record, seat, level, ref autopilot } = &reviewing.subject;
    let kept = use_history().and_then(|history| history.find(record, seat).cloned());
    let autopilot = autopilot.clone();
    use_effect_with(kept.zip(reviewing.review.marking()), move |marked| {
        // A link may name another table, or other turns of 托管.
        let is_as_played = |entry: &FinishedGame| {
            entry.level.unwrap_or_default() == level && entry.aids.autopilot == autopilot
        };
        let marked = marked.clone().map(|(game, marking)| (game.game(), marking));
        if let Some((entry, marking)) = marked.filter(|(entry, _)| is_as_played(entry)) {
            marks::keep(entry, marking);
        }
    });
    reviewing
}

/// Whether the screen has room for the review beside the table. `replay/layout.css` has the same query.
pub fn fits_beside() -> bool {
    media_matches("(min-width: 1000px)")
}

pub fn lesson_href(theme: Theme) -> String {
    address::with_query(&Route::Coach.href(), &[("lesson", &theme.name())])
}

/// 错题本, at the mistakes of one kind, or else at those that are due.
pub fn book_href(theme: Option<Theme>) -> String {
    address::with_query(&Route::Coach.href(), &[("book", &theme.map_or("due".into(), Theme::name))])
}

/// What to say if one of the coach's jobs has failed.
fn failure<T, J: Job<Output = Result<T, NoWeights>>>(job: &JobHandle<J>, text: Text) -> Option<&'static str> {
    match job.status() {
        Status::Failed(failure) => Some(explain(failure, text.0)),
        Status::Done if job.output()?.is_err() => Some(text.no_weights()),
        _ => None,
    }
}

impl Reviewing {
    /// The better cards at `step`, and a line about them, if the turn played there is doubtful or worse.
    pub fn advice_at(&self, step: usize, text: Text) -> Option<(Counts, String)> {
        let found = &self.review.at(step).filter(|found| found.assessed.grade >= Grade::Doubtful)?.assessed;
        let line =
            text.advice(&text.turn(found.best), percent(found.played_chance), percent(found.best_chance));
        Some((found.best.map_or(Counts::EMPTY, Play::cards), line))
    }

    /// The chart alone, to lie behind the timeline.
    pub fn strip(&self) -> Html {
        html! { if !self.review.curve.is_empty() { { chart::strip(self) } } }
    }

    fn starter(&self) -> Callback<()> {
        let Subject { record, seat, level, autopilot } = self.subject.clone();
        let (job, request) = (self.job.clone(), ReviewGame { record, seat, level, autopilot });
        Callback::from(move |()| job.start(&request))
    }

    fn is_done(&self) -> bool {
        self.job.status() == Status::Done && self.job.output().is_some_and(|output| output.is_ok())
    }

    /// Whether the reviewed side won, if the record reaches the end.
    fn won(&self) -> Option<bool> {
        self.subject.record.game().settlement().map(|end| end.won(self.subject.seat))
    }
}
