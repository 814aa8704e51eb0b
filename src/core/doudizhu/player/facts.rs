//! What statistics need of a game, so that they replay none.

use std::hash::{DefaultHasher, Hash, Hasher};

use serde::{Deserialize, Serialize};

use super::{FinishedGame, Occasion};
use crate::core::doudizhu::bot::Level;
use crate::core::doudizhu::career::{Feats, Slips};
use crate::core::doudizhu::{BySeat, Deal, Mode, Record, Seat};

/// Worked out from a [`FinishedGame`]. Only the build that did so ever reads them again.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Facts {
    pub(super) id: u64,
    /// See [`deal_id`].
    pub deal: u64,
    pub order: u64,
    pub occasion: Occasion,
    pub level: Option<Level>,
    pub mode: Mode,
    pub(super) rules_hash: u64,
    pub landlord: bool,
    /// Turned so that the player has the first seat.
    pub scores: BySeat<i64>,
    /// Whether 托管 or a coach had a hand in it.
    pub aided: bool,
    /// Whether 托管 made any of the moves, which the accuracy leaves out.
    pub autopilot: bool,
    /// How it compares with its par, once that is known: the margin of a ranked game, or else matchpoints.
    pub merit: Option<i32>,
    pub slips: Option<Slips>,
    pub accuracy: Option<u8>,
    pub feats: Feats,
}

impl Facts {
    /// `None` unless the game is over.
    pub(super) fn of(finished: &FinishedGame) -> Option<Self> {
        let &FinishedGame { seat, level, ended, order, occasion, .. } = finished;
        let game = finished.game.game();
        let settlement = game.settlement().filter(|_| game.seats().has(seat))?;
        let mut scores = BySeat::<i64>::default();
        for (place, seat) in Seat::ALL.into_iter().zip(finished.game.rules().mode.seats().from(seat)) {
            scores[place] = settlement.scores()[seat];
        }
        let (score, aided) = (scores.0[0], !finished.aids.is_none());
        let accuracy = finished.marks.as_ref().map(|marks| marks.accuracy);
        let ranked = occasion == Occasion::Ranked;
        Some(Self {
            id: game_id(&finished.game, seat),
            deal: deal_id(finished.game.deal(), seat),
            order: if order == 0 { u64::from(ended) * 1000 } else { order },
            occasion,
            level,
            mode: finished.game.rules().mode,
            rules_hash: hash(finished.game.rules()),
            landlord: settlement.landlord == seat,
            scores,
            aided,
            autopilot: !finished.aids.autopilot.is_empty(),
            merit: finished
                .par
                .as_ref()
                .map(|par| if ranked { par.margin(score) } else { par.matchpoints(score) }),
            slips: finished.slips,
            accuracy,
            feats: if aided {
                Feats::default()
            } else {
                Feats::of(&game, seat, level, finished.marks.as_ref().map(super::Marks::best_accuracy))
            },
        })
    }

    pub fn score(&self) -> i64 {
        self.scores.0[0]
    }

    pub fn won(&self) -> bool {
        self.score() > 0
    }
}

/// The same within one build.
pub(super) fn hash(value: impl Hash) -> u64 {
    let mut hasher = DefaultHasher::new();
    value.hash(&mut hasher);
    hasher.finish()
}

pub(super) fn game_id(record: &Record, seat: Seat) -> u64 {
    hash((record.code(), seat))
}

/// The same for every attempt at the same cards from the same seat.
pub fn deal_id(deal: Deal, seat: Seat) -> u64 {
    hash((deal.hands(), seat))
}
