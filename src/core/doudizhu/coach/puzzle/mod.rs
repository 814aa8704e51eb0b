//! Endgame puzzles: open hands with exactly one winning lead, which is not an obvious one.

mod advice;
mod attempt;
mod generate;
mod idea;
mod setup;

use std::fmt;
use std::str::FromStr;

pub use advice::{Advice, Survey};
pub use attempt::Attempt;
pub use generate::generate;
pub use idea::Idea;
pub use setup::{BadCode, Setup};

use crate::core::doudizhu::bot::Planner;
use crate::core::doudizhu::bot::solver::{Budget, Solver, Unknown};
use crate::core::doudizhu::{Counts, Play, plays};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Grade {
    Easy,
    Medium,
    Hard,
    VeryHard,
}

impl Grade {
    pub const ALL: [Self; 4] = [Self::Easy, Self::Medium, Self::Hard, Self::VeryHard];

    pub fn stars(self) -> usize {
        self as usize + 1
    }
}

/// As text, a grade from 1 to 4, the setup's code and the answer: `1 33A-K2.0.0 33`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Puzzle {
    pub grade: Grade,
    pub setup: Setup,
    pub answer: Play,
}

impl Puzzle {
    /// The puzzles of `static/puzzles.txt`, easiest first.
    pub fn shipped() -> Vec<Self> {
        let lines =
            include_str!("../../../../../static/puzzles.txt").lines().filter(|line| !line.starts_with('#'));
        lines.map(|line| line.parse().expect("a test reads every shipped puzzle")).collect()
    }

    /// The puzzle of a day, counted from 1970. Each that is not easy comes up once before any repeats.
    pub fn of_day(puzzles: &[Self], day: u32) -> Option<&Self> {
        /// A prime above any number of puzzles.
        const STRIDE: u64 = 7919;
        let choices = &puzzles[puzzles.partition_point(|puzzle| puzzle.grade == Grade::Easy)..];
        choices.get((u64::from(day) * STRIDE).checked_rem(choices.len() as u64)? as usize)
    }
}

/// The player's only winning lead, unless there are none or several, or it is an [`obvious`] one.
pub fn answer(setup: &Setup, solver: &mut Solver, budget: &mut Budget) -> Result<Option<Play>, Unknown> {
    let endgame = setup.endgame();
    if endgame.turn() != setup.player() || endgame.last_play().is_some() {
        return Ok(None);
    }
    let obvious = obvious(endgame.hand(setup.player()));
    let mut leads = plays(endgame.hand(setup.player()), None);
    tiny_sort::stable::sort_by_key(&mut leads, |lead| !obvious.contains(lead));
    let mut found = None;
    for lead in leads {
        if solver.wins_with(endgame, Some(lead), budget)?
            && (obvious.contains(&lead) || found.replace(lead).is_some())
        {
            return Ok(None);
        }
    }
    Ok(found)
}

/// What rules of thumb would lead: the lowest card, the group that it is arranged in (with any wings),
/// or the lowest of the longest plays.
pub fn obvious(hand: Counts) -> Vec<Play> {
    let Some(lowest) = hand.ranks().lowest() else { return Vec::new() };
    let mut bodies: Vec<_> = Planner::default().groups(hand).into_iter().map(Play::cards).collect();
    bodies.retain(|group| group.count(lowest) > 0);
    bodies.push(Counts::of(lowest, 1));
    let mut leads = plays(hand, None);
    let longest = leads.iter().copied().min_by_key(|play| (hand.len() - play.cards().len(), play.cards()));
    leads.retain(|&play| Some(play) == longest || bodies.contains(&play.body()));
    leads
}

impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} {} {}", self.grade.stars(), self.setup, self.answer)
    }
}

impl FromStr for Puzzle {
    type Err = BadCode;
    fn from_str(line: &str) -> Result<Self, BadCode> {
        let [stars, setup, answer] = line.split(' ').collect::<Vec<_>>()[..] else { return Err(BadCode) };
        let grade = Grade::ALL.into_iter().find(|grade| stars.parse() == Ok(grade.stars())).ok_or(BadCode)?;
        Ok(Self { grade, setup: setup.parse()?, answer: answer.parse().or(Err(BadCode))? })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::core::doudizhu::cards;

    #[test]
    fn rules_of_thumb_lead_low_or_long() {
        let leads = |hand| obvious(cards(hand)).iter().map(Play::to_string).collect::<Vec<_>>().join(" ");
        assert_eq!(leads("3356789K"), "3 33 56789");
        assert_eq!(leads("4445A"), "4 444 4445 444A");
        assert_eq!(leads("599KK"), "5 99");
    }

    #[test]
    fn an_answer_is_the_only_win_and_not_obvious() {
        let answer = |code| answer(&cards(code), &mut Solver::default(), &mut Budget::new(1000)).unwrap();
        assert_eq!(answer("32-K.0.0"), Some(cards("2")));
        assert_eq!(answer("33A-K2.0.0"), None, "obvious");
        assert_eq!(answer("3A2-K.0.0"), None, "two wins");
        assert_eq!(answer("34-K.0.0"), None, "lost");
    }
}
