//! A match's score. It is kept by who played each deal, since seats change hands.

use serde::{Deserialize, Serialize};

use super::PersonId;
use super::sealed::Terms;
use crate::core::doudizhu::{BySeat, Seat};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Contender {
    Person(PersonId),
    Bot(Seat),
}

impl Contender {
    pub fn at(seat: Seat, terms: &Terms) -> Self {
        terms.person(seat).map_or(Self::Bot(seat), Self::Person)
    }
}

/// One deal's result.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Line {
    pub round: u32,
    /// In seat order.
    pub points: Vec<(Contender, i64)>,
}

impl Line {
    pub fn of(&self, contender: Contender) -> Option<i64> {
        self.points.iter().find(|&&(who, _)| who == contender).map(|&(_, points)| points)
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Score {
    /// The round in which the match began.
    pub opening: u32,
    /// In deals. Ending a match early makes it as long as it was.
    pub length: u8,
    pub lines: Vec<Line>,
}

impl Score {
    pub fn is_over(&self) -> bool {
        self.lines.len() >= usize::from(self.length)
    }

    pub(super) fn add(&mut self, terms: &Terms, scores: BySeat<i64>) {
        let points = terms.seats().all().map(|seat| (Contender::at(seat, terms), scores[seat])).collect();
        self.lines.push(Line { round: terms.round, points });
    }

    pub(super) fn end(&mut self) {
        self.length = self.lines.len() as u8;
    }

    /// All who have played, in the order in which they first did.
    pub fn contenders(&self) -> Vec<Contender> {
        let mut contenders = Vec::new();
        for &(contender, _) in self.lines.iter().flat_map(|line| &line.points) {
            if !contenders.contains(&contender) {
                contenders.push(contender);
            }
        }
        contenders
    }

    pub fn total(&self, contender: Contender) -> i64 {
        self.lines.iter().filter_map(|line| line.of(contender)).fold(0, i64::saturating_add)
    }

    /// From 1. Equal totals share the better place.
    pub fn place(&self, contender: Contender) -> usize {
        1 + self.contenders().into_iter().filter(|&other| self.total(other) > self.total(contender)).count()
    }
}
