//! The coach's review of one seat's game.
//!
//! Every chance, grade and reason comes from the view of the seat that decided. Only a [`Line`] looks at all hands.

mod blame;
mod calls;
mod decision;
mod grade;
mod line;
mod report;
mod summary;

pub use blame::{Culprit, Finish};
pub use calls::CallReview;
pub use decision::{Assessment, Contrast};
pub use grade::Grade;
pub use line::Line;
pub use report::{Chance, Choice, Point, Report, Shares, Topic, Verdict};
use serde::{Deserialize, Serialize};
pub use summary::{Habit, Marking, Story};

use super::appraisal::Depth;
use crate::core::doudizhu::bot::Level;
use crate::core::doudizhu::bot::network::Network;
use crate::core::doudizhu::{Action, Event, PlayView, Record, Seat, Turn};

/// How many turns of another seat are searched: those that the network likes least.
const OTHERS_TURNS: usize = 3;
/// The least loss, by the network alone, for which one is.
const SUSPICION: u8 = 8;

/// Whose play in which game.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Subject {
    pub record: Record,
    pub seat: Seat,
    /// The table for which the chances hold.
    pub level: Level,
    /// The indices of the seat's events that it did not choose itself, as under 托管.
    pub autopilot: Vec<u16>,
    /// Whether the others' leftover cards are made up, as nobody noted them. Nothing is then said of their hands.
    pub made_up: bool,
}

impl Subject {
    fn chose(&self, step: usize) -> bool {
        !self.autopilot.iter().any(|&made| usize::from(made) == step)
    }

    /// Each turn of `seat` in the card play.
    fn turns(&self, seat: Seat) -> Vec<Taken> {
        let own = self.record.events().iter().enumerate().filter(|(_, event)| event.seat == seat);
        let taken = |(step, event): (usize, &Event)| {
            Some(Taken {
                step,
                played: event.action.turn()?,
                view: self.record.game_after(step).play_view()?,
            })
        };
        own.filter_map(taken).collect()
    }

    fn is_choice(&self, turn: &Taken) -> bool {
        self.chose(turn.step) && turn.view.options().len() > 1
    }

    /// The step of the first turn that a review would grade.
    pub fn first_choice(&self) -> Option<usize> {
        self.turns(self.seat).iter().find(|turn| self.is_choice(turn)).map(|turn| turn.step)
    }
}

struct Taken {
    step: usize,
    played: Turn,
    view: PlayView,
}

/// One turn of the card play, with the coach's judgement.
#[derive(Clone, Debug, PartialEq)]
pub struct Decision {
    /// The number of events before it.
    pub step: usize,
    /// What its seat knew.
    pub view: PlayView,
    pub assessed: Assessment,
    /// A forced turn is none, and neither is one of 托管's.
    pub is_choice: bool,
    /// For a turning point, how the real cards go on after the best turn and after the one played.
    pub lines: Option<[Line; 2]>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Review {
    pub subject: Subject,
    pub calls: Vec<CallReview>,
    /// Each of the seat's turns.
    pub turns: Vec<Decision>,
    /// How many of them have been searched. The others have the network's first opinion.
    pub searched: usize,
    /// Those faults of the other seats that turned the result.
    pub others: Vec<Decision>,
}

impl Review {
    /// `tell` sees the review grow.
    pub fn of(network: &Network, subject: Subject, mut tell: impl FnMut(&Self)) -> Self {
        let call = |(step, event): (usize, &Event)| match event.action {
            Action::Call(_, made) if event.seat == subject.seat && subject.chose(step) => {
                CallReview::of(network, &subject.record.game_after(step).view(event.seat), Some(made))
            }
            _ => None,
        };
        let calls = subject.record.events().iter().enumerate().filter_map(call).collect();
        let mut review = Self { subject, calls, turns: Vec::new(), searched: 0, others: Vec::new() };
        review.turns = review.glanced(network, review.subject.seat);
        while review.searched < review.turns.len() {
            tell(&review);
            review.turns[review.searched].search(network, review.subject.level);
            review.searched += 1;
        }
        review
    }

    /// Adds what no grade of the seat's own depends on: the turning points' lines, and the others' faults.
    #[must_use]
    pub fn explained(mut self, network: &Network) -> Self {
        if self.subject.made_up {
            return self;
        }
        let shown: Vec<_> = self.turning_points().iter().map(|point| point.step).collect();
        let (record, end) = (&self.subject.record, self.subject.record.game().settlement());
        self.turns
            .iter_mut()
            .filter(|turn| shown.contains(&turn.step))
            .for_each(|turn| turn.play_on(network, record));
        for seat in record
            .rules()
            .seats()
            .others(self.subject.seat)
            .filter(|&seat| end.is_some_and(|end| !end.won(seat)))
        {
            let mut suspects = self.glanced(network, seat);
            suspects.retain(|turn| turn.assessed.loss() >= SUSPICION);
            suspects.sort_by_key(|turn| std::cmp::Reverse(turn.assessed.loss()));
            suspects.truncate(OTHERS_TURNS);
            suspects.iter_mut().for_each(|turn| turn.search(network, self.subject.level));
            suspects.retain(|turn| turn.assessed.grade().is_flagged());
            suspects.iter_mut().for_each(|turn| turn.play_on(network, record));
            self.others.extend(suspects.into_iter().filter(Decision::was_decisive));
        }
        self
    }

    fn glanced(&self, network: &Network, seat: Seat) -> Vec<Decision> {
        let glance = |taken: Taken| Decision {
            step: taken.step,
            assessed: Assessment::of(
                network,
                self.subject.level,
                &taken.view,
                Some(taken.played),
                Depth::Glance,
            ),
            is_choice: self.subject.is_choice(&taken),
            view: taken.view,
            lines: None,
        };
        self.subject.turns(seat).into_iter().map(glance).collect()
    }
}

impl Decision {
    /// Whether the real cards are won after the best turn, and lost after the one played.
    pub fn was_decisive(&self) -> bool {
        self.lines.as_ref().is_some_and(|[best, played]| best.won && !played.won)
    }

    fn play_on(&mut self, network: &Network, record: &Record) {
        let game = record.game_after(self.step);
        self.lines =
            Some([self.assessed.best(), self.assessed.played].map(|it| Line::after(network, &game, it.turn)));
    }

    fn search(&mut self, network: &Network, level: Level) {
        self.assessed =
            Assessment::of(network, level, &self.view, Some(self.assessed.played.turn), Depth::Full);
    }
}
