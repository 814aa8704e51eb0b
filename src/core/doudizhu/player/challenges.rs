//! The challenges that the player has begun, so that each can be found again without its link.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::{History, Played, deal_id};
use crate::core::doudizhu::career::Challenge;
use crate::core::storage::{Document, union};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Accepted {
    /// The one that was played last comes first.
    codes: Vec<String>,
}

impl Document for Accepted {
    const NAME: &'static str = "challenges";
    const VERSION: u32 = 1;

    fn merge(self, imported: Self) -> Self {
        Self { codes: union(self.codes, imported.codes) }
    }
}

impl Accepted {
    /// Puts `challenge` first, and forgets those that are finished.
    pub fn add(&mut self, challenge: &Challenge, history: &History) {
        self.remove(challenge);
        self.codes.retain(|code| !Challenge::from_code(code).is_ok_and(|other| is_finished(history, &other)));
        self.codes.insert(0, challenge.code());
    }

    pub fn remove(&mut self, challenge: &Challenge) {
        let removed = challenge.code();
        self.codes.retain(|code| *code != removed);
    }

    pub fn in_progress(&self, history: &History) -> Vec<Challenge> {
        let challenges = self.codes.iter().filter_map(|code| Challenge::from_code(code).ok());
        challenges.filter(|challenge| !is_finished(history, challenge)).collect()
    }
}

/// The player's first finished game at each of a challenge's deals, wherever it was played.
pub fn own_games(history: &History, challenge: &Challenge) -> Vec<Option<Rc<Played>>> {
    let deals = challenge.attempts().iter().map(|attempt| deal_id(attempt.record.deal(), challenge.seat()));
    deals.map(|deal| history.first_attempt(deal).cloned()).collect()
}

/// How many of its deals the player has finished.
pub fn deals_played(history: &History, challenge: &Challenge) -> usize {
    own_games(history, challenge).iter().flatten().count()
}

fn is_finished(history: &History, challenge: &Challenge) -> bool {
    deals_played(history, challenge) == challenge.attempts().len()
}
