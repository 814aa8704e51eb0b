//! A practice game. It counts for nothing, and is kept only in its link.

use crate::core::doudizhu::bot::Level;
use crate::core::doudizhu::{Record, Seat};
use crate::platform::address;
use crate::ui::kit::route::Route;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Practice {
    /// As far as it has been played.
    pub game: Record,
    /// The player's.
    pub seat: Seat,
    pub level: Level,
    /// It starts over from after this many events.
    pub from: usize,
}

impl Practice {
    /// From `seat`, after the first `from` events of `record`.
    pub fn new(record: &Record, from: usize, seat: Seat, level: Level) -> Self {
        Self { game: record.game_after(from).record().clone(), seat, level, from }
    }

    /// Reads a link's query. Only the game's code is required.
    pub fn from_query(value: impl Fn(&str) -> Option<String>) -> Option<Self> {
        let game = Record::from_code(&value("practice")?).ok()?;
        let seat = value("seat").map_or(Some(0), |seat| seat.parse::<u8>().ok())?.try_into().ok()?;
        let from = value("from").map_or(Some(game.events().len()), |from| from.parse().ok())?;
        game.rules().seats().has(seat).then(|| Self { game, seat, level: level_named(value("level")), from })
    }

    fn with_query<T>(&self, act: impl FnOnce(&[(&str, &str)]) -> T) -> T {
        act(&[
            ("practice", &self.game.code()),
            ("seat", &self.seat.index().to_string()),
            ("from", &self.from.to_string()),
            ("level", level_name(self.level)),
        ])
    }

    pub fn href(&self) -> String {
        self.with_query(|query| address::with_query(&Route::Doudizhu.href(), query))
    }

    /// Puts it in the address, so that a reload resumes it.
    pub fn keep_in_address(&self) {
        self.with_query(address::replace_query);
    }
}

/// The level whose [`level_name`] this begins with, or the default.
pub fn level_named(name: Option<String>) -> Level {
    let name = name.unwrap_or_default().to_ascii_lowercase();
    Level::ALL.into_iter().find(|&level| name.starts_with(level_name(level))).unwrap_or_default()
}

/// A level as links spell it.
pub fn level_name(level: Level) -> &'static str {
    match level {
        Level::Easy => "easy",
        Level::Normal => "normal",
        Level::Expert => "expert",
        Level::Master => "master",
    }
}

#[cfg(test)]
pub mod tests {
    use super::*;
    use crate::core::doudizhu::bot::{Bot, arena};
    use crate::core::doudizhu::{Deal, Game, Rules};
    use crate::core::random;

    /// A game between `normal` bots.
    pub fn finished() -> Game {
        arena::whole_game(Rules::default(), Deal::random(&mut random::seeded(0)), 0, |_| Bot::Normal)
    }

    fn read(query: &[(&str, &str)]) -> Option<Practice> {
        Practice::from_query(|key| {
            query.iter().find(|(name, _)| *name == key).map(|&(_, value)| value.into())
        })
    }

    #[test]
    fn a_practice_game_survives_its_address() {
        let practice = Practice::new(finished().record(), 9, Seat::ALL[2], Level::Master);
        assert_eq!(practice.game.events().len(), 9);
        assert_eq!(practice.with_query(read), Some(practice));
    }

    #[test]
    fn a_damaged_address_opens_nothing() {
        let code = finished().record().code();
        assert_eq!(read(&[("practice", &code[1..])]), None);
        assert_eq!(read(&[("practice", &code), ("seat", "3")]), None);
    }
}
