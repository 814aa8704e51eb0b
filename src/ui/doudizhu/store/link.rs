//! A replay's address: `#/replay/CODE?seat=0&level=master&view=review`.

use super::practice::{level_name, level_named};
use crate::core::doudizhu::bot::Level;
use crate::core::doudizhu::coach::review::Subject;
use crate::core::doudizhu::player::FinishedGame;
use crate::core::doudizhu::{CodeError, Record, Seat};
use crate::platform::address;
use crate::ui::kit::route::Route;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Link {
    pub code: String,
    /// Whose view is shown, and whose play is reviewed.
    pub seat: Seat,
    /// The level of the table, for which a review's chances hold and against which practice is played.
    pub level: Level,
    /// The indices of the events that 托管 made for the seat, which a review does not grade.
    pub autopilot: Vec<u16>,
    /// Whether the others' leftover cards are made up, in a game from the analysis board.
    pub made_up: bool,
    pub reviewing: bool,
}

impl Link {
    pub fn new(code: String, seat: Seat) -> Self {
        Self { code, seat, level: Level::default(), autopilot: Vec::new(), made_up: false, reviewing: false }
    }

    /// The replay of a stored game.
    pub fn to(entry: &FinishedGame) -> Self {
        let (level, autopilot) = (entry.level.unwrap_or_default(), entry.aids.autopilot.clone());
        Self { level, autopilot, ..Self::new(entry.game.code(), entry.seat) }
    }

    /// A message's next words often stick to a link, so the code ends where its alphabet does.
    pub fn read(path: &str, value: impl Fn(&str) -> Option<String>) -> Self {
        let code = path.chars().take_while(|&c| c.is_ascii_alphanumeric() || c == '-' || c == '_');
        let digit = value("seat").and_then(|seat| seat.chars().next()?.to_digit(10));
        Self {
            code: code.collect(),
            seat: digit.and_then(|digit| Seat::try_from(digit as u8).ok()).unwrap_or_default(),
            level: level_named(value("level")),
            autopilot: value("auto")
                .unwrap_or_default()
                .split('.')
                .filter_map(|step| step.parse().ok())
                .collect(),
            made_up: value("hidden").is_some(),
            reviewing: value("view").is_some_and(|view| view == "review"),
        }
    }

    pub fn record(&self) -> Result<Record, CodeError> {
        Record::from_code(&self.code)
    }

    /// What the coach reviews, given the link's own `record`.
    pub fn subject(&self, record: Record) -> Subject {
        Subject {
            record,
            seat: self.seat,
            level: self.level,
            autopilot: self.autopilot.clone(),
            made_up: self.made_up,
        }
    }

    pub fn to_review(Subject { record, seat, level, autopilot, made_up }: Subject) -> Self {
        Self { code: record.code(), seat, level, autopilot, made_up, reviewing: true }
    }

    /// The seat is always named, since messengers cut a last `-` or `_` off a link.
    pub fn query(&self) -> Vec<(&'static str, String)> {
        let autopilot: Vec<_> = self.autopilot.iter().map(u16::to_string).collect();
        let mut query = vec![("seat", self.seat.index().to_string())];
        query.extend((self.level != Level::default()).then(|| ("level", level_name(self.level).into())));
        query.extend((!autopilot.is_empty()).then(|| ("auto", autopilot.join("."))));
        query.extend(self.made_up.then(|| ("hidden", "1".into())));
        query.extend(self.reviewing.then(|| ("view", "review".into())));
        query
    }

    pub fn href(&self) -> String {
        address::with_query(&Route::Replay(self.code.clone()).href(), &self.query())
    }

    /// The full link for a friend, which opens the plain replay.
    pub fn shared(&self) -> String {
        address::link(&self.plain().href())
    }

    fn plain(&self) -> Self {
        Self { reviewing: false, ..self.clone() }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(path: &str, query: &[(&str, impl ToString)]) -> Link {
        Link::read(path, |key| {
            query.iter().find(|(name, _)| *name == key).map(|(_, value)| value.to_string())
        })
    }

    #[test]
    fn a_link_survives_its_address() {
        let plain = Link::new("AQ-_z".into(), Seat::ALL[2]);
        let full = Link {
            level: Level::Master,
            autopilot: vec![4, 17],
            made_up: true,
            reviewing: true,
            ..plain.clone()
        };
        for link in [plain, full] {
            assert_eq!(read(&link.code, &link.query()), link);
        }
    }

    #[test]
    fn a_shared_link_keeps_the_level() {
        let plain = Link { level: Level::Master, ..Link::new("AQ".into(), Seat::ALL[1]) };
        assert_eq!(Link { reviewing: true, ..plain.clone() }.plain(), plain);
    }

    #[test]
    fn words_stuck_to_a_link_are_ignored() {
        assert_eq!(read("AQ-_z%E3%80%82", &[("", "")]), Link::new("AQ-_z".into(), Seat::ALL[0]));
        assert_eq!(read("AQ", &[("level", "expert。")]).level, Level::Expert);
        assert_eq!(read("AQ).", &[("seat", "1，快看")]), Link::new("AQ".into(), Seat::ALL[1]));
    }
}
