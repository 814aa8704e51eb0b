//! The binary search, fed one height at a time, for inputs that are never held whole.
//!
//! Only the end of an input shows whether its first number was a count. That number changes the tails by at
//! most one more tail, so both readings are followed at the cost of one.

use super::{Answers, Count, Question};

const QUESTIONS: [Question; 2] = [Question::MostStopped, Question::FewestSystems];

pub(super) struct Tails<T>([Run<T>; 2]);

struct Run<T> {
    /// For each length, the tail that is easiest to follow, if the first number is no height.
    tails: Vec<T>,
    /// The further tail that there is if it is one.
    extra: Option<T>,
}

impl<T: Ord + Copy> Tails<T> {
    pub fn new(first: T) -> Self {
        Self(QUESTIONS.map(|_| Run { tails: Vec::new(), extra: Some(first) }))
    }

    #[inline]
    pub fn push(&mut self, height: T) {
        self.0[0].push(QUESTIONS[0], height);
        self.0[1].push(QUESTIONS[1], height);
    }

    pub fn answers(&self, count: Count) -> Answers {
        let length =
            |run: &Run<T>| run.tails.len() + usize::from(count == Count::None && run.extra.is_some());
        Answers { most_stopped: length(&self.0[0]), fewest_systems: length(&self.0[1]) }
    }

    /// The same tails in another unit. `convert` meets them in the same order every time.
    pub fn map<U>(&self, mut convert: impl FnMut(T) -> U) -> Tails<U> {
        Tails(self.0.each_ref().map(|Run { tails, extra }| Run {
            tails: tails.iter().copied().map(&mut convert).collect(),
            extra: extra.map(&mut convert),
        }))
    }
}

impl<T: Ord + Copy> Run<T> {
    #[inline(always)] // Makes `question` a constant.
    fn push(&mut self, question: Question, height: T) {
        let fits = |&tail: &T| question.allows(tail, height);
        // Sorted input never needs the search.
        let replaced = if self.tails.last().is_none_or(fits) {
            self.tails.push(height);
            None
        } else {
            let slot = self.tails.partition_point(fits);
            Some(std::mem::replace(&mut self.tails[slot], height))
        };
        // The other reading replaces its extra tail if that comes sooner, and so keeps this one in its stead.
        if let Some(extra) = self.extra
            && !fits(&extra)
            && replaced.is_none_or(|tail| question.allows(extra, tail))
        {
            self.extra = replaced;
        }
    }
}
