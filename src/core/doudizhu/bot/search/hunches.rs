//! A rough model of the clues, learned during a walk: which seat is likely to hold how many of each rank.

use crate::core::doudizhu::{Counts, Rank};

/// How far one step's surprise moves each rank that it changed.
const RATE: f64 = 0.06;
/// No step teaches more than this, in log odds.
const MOST: f64 = 4.0;
/// The share of the log odds that is believed. With all of them, a wrong hunch would seldom be put to the test.
const TRUST: f64 = 0.8;

/// One hidden hand before and after a step. The other holds the rest.
pub type Change = (Counts, Counts);

/// By rank, what each number of it in that hand adds to a deal's log likelihood.
#[derive(Default)]
pub struct Hunches([[f64; 5]; Rank::COUNT]);

impl Hunches {
    /// How many times as likely the deal is after `change`.
    pub fn odds(&self, change: Change) -> f64 {
        libm::exp(TRUST * self.log_odds(change))
    }

    /// Takes in the `odds` that the clues gave.
    pub fn learn(&mut self, change @ (before, after): Change, odds: f64) {
        let surprise = libm::log(odds).clamp(-MOST, MOST) - self.log_odds(change);
        for (rank, by_count) in Rank::all().zip(&mut self.0) {
            by_count[after.count(rank)] += RATE * surprise;
            by_count[before.count(rank)] -= RATE * surprise;
        }
    }

    fn log_odds(&self, (before, after): Change) -> f64 {
        let gain =
            |(rank, by_count): (Rank, &[f64; 5])| by_count[after.count(rank)] - by_count[before.count(rank)];
        Rank::all().zip(&self.0).map(gain).sum()
    }
}
