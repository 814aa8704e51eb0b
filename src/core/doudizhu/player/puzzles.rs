//! Which puzzles have been solved.

use serde::{Deserialize, Serialize};

use crate::core::doudizhu::coach::puzzle::Puzzle;
use crate::core::storage::{Document, union};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct SolvedPuzzles {
    /// Their endgames' codes, which stay true if the shipped puzzles change.
    solved: Vec<String>,
}

impl Document for SolvedPuzzles {
    const NAME: &'static str = "puzzles";
    const VERSION: u32 = 1;

    fn merge(self, imported: Self) -> Self {
        Self { solved: union(self.solved, imported.solved) }
    }
}

impl SolvedPuzzles {
    pub fn has(&self, puzzle: &Puzzle) -> bool {
        self.solved.contains(&puzzle.setup.to_string())
    }

    pub fn add(&mut self, puzzle: &Puzzle) {
        if !self.has(puzzle) {
            self.solved.push(puzzle.setup.to_string());
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn version_1_opens_and_merges_without_repeats() {
        let progress: SolvedPuzzles =
            crate::core::storage::decode(include_str!("../../../../tests/fixtures/puzzles-v1.json")).unwrap();
        assert!(progress.has(&"1 32-K.0.0 2".parse().unwrap()));
        assert!(!progress.has(&"1 42-K.0.0 2".parse().unwrap()));
        assert_eq!(SolvedPuzzles::default().merge(progress.clone()).merge(progress.clone()), progress);
    }
}
