//! The public state of the card play, with what the network remembers of its history.

use super::features;
use crate::core::doudizhu::{Auction, BySeat, Kind, Play, PlayView, Rank, Tricks, Turn};

/// What one seat has shown of itself.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Trail {
    pub last: Turn,
    pub last_lead: Option<Play>,
    /// The lowest single, pair and triple of an opponent that it let pass.
    pub passed: [Option<Rank>; 3],
}

/// What is remembered of the auction.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Bidden {
    pub unshuffled: bool,
    /// A bit for each answer that the seat gave.
    pub answers: BySeat<u32>,
}

impl Bidden {
    fn of(auction: &Auction) -> Self {
        let mut answers = BySeat([0; 3]);
        for &(seat, question, call) in auction.said() {
            answers[seat] |= 1 << features::answer(question, call).value;
        }
        Self { unshuffled: auction.rules().mode.unshuffled, answers }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Situation {
    tricks: Tricks,
    pub(super) trails: BySeat<Trail>,
    pub(super) bidding: Option<Bidden>,
}

impl Situation {
    /// Before the first turn of the game that `tricks` belongs to.
    pub fn opening(tricks: &Tricks, auction: Option<&Auction>) -> Self {
        Self { tricks: tricks.opening(), trails: BySeat::default(), bidding: auction.map(Bidden::of) }
    }

    pub fn of(view: &PlayView) -> Self {
        view.history()
            .iter()
            .fold(Self::opening(view.tricks(), view.auction()), |situation, &turn| situation.after(turn))
    }

    pub fn tricks(&self) -> &Tricks {
        &self.tricks
    }

    /// After a turn that is known to be legal.
    #[must_use]
    pub fn after(mut self, turn: Turn) -> Self {
        let seat = self.tricks.turn();
        let trail = &mut self.trails[seat];
        trail.last = turn;
        match (turn, self.tricks.last_play()) {
            (_, None) => trail.last_lead = turn,
            (None, Some((by, play))) if !self.tricks.same_side(by, seat) => {
                let width = match play.kind() {
                    Kind::Single => 1,
                    Kind::Pair => 2,
                    Kind::Triple | Kind::TripleWithSingle | Kind::TripleWithPair => 3,
                    _ => usize::MAX,
                };
                if let Some(lowest) = trail.passed.get_mut(width - 1) {
                    *lowest = Some(lowest.map_or(play.rank(), |rank| rank.min(play.rank())));
                }
            }
            _ => {}
        }
        self.tricks.advance(turn);
        self
    }
}
