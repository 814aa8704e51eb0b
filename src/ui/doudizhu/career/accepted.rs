//! The challenges that the player has begun, so that each can be found again without its link.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use crate::core::doudizhu::career::Challenge;
use crate::core::doudizhu::player::{History, Played, deal_id};
use crate::platform::storage::{self, Document};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Accepted {
    /// The one that was played last comes first.
    codes: Vec<String>,
}

impl Document for Accepted {
    const NAME: &'static str = "challenges";
    const VERSION: u32 = 1;

    fn merge(mut self, mut imported: Self) -> Self {
        imported.codes.retain(|code| !self.codes.contains(code));
        self.codes.extend(imported.codes);
        self
    }
}

impl Accepted {
    pub fn load() -> Self {
        storage::load().unwrap_or_default()
    }

    /// Puts `challenge` first, and forgets those that are finished.
    pub fn add(challenge: &Challenge, history: &History) {
        let mut others = Self::load();
        others
            .codes
            .retain(|code| !Challenge::from_code(code).is_ok_and(|other| is_finished(history, &other)));
        storage::save(&Self { codes: vec![challenge.code()] }.merge(others));
    }

    pub fn remove(challenge: &Challenge) {
        let mut accepted = Self::load();
        let removed = challenge.code();
        accepted.codes.retain(|code| *code != removed);
        storage::save(&accepted);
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
