//! The coach's review of one seat's game.
//!
//! Estimates, grades and reasons come from the deciding seat's views alone. Only a [`Sequel`] looks at all hands.

mod calls;
mod decision;
mod grade;
mod line;
mod summary;

pub use calls::CallReview;
pub(super) use decision::search_deeply;
pub use decision::{Assessment, assess, chance, first_chance};
pub use grade::Grade;
pub use line::Line;
use serde::{Deserialize, Serialize};
pub use summary::{Habit, Highlight, Marking, Story};

use crate::core::doudizhu::bot::Level;
use crate::core::doudizhu::bot::network::Network;
use crate::core::doudizhu::{Action, Event, Game, PlayView, Record, Seat, Turn};

/// How many of the partner's turns are searched: those that the network likes least.
const PARTNER_TURNS: usize = 2;
/// The least loss, by the network alone, for which one is.
const PARTNER_SUSPICION: f32 = 0.06;

/// A real choice in the card play.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Decision {
    /// The number of events before it.
    pub step: usize,
    pub assessed: Assessment,
    /// For a turning point.
    pub sequel: Option<Sequel>,
}

/// What the real cards make of the turn played and of the best one.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Sequel {
    pub played: Line,
    pub best: Line,
    /// With all cards open, the best turn forces a win and the one played does not.
    pub proven: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Review {
    /// The table for which its chances hold.
    pub level: Level,
    pub calls: Vec<CallReview>,
    /// The side's chance after each of the seat's turns, by step. A search replaces the network's first chance.
    pub curve: Vec<(usize, f32)>,
    /// How many real choices the seat made: forced turns and 托管's are none.
    pub choices: usize,
    /// Those that have been searched so far.
    pub decisions: Vec<Decision>,
    /// The partner's worst turn, if one is flagged in a lost game.
    pub partner: Option<Decision>,
}

impl Review {
    /// Grades `seat`, but not the events at the indices in `autopilot`. `tell` sees the review grow.
    pub fn of(
        network: &Network,
        level: Level,
        record: &Record,
        seat: Seat,
        autopilot: &[u16],
        mut tell: impl FnMut(&Self),
    ) -> Self {
        let call = |(step, event): (usize, &Event)| match event.action {
            Action::Call(question, made) if event.seat == seat && is_own(step, autopilot) => {
                Some(CallReview::of(network, &record.game_after(step).view(seat), question, made))
            }
            _ => None,
        };
        let turns = turns_of(record, seat);
        let mut review = Self {
            level,
            calls: record.events().iter().enumerate().filter_map(call).collect(),
            curve: turns.iter().map(|turn| (turn.step, turn.first_chance(network, level))).collect(),
            choices: turns.iter().filter(|turn| turn.is_choice(autopilot)).count(),
            ..Self::default()
        };
        for (number, turn) in turns.iter().enumerate().filter(|(_, turn)| turn.is_choice(autopilot)) {
            tell(&review);
            let decision = turn.assessed(network, level);
            review.curve[number].1 = decision.assessed.played_chance;
            review.decisions.push(decision);
        }
        review
    }

    /// Adds what no grade depends on: the turning points' sequels, and the partner's worst turn.
    #[must_use]
    pub fn explained(mut self, network: &Network, record: &Record, seat: Seat) -> Self {
        let shown: Vec<_> = self.turning_points().iter().map(|point| point.step).collect();
        for decision in self.decisions.iter_mut().filter(|decision| shown.contains(&decision.step)) {
            decision.sequel =
                Some(Sequel::of(network, &record.game_after(decision.step), &decision.assessed));
        }
        if let Some(end) = record.game().settlement().filter(|end| !end.won(seat) && end.landlord != seat) {
            let partner = record.rules().seats().others(seat).find(|&other| other != end.landlord);
            self.partner = partner.and_then(|partner| worst_turn(network, self.level, record, partner));
        }
        self
    }

    pub fn at(&self, step: usize) -> Option<&Decision> {
        self.decisions.iter().find(|decision| decision.step == step)
    }
}

impl Sequel {
    fn of(network: &Network, game: &Game, &Assessment { played, best, .. }: &Assessment) -> Self {
        Self {
            played: Line::after(network, game, played),
            best: Line::after(network, game, best),
            proven: line::is_proven(game, best, played),
        }
    }
}

/// Assesses `turn` for the seat that is to play, on the same guessed deals as a review of that step.
pub fn assess_at(network: &Network, level: Level, view: &PlayView, turn: Turn) -> Assessment {
    assess(network, level, view, turn, view.history().len() as u64)
}

/// Whether a review would have any turn to grade.
pub fn has_choice(record: &Record, seat: Seat, autopilot: &[u16]) -> bool {
    turns_of(record, seat).iter().any(|turn| turn.is_choice(autopilot))
}

fn is_own(step: usize, autopilot: &[u16]) -> bool {
    !autopilot.iter().any(|&made| usize::from(made) == step)
}

/// One turn of the card play, with what its seat knew.
struct Taken {
    step: usize,
    played: Turn,
    view: PlayView,
}

impl Taken {
    fn is_choice(&self, autopilot: &[u16]) -> bool {
        is_own(self.step, autopilot) && self.view.options().len() > 1
    }

    fn first_chance(&self, network: &Network, level: Level) -> f32 {
        first_chance(network, level, &self.view, &[self.played])
    }

    fn assessed(&self, network: &Network, level: Level) -> Decision {
        Decision {
            step: self.step,
            assessed: assess_at(network, level, &self.view, self.played),
            sequel: None,
        }
    }
}

fn turns_of(record: &Record, seat: Seat) -> Vec<Taken> {
    let own = record.events().iter().enumerate().filter(|(_, event)| event.seat == seat);
    own.filter_map(|(step, event)| {
        Some(Taken { step, played: event.action.turn()?, view: record.game_after(step).play_view()? })
    })
    .collect()
}

fn worst_turn(network: &Network, level: Level, record: &Record, seat: Seat) -> Option<Decision> {
    let suspected =
        |turn: Taken| (chance(network, level, &turn.view) - turn.first_chance(network, level), turn);
    let mut turns: Vec<_> = turns_of(record, seat).into_iter().map(suspected).collect();
    turns.retain(|&(loss, _)| loss >= PARTNER_SUSPICION);
    turns.sort_by(|a, b| b.0.total_cmp(&a.0));
    let searched = turns.iter().take(PARTNER_TURNS).map(|(_, turn)| turn.assessed(network, level));
    searched
        .filter(|decision| decision.assessed.grade.is_flagged())
        .max_by(|a, b| a.assessed.loss().total_cmp(&b.assessed.loss()))
}
