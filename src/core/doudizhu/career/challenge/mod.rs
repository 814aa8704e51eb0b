//! A player's games, sent to a friend who then plays the same deals. The friend's answer is a challenge too.

mod code;
#[cfg(test)]
mod tests;

use std::fmt;

use super::{Attempt, Day, Par, decisive, score};
use crate::core::doudizhu::bot::Level;
use crate::core::doudizhu::{Game, Seat};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Challenge {
    seat: Seat,
    day: Option<Day>,
    attempts: Vec<Attempt>,
}

/// What a challenge is both sent and judged in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Total {
    Score(i64),
    /// A daily contest's share of the matchpoints.
    Percent(i64),
}

impl fmt::Display for Total {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Score(0) => write!(out, "0"),
            Self::Score(score) => write!(out, "{score:+}"),
            Self::Percent(percent) => write!(out, "{percent}%"),
        }
    }
}

impl Challenge {
    const MAX_DEALS: usize = 12;

    /// `None` unless there are one to twelve games, all over, and they are the deals of `day` if one is named.
    pub fn new(seat: Seat, day: Option<Day>, mut attempts: Vec<Attempt>) -> Option<Self> {
        for attempt in &mut attempts {
            attempt.matchpoints.take_if(|points| day.is_none() || *points > Day::TOP);
        }
        let over = attempts.iter().all(|attempt| score(&attempt.record, seat).is_some());
        let challenge = Self { seat, day, attempts };
        let sound = over && (1..=Self::MAX_DEALS).contains(&challenge.attempts.len());
        (sound && day.is_none_or(|day| challenge.has_deals_of(day))).then_some(challenge)
    }

    fn has_deals_of(&self, day: Day) -> bool {
        self.seat == Day::SEAT && self.fresh_games() == day.games()
    }

    pub fn seat(&self) -> Seat {
        self.seat
    }

    /// The day, if the deals are a daily contest's.
    pub fn day(&self) -> Option<Day> {
        self.day
    }

    /// The sender's.
    pub fn attempts(&self) -> &[Attempt] {
        &self.attempts
    }

    /// Whom the friend meets in deal `number`. A daily deal counts for the friend's own day, so it has that
    /// contest's bots, whichever the sender met.
    pub fn opponents(&self, number: usize) -> Level {
        if self.day.is_some() { Day::OPPONENTS } else { self.attempts[number].opponents }
    }

    /// The same deals before their first call.
    pub fn fresh_games(&self) -> Vec<Game> {
        self.attempts.iter().map(|attempt| decisive(attempt.record.rules(), attempt.record.deal())).collect()
    }

    pub fn scores(&self) -> Vec<i64> {
        self.attempts.iter().filter_map(|attempt| score(&attempt.record, self.seat)).collect()
    }

    /// What each deal adds to the total: its score, or a daily deal's matchpoints. `None` until all are known.
    pub fn results(&self) -> Option<Vec<i64>> {
        match self.day {
            Some(_) => self.attempts.iter().map(|attempt| attempt.matchpoints.map(i64::from)).collect(),
            None => Some(self.scores()),
        }
    }

    pub fn total(&self) -> Option<Total> {
        let sum = self.results()?.into_iter().fold(0, i64::saturating_add);
        Some(if self.day.is_some() { Total::Percent(Day::percent(sum)) } else { Total::Score(sum) })
    }

    /// Works out the matchpoints that a link of version 1 lacks, from the friend's `pars` of the same deals.
    #[must_use]
    pub fn measured_by(mut self, pars: &[Par]) -> Self {
        let scores = self.scores();
        for ((attempt, par), score) in self.attempts.iter_mut().zip(pars).zip(scores) {
            attempt.matchpoints = attempt.matchpoints.or(par.matchpoints(score).try_into().ok());
        }
        self
    }

    /// The first deal in which the two results differ most, of those that were played differently.
    pub fn widest_gap(&self, answer: &Self) -> Option<usize> {
        let (sent, answered) = (self.results()?, answer.results()?);
        let gap = |number: usize| {
            let alike = self.shared_moves(answer, number) == self.attempts[number].record.events().len();
            if alike { 0 } else { sent[number].abs_diff(answered[number]) }
        };
        let gaps: Vec<_> = (0..sent.len().min(answered.len())).map(gap).collect();
        let widest = gaps.iter().max().filter(|&&gap| gap > 0)?;
        gaps.iter().position(|gap| gap == widest)
    }

    /// For how many moves the two games of deal `number` went the same way, suits aside.
    pub fn shared_moves(&self, answer: &Self, number: usize) -> usize {
        let sent = self.attempts[number].record.events();
        let answered = answer.attempts[number].record.events();
        let shared = sent.iter().zip(answered).take_while(|(sent, answered)| match sent.action.turn() {
            Some(turn) => answered.action.turn() == Some(turn),
            None => sent == answered,
        });
        shared.count()
    }
}
