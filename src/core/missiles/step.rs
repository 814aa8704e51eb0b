//! What a method shows of its work.

use super::Height;

/// One move of a method. Missiles, systems and slots count from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    /// Enumeration clears its table for the runs that start with `first`.
    ChooseFirst {
        first: usize,
    },
    /// Enumeration turns to the runs from `first` to `last`, if such a run is `possible`.
    ChooseLast {
        first: usize,
        last: usize,
        possible: bool,
    },
    /// Dynamic programming starts the run that holds `missile` alone.
    Begin {
        missile: usize,
    },
    /// Tries to put `missile` after the best run that ends with `earlier`.
    Extend {
        earlier: usize,
        missile: usize,
        outcome: Outcome,
    },
    /// Greedy asks whether `system` is still high enough.
    Ask {
        missile: usize,
        system: usize,
        reaches: bool,
    },
    /// Binary search looks at the `middle` of the slots `low..high`.
    Halve {
        missile: usize,
        low: usize,
        middle: usize,
        high: usize,
        fits: bool,
    },
    /// The missile becomes the tail of an existing system or slot.
    Replace {
        missile: usize,
        slot: usize,
    },
    /// The missile opens a new system or slot.
    Append {
        missile: usize,
        slot: usize,
    },
    Answer(usize),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Forbidden,
    NoLonger,
    Longer,
}

/// An action and the method's arrays just after it. An array that the method lacks is empty.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Step {
    pub action: Action,
    /// The best run that ends with each missile; for greedy, how many missiles each system has stopped.
    pub lengths: Vec<usize>,
    /// The last height of each system, or of the best run of each length.
    pub tails: Vec<Height>,
}

/// Watches a method, so that one implementation serves answering, counting and stepping.
pub(super) trait Probe {
    fn see(&mut self, action: Action, lengths: &[usize], tails: &[Height]);
}

impl Probe for () {
    fn see(&mut self, _: Action, _: &[usize], _: &[Height]) {}
}

impl Probe for Vec<Step> {
    fn see(&mut self, action: Action, lengths: &[usize], tails: &[Height]) {
        self.push(Step { action, lengths: lengths.to_vec(), tails: tails.to_vec() });
    }
}

/// Counts the actions that compare two heights.
#[derive(Default)]
pub(super) struct Comparisons(pub u64);

impl Probe for Comparisons {
    fn see(&mut self, action: Action, _: &[usize], _: &[Height]) {
        use Action::{Ask, ChooseLast, Extend, Halve};
        self.0 += u64::from(matches!(action, ChooseLast { .. } | Extend { .. } | Ask { .. } | Halve { .. }));
    }
}
