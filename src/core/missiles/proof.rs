//! Both answers with evidence that can be checked by eye, in O(n log n).

use super::methods::binary_search;
use super::step::Probe;
use super::{Action, Answers, Height, Question};

/// Missiles and systems count from 0.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Proof {
    /// The missiles of one longest interception.
    pub interception: Vec<u32>,
    /// The system that stops each missile, using as few as possible.
    pub systems: Vec<u32>,
    /// One missile a system, each higher than the one before: no two of them can share a system.
    pub rising: Vec<u32>,
}

impl Proof {
    pub fn new(heights: &[Height]) -> Self {
        let interception = Slots::of(Question::MostStopped, heights).longest_run();
        let systems = Slots::of(Question::FewestSystems, heights);
        Self { interception, rising: systems.longest_run(), systems: systems.0 }
    }

    pub fn answers(&self) -> Answers {
        Answers { most_stopped: self.interception.len(), fewest_systems: self.rising.len() }
    }

    /// The missiles that `system` stops.
    pub fn stopped_by(&self, system: u32) -> Vec<u32> {
        (0..).zip(&self.systems).filter(|&(_, &own)| own == system).map(|(missile, _)| missile).collect()
    }

    /// How many missiles each system stops.
    pub fn loads(&self) -> Vec<u32> {
        let mut loads = vec![0; self.rising.len()];
        for &system in &self.systems {
            loads[system as usize] += 1;
        }
        loads
    }
}

/// Where binary search put each missile: one less than the longest run that ends with it.
struct Slots(Vec<u32>);

impl Slots {
    fn of(question: Question, heights: &[Height]) -> Self {
        let mut slots = Self(Vec::with_capacity(heights.len()));
        binary_search(question, heights, &mut slots);
        slots
    }

    /// Walks backwards: the nearest earlier missile one slot down is the tail that this one followed.
    fn longest_run(&self) -> Vec<u32> {
        let mut missing = self.0.iter().max().map_or(0, |&top| top + 1);
        let mut run = vec![0; missing as usize];
        for (missile, &slot) in self.0.iter().enumerate().rev() {
            if slot + 1 == missing {
                missing = slot;
                run[slot as usize] = missile as u32;
            }
        }
        run
    }
}

impl Probe for Slots {
    fn see(&mut self, action: Action, _: &[usize], _: &[Height]) {
        if let Action::Replace { slot, .. } | Action::Append { slot, .. } = action {
            self.0.push(slot as u32);
        }
    }
}
