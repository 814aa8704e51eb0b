//! The coach's review of one seat's card play.
//!
//! Estimates and reasons come from that seat's views alone. Only [`Finding::proven`] looks at all hands.

mod calibration;
mod decision;

pub use calibration::{Calibration, GUESSED, SEARCHED};
pub use decision::{Assessment, assess, chance};
use serde::{Deserialize, Serialize};

use super::reason::Reason;
use crate::core::doudizhu::bot::network::Network;
use crate::core::doudizhu::bot::solver::{Budget, Endgame, Solver};
use crate::core::doudizhu::{BySeat, Event, Game, PlayView, Record, Seat, Turn};

const TURNING_POINTS: usize = 3;
/// A proof with open hands is given up after this many positions.
const PROOF_NODES: u64 = 300_000;
const PROOF_BYTES: usize = 8 << 20;

/// One turn of the reviewed seat.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Moment {
    /// The number of events before it.
    pub step: usize,
    pub played: Turn,
    /// Its side's chance once it has played.
    pub chance: f32,
    pub finding: Option<Finding>,
}

/// A turn that was clearly better than the one played.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Finding {
    pub better: Turn,
    pub chance: f32,
    pub reason: Option<Reason>,
    /// With all cards open, `better` forces a win and the turn played does not.
    pub proven: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Review {
    pub moments: Vec<Moment>,
    /// How many of them have been searched. The rest hold the network's first guess.
    pub searched: usize,
}

impl Review {
    /// Reviews `seat`, and shows the review to `tell` before each turn's search.
    pub fn of(network: &Network, record: &Record, seat: Seat, mut tell: impl FnMut(&Self)) -> Self {
        let turns = own_turns(record, seat);
        let guess = |own: &OwnTurn| Moment {
            step: own.step,
            played: own.played,
            chance: chance(network, &own.view),
            finding: None,
        };
        let mut review = Self { moments: turns.iter().map(guess).collect(), searched: 0 };
        for OwnTurn { step, played, view, open } in turns {
            tell(&review);
            let assessed = assess(network, &view, played, step as u64);
            let finding = assessed.flagged.then(|| Finding {
                better: assessed.best,
                chance: assessed.best_chance,
                reason: Reason::between(&view, assessed.best, played),
                proven: open.is_some_and(|open| is_proven(&open, assessed.best, played)),
            });
            review.moments[review.searched] =
                Moment { step, played, chance: assessed.played_chance, finding };
            review.searched += 1;
        }
        review
    }

    /// The few findings that cost most, in the order of play.
    pub fn turning_points(&self) -> Vec<(Moment, Finding)> {
        let found = || self.moments.iter().filter_map(|&moment| Some((moment, moment.finding?)));
        let cost = |&(moment, finding): &(Moment, Finding)| finding.chance - moment.chance;
        let outranked = |point: &_| found().filter(|other| cost(other) > cost(point)).count();
        found().filter(|point| outranked(point) < TURNING_POINTS).take(TURNING_POINTS).collect()
    }
}

struct OwnTurn {
    step: usize,
    played: Turn,
    view: PlayView,
    open: Option<Endgame>,
}

fn own_turns(record: &Record, seat: Seat) -> Vec<OwnTurn> {
    let own = |(step, event): (usize, &Event)| {
        let game: Game = record.game_after(step);
        let view = game.play_view().filter(|view| view.seat() == seat)?;
        let played = event.action.turn()?;
        let open = Endgame::of(view.tricks(), BySeat::from_fn(|seat| game.cards(seat).counts()));
        Some(OwnTurn { step, played, view, open })
    };
    record.events().iter().enumerate().filter_map(own).collect()
}

fn is_proven(open: &Endgame, better: Turn, played: Turn) -> bool {
    let (mut solver, budget) = (Solver::new(PROOF_BYTES), &mut Budget::new(PROOF_NODES));
    solver.wins_with(open, better, budget) == Ok(true) && solver.wins_with(open, played, budget) == Ok(false)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::core::doudizhu::cards;

    #[test]
    fn turning_points_are_the_three_costliest_in_the_order_of_play() {
        let moment = |(step, cost): (usize, f32)| {
            let finding = Finding { better: None, chance: 0.1 + cost, reason: None, proven: false };
            Moment { step, played: None, chance: 0.1, finding: (cost > 0.0).then_some(finding) }
        };
        let moments = [0.3, 0.0, 0.2, 0.6, 0.15, 0.4].into_iter().enumerate().map(moment).collect();
        let points = Review { moments, searched: 6 }.turning_points();
        assert_eq!(points.iter().map(|(moment, _)| moment.step).collect::<Vec<_>>(), [0, 3, 5]);
    }

    #[test]
    fn a_proof_needs_the_better_turn_to_win_and_the_played_one_to_lose() {
        let proven = |hands: [&str; 2], better, played| {
            let open = Endgame::new(&hands.map(cards), Seat::ALL[0]).unwrap();
            is_proven(&open, Some(cards(better)), Some(cards(played)))
        };
        assert!(proven(["32", "K"], "2", "3"));
        assert!(!proven(["3A2", "K"], "2", "A"));
        assert!(!proven(["34", "K"], "4", "3"));
    }
}
