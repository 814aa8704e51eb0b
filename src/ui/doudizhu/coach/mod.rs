//! The coach on the page: the review of a recorded game, and the pictures that lessons and the analysis board share with it.
//!
//! Its sentences come from the worker, in [`Report`]s and verdicts.

mod answer;
mod blame;
mod chart;
mod explorer;
mod guard;
pub mod hunches;
mod marks;
pub mod notebook;
mod opening;
pub mod pad;
mod panel;
pub mod parts;
mod point;
mod progress;
mod summary;
mod text;

use std::rc::Rc;

pub use answer::{Answer, use_answer};
pub use guard::use_guard;
pub use marks::ReviewLink;
pub use panel::{Sheet, Tab, panel};
pub use progress::Progress;
pub use text::Text;
use yew::prelude::*;

use crate::core::doudizhu::analysis;
use crate::core::doudizhu::coach::Theme;
use crate::core::doudizhu::coach::puzzle::Setup;
use crate::core::doudizhu::coach::review::{Point, Report, Subject, Topic};
use crate::core::doudizhu::player::FinishedGame;
use crate::core::doudizhu::{Counts, Play};
use crate::platform::{address, media_matches};
use crate::ui::doudizhu::store::use_history;
use crate::ui::kit::route::Route;
use crate::worker::coach::ReviewGame;

/// A review, as far as it has come.
pub struct Reviewing {
    subject: Subject,
    answer: Answer<Report>,
    report: Rc<Report>,
    /// Whether the game is in the history, which keeps its marks.
    is_kept: bool,
}

/// Starts the review the first time that it is `wanted`.
#[hook]
pub fn use_review(subject: Subject, wanted: bool) -> Reviewing {
    let (language, started) = (text::use_text().0, use_mut_ref(|| false));
    *started.borrow_mut() |= wanted;
    let so_far = use_state(Rc::<Report>::default);
    let grow = so_far.setter();
    let job = started.borrow().then(|| ReviewGame(subject.clone(), language));
    let answer = answer::use_growing_answer(job, Callback::from(move |report| grow.set(Rc::new(report))));
    let report = answer.found.clone().unwrap_or_else(|| Rc::clone(&so_far));

    let kept = use_history().and_then(|history| history.find(&subject.record, subject.seat).cloned());
    let (is_kept, level, autopilot) = (kept.is_some(), subject.level, subject.autopilot.clone());
    use_effect_with(kept.zip(report.marking.clone()), move |marked| {
        // A link may name another table, or other turns of 托管.
        let is_as_played = |entry: &FinishedGame| {
            entry.level.unwrap_or_default() == level && entry.aids.autopilot == autopilot
        };
        let marked = marked.clone().map(|(game, marking)| (game.game(), marking));
        if let Some((entry, marking)) = marked.filter(|(entry, _)| is_as_played(entry)) {
            marks::keep(entry, marking);
        }
    });
    Reviewing { subject, answer, report, is_kept }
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

/// An endgame at the table, against the solver.
pub fn endgame_href(setup: &Setup) -> String {
    address::with_query(&Route::Puzzles.href(), &[("play", setup.to_string())])
}

/// The analysis board with `sheet`, ready to try another play in place of the turn `at`.
pub fn analysis_href(sheet: &analysis::Sheet, at: Option<usize>) -> String {
    let query: Vec<_> =
        [("g", sheet.code())].into_iter().chain(at.map(|at| ("at", at.to_string()))).collect();
    address::with_query(&Route::Analyse.href(), &query)
}

impl Reviewing {
    /// The better cards at `step`, and a line about them, if the review dwells on a fault of the seat's there.
    pub fn advice_at(&self, step: usize, text: Text) -> Option<(Counts, String)> {
        let (_, point) = self.faults().find(|(_, point)| point.step == step)?;
        let [(better, more), (_, less)] = point.verdict.compared?;
        Some((better.map_or(Counts::EMPTY, Play::cards), text.advice(&text.words().turn(better), less, more)))
    }

    /// The chart alone, to lie behind the timeline.
    pub fn strip(&self) -> Html {
        html! { if !self.report.turns.is_empty() { { chart::strip(self) } } }
    }

    /// The turning points, with their numbers.
    fn faults(&self) -> impl Iterator<Item = (usize, &Point)> {
        (1..).zip(&self.report.points).filter(|(_, point)| point.topic == Topic::Fault)
    }
}
