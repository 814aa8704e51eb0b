//! A game as its deal and its events.

use serde::{Deserialize, Serialize};

use super::{CodeError, Deal, Event, Game, Rules, code};

/// A deal and legal events, as built by a [`Game`]. It is stored and sent as its code.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Record {
    pub(super) rules: Rules,
    pub(super) deal: Deal,
    pub(super) events: Vec<Event>,
}

impl Record {
    pub fn rules(&self) -> Rules {
        self.rules
    }

    pub fn deal(&self) -> Deal {
        self.deal
    }

    pub fn events(&self) -> &[Event] {
        &self.events
    }

    /// The game after all of the events.
    pub fn game(&self) -> Game {
        self.game_after(self.events.len())
    }

    /// The game after the first `events` events.
    pub fn game_after(&self, events: usize) -> Game {
        let mut game = Game::new(self.rules, self.deal);
        for &event in self.events.iter().take(events) {
            game.apply(event).expect("a record holds only legal events");
        }
        game
    }

    /// The short text that saves, the history and links all carry. A game has only one.
    pub fn code(&self) -> String {
        code::write(self)
    }

    pub fn from_code(code: &str) -> Result<Self, CodeError> {
        code::read(code)
    }
}

impl From<Record> for String {
    fn from(record: Record) -> Self {
        record.code()
    }
}

impl TryFrom<String> for Record {
    type Error = CodeError;
    fn try_from(code: String) -> Result<Self, CodeError> {
        Self::from_code(&code)
    }
}
