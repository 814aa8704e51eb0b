//! What version 1's running scores held beyond the games in its history, which kept only the last 2,000.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use crate::core::doudizhu::BySeat;
use crate::platform::storage::{self, Document};

/// One for each device's run of games.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Bank(pub(super) Vec<Account>);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Account {
    /// When the first game that the history still held had ended.
    pub since: u32,
    /// The running scores before that game.
    pub scores: BySeat<i64>,
    /// The checksums of the games that it held, by which two backups of one device are known.
    pub games: BTreeSet<u32>,
}

impl Account {
    fn is_same_run(&self, other: &Self) -> bool {
        !self.games.is_disjoint(&other.games)
            || self.scores == other.scores && self.scores != BySeat::default()
    }

    fn age(&self) -> (u32, [i64; 3]) {
        (self.since, self.scores.0)
    }
}

impl Document for Bank {
    const NAME: &'static str = "bank";
    const VERSION: u32 = 2;

    /// Of two accounts of one run, the earlier counts: what the later adds to it is in the earlier's games.
    fn merge(mut self, imported: Self) -> Self {
        for mut account in imported.0 {
            while let Some(same) = self.0.iter().position(|own| own.is_same_run(&account)) {
                let mut own = self.0.remove(same);
                if own.age() < account.age() {
                    std::mem::swap(&mut own, &mut account);
                }
                account.games.extend(own.games);
            }
            if !account.games.is_empty() || account.scores != BySeat::default() {
                self.0.insert(self.0.partition_point(|own| own.age() < account.age()), account);
            }
        }
        self
    }
}

impl Bank {
    pub fn load() -> Self {
        storage::load().unwrap_or_default()
    }

    pub fn scores(&self) -> BySeat<i64> {
        BySeat::from_fn(|seat| self.0.iter().fold(0, |sum, account| account.scores[seat].saturating_add(sum)))
    }
}
