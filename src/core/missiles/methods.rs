//! The four ways to the answers, from O(n³) to O(n log n).

use serde::{Deserialize, Serialize};

use super::step::{Comparisons, Probe};
use super::{Action, Answers, Height, Outcome, Question, Shape, Step};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Method {
    Enumeration,
    DynamicProgramming,
    /// Right about the fewest systems. Its fullest system may fall short of the most that one can stop.
    Greedy,
    BinarySearch,
}

impl Method {
    pub const ALL: [Self; 4] =
        [Self::Enumeration, Self::DynamicProgramming, Self::Greedy, Self::BinarySearch];

    /// The power of `n` in the worst-case cost, leaving out a logarithm.
    pub fn exponent(self) -> u8 {
        match self {
            Self::Enumeration => 3,
            Self::DynamicProgramming | Self::Greedy => 2,
            Self::BinarySearch => 1,
        }
    }

    /// Rising heights fill every array and leave no comparison out, whichever the method.
    pub const WORST_INPUT: Shape = Shape::Rising;

    pub fn solve(self, heights: &[Height]) -> Answers {
        self.solve_watched(heights, &mut ())
    }

    /// How often [`Self::solve`] compares two heights.
    pub fn comparisons(self, heights: &[Height]) -> u64 {
        let mut count = Comparisons::default();
        self.solve_watched(heights, &mut count);
        count.0
    }

    /// Every step to one answer. Each holds a copy of the arrays, so this is for short inputs.
    pub fn steps(self, question: Question, heights: &[Height]) -> Vec<Step> {
        let mut steps = Vec::new();
        let answer = self.answer(question, heights, &mut steps);
        let (lengths, tails) =
            steps.last().map(|last| (last.lengths.clone(), last.tails.clone())).unwrap_or_default();
        steps.push(Step { action: Action::Answer(answer), lengths, tails });
        steps
    }

    fn solve_watched(self, heights: &[Height], probe: &mut impl Probe) -> Answers {
        match self {
            Self::Greedy => greedy(heights, probe),
            _ => Answers {
                most_stopped: self.answer(Question::MostStopped, heights, probe),
                fewest_systems: self.answer(Question::FewestSystems, heights, probe),
            },
        }
    }

    #[inline(always)] // Makes `question` a constant in the inner loops.
    fn answer(self, question: Question, heights: &[Height], probe: &mut impl Probe) -> usize {
        match (self, question) {
            (Self::Enumeration, _) => enumeration(question, heights, probe),
            (Self::DynamicProgramming, _) => dynamic_programming(question, heights, probe),
            (Self::Greedy, Question::MostStopped) => greedy(heights, probe).most_stopped,
            (Self::Greedy, Question::FewestSystems) => greedy(heights, probe).fewest_systems,
            (Self::BinarySearch, _) => binary_search(question, heights, probe),
        }
    }
}

/// For each first and last missile, compares the runs between them by the missile before the last.
fn enumeration(question: Question, heights: &[Height], probe: &mut impl Probe) -> usize {
    let mut longest = 0;
    let mut lengths = vec![0; heights.len()];
    for first in 0..heights.len() {
        lengths.fill(0);
        lengths[first] = 1;
        probe.see(Action::ChooseFirst { first }, &lengths, &[]);
        for last in first + 1..heights.len() {
            let possible = question.allows(heights[first], heights[last]);
            probe.see(Action::ChooseLast { first, last, possible }, &lengths, &[]);
            if possible {
                extend(question, heights, first, last, &mut lengths, probe);
            }
        }
        longest = lengths.iter().copied().fold(longest, usize::max);
    }
    longest
}

/// Finds the best run that ends with each missile from those that end before it.
fn dynamic_programming(question: Question, heights: &[Height], probe: &mut impl Probe) -> usize {
    let mut lengths = vec![0; heights.len()];
    for missile in 0..heights.len() {
        lengths[missile] = 1;
        probe.see(Action::Begin { missile }, &lengths, &[]);
        extend(question, heights, 0, missile, &mut lengths, probe);
    }
    lengths.into_iter().max().unwrap_or(0)
}

/// Tries `missile` after each run that ends within `from..missile`. A length of 0 means no such run.
fn extend(
    question: Question,
    heights: &[Height],
    from: usize,
    missile: usize,
    lengths: &mut [usize],
    probe: &mut impl Probe,
) {
    for earlier in from..missile {
        let outcome = if lengths[earlier] == 0 || !question.allows(heights[earlier], heights[missile]) {
            Outcome::Forbidden
        } else if lengths[earlier] < lengths[missile] {
            Outcome::NoLonger
        } else {
            lengths[missile] = lengths[earlier] + 1;
            Outcome::Longer
        };
        probe.see(Action::Extend { earlier, missile, outcome }, lengths, &[]);
    }
}

/// Sends each missile to the lowest system that reaches it. The tails rise, so that is the first one.
fn greedy(heights: &[Height], probe: &mut impl Probe) -> Answers {
    let (mut loads, mut tails) = (Vec::new(), Vec::new());
    for (missile, &height) in heights.iter().enumerate() {
        let lowest = (0..tails.len()).find(|&system| {
            let reaches = tails[system] >= height;
            probe.see(Action::Ask { missile, system, reaches }, &loads, &tails);
            reaches
        });
        let slot = lowest.unwrap_or(tails.len());
        let action = settle(&mut tails, slot, missile, height);
        loads.resize(tails.len(), 0);
        loads[slot] += 1;
        probe.see(action, &loads, &tails);
    }
    Answers { most_stopped: loads.into_iter().max().unwrap_or(0), fewest_systems: tails.len() }
}

/// Keeps, for each length, the tail that is easiest to follow. Those tails are sorted.
pub(super) fn binary_search(question: Question, heights: &[Height], probe: &mut impl Probe) -> usize {
    let mut tails = Vec::new();
    for (missile, &height) in heights.iter().enumerate() {
        let (mut low, mut high) = (0, tails.len());
        while low < high {
            let middle = low.midpoint(high);
            let fits = question.allows(tails[middle], height);
            probe.see(Action::Halve { missile, low, middle, high, fits }, &[], &tails);
            (low, high) = std::hint::select_unpredictable(fits, (middle + 1, high), (low, middle));
        }
        let action = settle(&mut tails, low, missile, height);
        probe.see(action, &[], &tails);
    }
    tails.len()
}

/// Makes `height` the tail of `slot`, which may be one past the last.
fn settle(tails: &mut Vec<Height>, slot: usize, missile: usize, height: Height) -> Action {
    if let Some(tail) = tails.get_mut(slot) {
        *tail = height;
        Action::Replace { missile, slot }
    } else {
        tails.push(height);
        Action::Append { missile, slot }
    }
}
