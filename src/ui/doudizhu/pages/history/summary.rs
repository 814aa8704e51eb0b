//! What the stored games add up to.

use crate::core::doudizhu::bot::Level;
use crate::core::doudizhu::{Phase, Record, Settlement};
use crate::ui::doudizhu::board::Side;
use crate::ui::doudizhu::store::history::{Entry, History};
use crate::ui::doudizhu::store::save::PLAYER;

/// A stored game, and how it ended.
pub struct Played {
    pub entry: Entry,
    pub settlement: Settlement,
}

impl Played {
    fn read(entry: &Entry) -> Option<Self> {
        match Record::from_code(&entry.game).ok()?.game().phase() {
            Phase::Over(settlement) => Some(Self { entry: entry.clone(), settlement }),
            _ => None,
        }
    }

    pub fn side(&self) -> Side {
        if self.settlement.landlord == PLAYER { Side::Landlord } else { Side::Farmer }
    }

    pub fn won(&self) -> bool {
        self.settlement.won(PLAYER)
    }

    pub fn score(&self) -> i64 {
        self.settlement.scores()[PLAYER]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tally {
    pub won: usize,
    pub games: usize,
}

impl Tally {
    /// The win rate, to the nearest percent.
    pub fn percent(self) -> Option<usize> {
        (100 * self.won + self.games / 2).checked_div(self.games)
    }
}

pub struct Summary {
    /// Oldest first.
    pub games: Vec<Played>,
    pub unreadable: usize,
}

impl Summary {
    pub fn of(history: &History) -> Self {
        let games: Vec<_> = history.games().iter().filter_map(Played::read).collect();
        Self { unreadable: history.games().len() - games.len(), games }
    }

    /// Over the games on `side` and at `level`, where `None` is any.
    pub fn tally(&self, side: Option<Side>, level: Option<Level>) -> Tally {
        let games = self.games.iter().filter(|game| {
            side.is_none_or(|side| side == game.side()) && level.is_none_or(|level| level == game.entry.level)
        });
        Tally { won: games.clone().filter(|game| game.won()).count(), games: games.count() }
    }

    /// The score before the first game, and after each.
    pub fn running_score(&self) -> Vec<i64> {
        let mut total = 0;
        let scores = [0].into_iter().chain(self.games.iter().map(Played::score));
        let add = |score| {
            total += score;
            total
        };
        scores.map(add).collect()
    }

    pub fn longest_streak(&self) -> usize {
        self.games.split(|game| !game.won()).map(<[_]>::len).max().unwrap_or_default()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::platform::storage;

    const FIXTURE: &str = include_str!("../../../../../tests/fixtures/history-v1.json");

    fn summary(stored: &str) -> Summary {
        Summary::of(&storage::decode(stored).unwrap())
    }

    #[test]
    fn version_1_adds_up() {
        let summary = summary(FIXTURE);
        assert_eq!(summary.running_score(), [0, -120, -24, -12]);
        assert_eq!(summary.longest_streak(), 2);
        assert_eq!(summary.tally(None, None).percent(), Some(67));
        assert_eq!(summary.tally(Some(Side::Landlord), None), Tally { won: 1, games: 2 });
        assert_eq!(summary.tally(Some(Side::Farmer), Some(Level::Master)), Tally { won: 1, games: 1 });
        assert_eq!(summary.tally(None, Some(Level::Expert)).percent(), None);
    }

    #[test]
    fn a_damaged_game_costs_no_other() {
        let summary = summary(&FIXTURE.replacen("\"AQ", "\"AR", 1));
        assert_eq!((summary.games.len(), summary.unreadable), (2, 1));
    }
}
