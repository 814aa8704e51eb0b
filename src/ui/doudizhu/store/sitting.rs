//! A game together with how the player takes part in it.

use crate::core::doudizhu::bot::Level;
use crate::core::doudizhu::player::{Aids, Occasion, Options, PLAYER, Round, SavedGame};
use crate::core::doudizhu::{BySeat, Game, Host, Record, Seat, Settlement, View};
use crate::platform::{self, address};
use crate::ui::kit::route::Route;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    /// It counts, and enters the history.
    Scored(Occasion),
    /// It leaves no trace, and starts over from after its first `from` events.
    Practice { from: usize },
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sitting {
    pub host: Host,
    /// The player's seat.
    pub seat: Seat,
    pub level: Level,
    pub purpose: Purpose,
    pub aids: Aids,
}

impl From<SavedGame> for Sitting {
    fn from(SavedGame { game, seat, level, occasion, aids }: SavedGame) -> Self {
        Self { host: Host::new(game.game()), seat, level, purpose: Purpose::Scored(occasion), aids }
    }
}

impl Sitting {
    /// Stores a game that counts, and sits down at it.
    pub fn begin(game: &Game, seat: Seat, level: Level, occasion: Occasion) -> Self {
        super::begin(SavedGame::new(game.record().clone(), seat, level, occasion)).into()
    }

    /// Deals a game of free play. The player's hand may be `shown` before they see it.
    pub fn deal(options: &Options, shown: bool) -> Self {
        let host =
            Host::starting(Game::deal(options.rules, &mut platform::random()), shown.then_some(PLAYER));
        Self::begin(host.game(), PLAYER, options.level, Occasion::Free)
    }

    /// What is stored of a game that counts.
    pub fn saved(&self) -> Option<SavedGame> {
        let saved = SavedGame::new(self.game().record().clone(), self.seat, self.level, self.occasion()?);
        Some(SavedGame { aids: self.aids.clone(), ..saved })
    }

    /// Practice from `seat`, after the first `from` events of `record`.
    pub fn practice(record: &Record, from: usize, seat: Seat, level: Level) -> Self {
        let (host, purpose) = (Host::new(record.game_after(from)), Purpose::Practice { from });
        Self { host, seat, level, purpose, aids: Aids::default() }
    }

    pub fn game(&self) -> &Game {
        self.host.game()
    }

    /// What the player knows.
    pub fn view(&self) -> View {
        self.host.view(self.seat)
    }

    pub fn settlement(&self) -> Option<Settlement> {
        self.game().settlement()
    }

    /// Practice has none.
    pub fn occasion(&self) -> Option<Occasion> {
        if let Purpose::Scored(occasion) = self.purpose { Some(occasion) } else { None }
    }

    /// Its place in a match, if it is part of one.
    pub fn round(&self) -> Option<Round> {
        if let Occasion::Match(round) = self.occasion()? { Some(round) } else { None }
    }

    pub fn is_contest(&self) -> bool {
        self.occasion().is_some_and(Occasion::is_contest)
    }

    /// The running scores, or those of the match, with this game once it is over.
    pub fn totals(&self) -> Option<BySeat<i64>> {
        let history = self.occasion().and_then(|_| super::history())?;
        let kept =
            self.round().map_or_else(|| history.totals(None), |round| history.match_score(round).totals());
        let unkept = self.settlement().filter(|_| history.find(self.game().record(), self.seat).is_none());
        let mut totals = unkept.map(|settlement| settlement.scores()).unwrap_or_default();
        for (turns, score) in kept.0.into_iter().enumerate() {
            let total = &mut totals[self.seat.after(turns)];
            *total = total.saturating_add(score);
        }
        Some(totals)
    }

    /// The query that opens this game as practice. A scored game has none.
    pub fn query(&self) -> Vec<(&'static str, String)> {
        let Purpose::Practice { from } = self.purpose else { return Vec::new() };
        vec![
            ("practice", self.game().record().code()),
            ("seat", self.seat.index().to_string()),
            ("from", from.to_string()),
            ("level", level_name(self.level).to_owned()),
        ]
    }

    /// Reads [`Sitting::query`]. Only the game's code is required.
    pub fn from_query(value: impl Fn(&str) -> Option<String>) -> Option<Self> {
        let record = Record::from_code(&value("practice")?).ok()?;
        let seat = value("seat").map_or(Some(0), |seat| seat.parse::<u8>().ok())?.try_into().ok()?;
        let from = value("from").map_or(Some(record.events().len()), |from| from.parse().ok())?;
        Some(Self {
            host: Host::new(record.game()),
            seat,
            level: level_named(value("level")),
            purpose: Purpose::Practice { from },
            aids: Aids::default(),
        })
    }

    /// What a link to this practice game has as its `href`.
    pub fn href(&self) -> String {
        let query = self.query();
        let pairs: Vec<_> = query.iter().map(|(key, value)| (*key, value.as_str())).collect();
        address::with_query(&Route::Doudizhu.href(), &pairs)
    }

    /// Puts a practice game in the address, so that a reload resumes it.
    pub fn keep_in_address(&self) {
        let query = self.query();
        address::replace_query(&query.iter().map(|(key, value)| (*key, value.as_str())).collect::<Vec<_>>());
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
    use crate::core::doudizhu::{Deal, Rules, bot::Bot};
    use crate::core::random;

    /// A game between `normal` bots, played until `stop`.
    pub fn played_until(stop: impl Fn(&Game) -> bool) -> Game {
        let played = |seed| {
            let mut game = Game::new(Rules::default(), Deal::random(&mut random::seeded(seed)));
            while !stop(&game) {
                game.apply(Bot::Normal.choose(&game.view(game.turn()?), seed)).unwrap();
            }
            Some(game)
        };
        (0..).find_map(played).unwrap()
    }

    pub fn finished() -> Game {
        played_until(|game| game.settlement().is_some())
    }

    fn read(query: &[(&str, String)]) -> Option<Sitting> {
        Sitting::from_query(|key| query.iter().find(|(name, _)| *name == key).map(|(_, value)| value.clone()))
    }

    #[test]
    fn a_practice_game_survives_its_address() {
        let sitting = Sitting::practice(finished().record(), 9, Seat::ALL[2], Level::Master);
        assert_eq!(sitting.game().record().events().len(), 9);
        assert_eq!(sitting.totals(), None);
        assert_eq!(read(&sitting.query()), Some(sitting));
    }

    #[test]
    fn a_damaged_address_opens_nothing() {
        let code = finished().record().code();
        assert_eq!(read(&[("practice", code[1..].into())]), None);
        assert_eq!(read(&[("practice", code), ("seat", "3".into())]), None);
    }
}
