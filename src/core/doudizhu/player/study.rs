//! How far the player has come with the lessons and with 错题本.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use crate::core::checksum::crc32;
use crate::core::doudizhu::Record;
use crate::core::doudizhu::coach::Memory;
use crate::core::storage::Document;

/// Each position goes by its [`key`].
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Study {
    /// The exercises that have been answered rightly.
    solved: BTreeSet<u32>,
    mistakes: BTreeMap<u32, Memory>,
}

impl Document for Study {
    const NAME: &'static str = "study";
    const VERSION: u32 = 1;

    fn merge(mut self, imported: Self) -> Self {
        self.solved.extend(imported.solved);
        for (key, memory) in imported.mistakes {
            let own = self.mistakes.entry(key).or_default();
            *own = memory.max(*own);
        }
        self
    }
}

/// The CRC-32 of the code of a game that ends at the position.
fn key(position: &Record) -> u32 {
    crc32(position.code().as_bytes())
}

impl Study {
    pub fn has_solved(&self, position: &Record) -> bool {
        self.solved.contains(&key(position))
    }

    pub fn memory(&self, position: &Record) -> Memory {
        self.mistakes.get(&key(position)).copied().unwrap_or_default()
    }

    pub fn solve(&mut self, position: &Record) {
        self.solved.insert(key(position));
    }

    /// Notes an answer to one of the player's mistakes.
    pub fn answer(&mut self, position: &Record, right: bool, today: u16) {
        self.mistakes.insert(key(position), self.memory(position).after(right, today));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn version_1_opens_and_a_merge_keeps_the_later_answer_either_way() {
        let old: Study =
            crate::core::storage::decode(include_str!("../../../../tests/fixtures/study-v1.json")).unwrap();
        assert_eq!(old.mistakes[&7].wait(20_001), Some(2));
        let failed = old.mistakes[&7].after(false, 20_003);
        let new = Study { solved: [2].into(), mistakes: [(7, failed)].into() };
        let merged = Study { solved: [1, 2].into(), ..new.clone() };
        assert_eq!([old.clone().merge(new.clone()), new.merge(old)], [merged.clone(), merged]);
    }
}
