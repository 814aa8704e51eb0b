//! The finished games, as they are stored.

use std::collections::HashSet;

use serde::{Deserialize, Serialize};

use crate::core::doudizhu::Record;
use crate::core::doudizhu::bot::Level;
use crate::platform::storage::{self, Document};

/// The oldest games go once there are more than this.
pub const CAPACITY: usize = 2000;

/// A scored game, in which the player had seat 0.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Entry {
    /// In seconds since 1970.
    pub ended: u32,
    pub level: Level,
    /// Its [`Record::code`], read only when shown: adding a game stays quick, and damage costs only that game.
    pub game: String,
}

/// Oldest first.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct History {
    games: Vec<Entry>,
}

impl Document for History {
    const NAME: &'static str = "history";
    const VERSION: u32 = 1;

    fn merge(mut self, imported: Self) -> Self {
        self.games.extend(imported.games);
        self.games.sort_unstable_by(|a, b| (a.ended, &a.game).cmp(&(b.ended, &b.game)));
        self.trimmed()
    }
}

impl History {
    pub fn load() -> Self {
        storage::load::<Self>().unwrap_or_default().trimmed()
    }

    pub fn games(&self) -> &[Entry] {
        &self.games
    }

    /// Adds the latest game, whatever the clock says.
    fn with(mut self, entry: Entry) -> Self {
        self.games.push(entry);
        self.trimmed()
    }

    /// The last games that fit, each once.
    fn trimmed(self) -> Self {
        let mut seen = HashSet::new();
        let distinct = self.games.iter().rev().filter(|entry| seen.insert(&entry.game));
        let mut games: Vec<_> = distinct.take(CAPACITY).cloned().collect();
        games.reverse();
        Self { games }
    }
}

/// Adds a scored game that has just ended. Storage is read afresh, since another tab may have added its own.
pub fn keep(record: &Record, level: Level) {
    let ended = (js_sys::Date::now() / 1000.0) as u32;
    storage::save(&History::load().with(Entry { ended, level, game: record.code() }));
}

#[cfg(test)]
mod tests {
    use super::*;

    fn entry(ended: usize, name: usize) -> Entry {
        Entry { ended: ended as u32, level: Level::Easy, game: name.to_string() }
    }

    fn history(times: impl IntoIterator<Item = usize>) -> History {
        History { games: times.into_iter().map(|time| entry(time, time)).collect() }
    }

    #[test]
    fn an_import_interleaves_games_and_repeats_none() {
        let merged = history([1, 4, 5]).merge(history([2, 4, 6]));
        assert_eq!(merged, history([1, 2, 4, 5, 6]));
        assert_eq!(merged.clone().merge(history([2, 4, 6])), merged);
    }

    #[test]
    fn a_game_that_ended_on_two_devices_is_kept_once() {
        assert_eq!(
            history([1, 2]).merge(History { games: vec![entry(3, 1)] }).games,
            [entry(2, 2), entry(3, 1)]
        );
    }

    #[test]
    fn a_full_history_drops_its_oldest_games() {
        let full = history(10..10 + CAPACITY);
        assert_eq!(full.clone().merge(history(0..20)), full);
        let after_the_clock_went_back = full.with(entry(5, 5));
        assert_eq!(after_the_clock_went_back, history((11..10 + CAPACITY).chain([5])));
    }
}
