//! A set number of deals between the same players.

use serde::{Deserialize, Serialize};

use crate::core::doudizhu::{BySeat, Seat};

/// The scores of a match so far.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "Sheet", try_from = "Sheet")]
pub struct Match {
    length: u8,
    deals: Vec<BySeat<i64>>,
}

/// A match's length and its deals' scores, unchecked.
type Sheet = (u8, Vec<BySeat<i64>>);

#[derive(Debug, thiserror::Error)]
#[error("a match has no more deals than its length, which is at least one")]
pub struct Overfull;

impl Match {
    /// The lengths that players are offered.
    pub const LENGTHS: [u8; 3] = [3, 6, 12];

    /// A match of `length` deals, and at least one.
    pub fn new(length: u8) -> Self {
        Self { length: length.max(1), deals: Vec::new() }
    }

    /// Counts the next deal, unless the match is over.
    pub fn add(&mut self, scores: BySeat<i64>) {
        if !self.is_over() {
            self.deals.push(scores);
        }
    }

    pub fn length(&self) -> u8 {
        self.length
    }

    /// The scores of each finished deal.
    pub fn deals(&self) -> &[BySeat<i64>] {
        &self.deals
    }

    pub fn is_over(&self) -> bool {
        self.deals.len() == usize::from(self.length)
    }

    pub fn totals(&self) -> BySeat<i64> {
        BySeat::from_fn(|seat| self.deals.iter().fold(0, |sum, scores| scores[seat].saturating_add(sum)))
    }

    /// The seats that have played. No deal is drawn, so only an empty seat scores nothing.
    fn players(&self) -> impl Iterator<Item = Seat> {
        Seat::ALL.into_iter().filter(|&seat| self.deals.iter().any(|scores| scores[seat] != 0))
    }

    /// Each seat's place, from 1. Equal totals share the better place.
    pub fn places(&self) -> BySeat<usize> {
        let totals = self.totals();
        totals.map(|own| 1 + self.players().filter(|&other| totals[other] > own).count())
    }
}

impl From<Match> for Sheet {
    fn from(Match { length, deals }: Match) -> Self {
        (length, deals)
    }
}

impl TryFrom<Sheet> for Match {
    type Error = Overfull;
    fn try_from((length, deals): Sheet) -> Result<Self, Overfull> {
        (length > 0 && deals.len() <= length.into()).then_some(Self { length, deals }).ok_or(Overfull)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_match_ends_at_its_length_and_ties_share_a_place() {
        let mut score = Match::new(3);
        for scores in [[-6, 3, 3], [-2, 4, -2], [-6, -6, 12], [100, -50, -50]] {
            score.add(BySeat(scores));
        }
        assert!(score.is_over());
        assert_eq!((score.totals(), score.places()), (BySeat([-14, 1, 13]), BySeat([3, 2, 1])));
        let mut tied = Match::new(6);
        tied.add(BySeat([-6, 3, 3]));
        assert_eq!((tied.is_over(), tied.places()), (false, BySeat([3, 1, 1])));
        let mut of_two = Match::new(1);
        of_two.add(BySeat([-4, 4, 0]));
        assert_eq!(of_two.places().0[..2], [2, 1]);
    }

    #[test]
    fn only_a_possible_match_is_read() {
        let read = |text| serde_json::from_str::<Match>(text).ok();
        assert_eq!(read("[1,[[2,-1,-1]]]").map(|score| score.is_over()), Some(true));
        assert_eq!((read("[0,[]]"), read("[1,[[2,-1,-1],[2,-1,-1]]]")), (None, None));
    }
}
