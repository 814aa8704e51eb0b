//! The public state of the card play, with what the network remembers of its history.

use super::features;
use crate::core::doudizhu::{Auction, BySeat, Counts, Kind, Play, PlayView, Rank, Ranks, Tricks, Turn};

/// What one seat has shown of itself.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Trail {
    pub last: Turn,
    pub last_lead: Option<Play>,
    /// The lowest single, pair and triple of an opponent that it let pass.
    pub passed: [Option<Rank>; 3],
    /// The ranks of which it would have played a loose single, or a loose pair, had it held one.
    pub skipped: [Ranks; 2],
}

impl Trail {
    /// Notes that the seat played `cards`, where any of their number among `choices` would have done.
    fn preferred(&mut self, cards: Counts, choices: Ranks) {
        if let (Some(rank), 1) = (cards.ranks().lowest(), cards.ranks().len()) {
            self.skip(cards.len(), choices.below(rank));
        }
    }

    /// Aces and higher cards are kept back in any case.
    fn skip(&mut self, width: usize, ranks: Ranks) {
        if let Some(skipped) = self.skipped.get_mut(width - 1) {
            *skipped = skipped.with(ranks.below(Rank::ACE));
        }
    }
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
            answers[seat] |= 1 << features::answer(auction, seat, question, call).value;
        }
        Self { unshuffled: auction.rules().mode.is_unshuffled(), answers }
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
        let opening = Self::opening(view.tricks(), view.auction());
        let remembered = view.history().iter().fold(opening, |situation, &turn| situation.after(turn));
        // A bare position has no history that leads to it.
        Self { tricks: *view.tricks(), ..remembered }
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
        let higher = self.tricks.to_beat().map_or(Ranks::ALL, |play| Ranks::ALL.above(play.rank()));
        if let Some(play) = turn {
            trail.preferred(play.cards(), higher);
            trail.preferred(play.wings(), Ranks::ALL);
        }
        match (turn, self.tricks.last_play()) {
            (_, None) => trail.last_lead = turn,
            (None, Some((by, play))) if !self.tricks.same_side(by, seat) => {
                let width = match play.kind() {
                    Kind::Single => 1,
                    Kind::Pair => 2,
                    Kind::Triple | Kind::TripleWithSingle | Kind::TripleWithPair => 3,
                    _ => usize::MAX,
                };
                trail.skip(play.cards().len(), higher);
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
