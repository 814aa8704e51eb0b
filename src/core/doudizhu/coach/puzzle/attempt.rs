//! An endgame being played, with real cards.

use super::Setup;
use crate::core::doudizhu::bot::solver::Endgame;
use crate::core::doudizhu::{Action, Cards, Event, Illegal, Seat, Turn, Wild};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Attempt {
    setup: Setup,
    events: Vec<Event>,
}

impl Attempt {
    pub fn new(setup: Setup) -> Self {
        Self { setup, events: Vec::new() }
    }

    pub fn events(&self) -> &[Event] {
        &self.events
    }

    /// The same attempt after only its first `events` events.
    pub fn rewound(&self, events: usize) -> Self {
        Self { setup: self.setup, events: self.events.iter().copied().take(events).collect() }
    }

    /// The start, and the position after each event.
    pub fn positions(&self) -> Vec<Endgame> {
        let mut positions = vec![*self.setup.endgame()];
        for (number, event) in self.events.iter().enumerate() {
            positions.push(positions[number].after(event.action.play()));
        }
        positions
    }

    pub fn endgame(&self) -> Endgame {
        self.positions()[self.events.len()]
    }

    pub fn cards(&self, seat: Seat) -> Cards {
        self.events.iter().fold(self.setup.cards().0[seat], |held, event| held - event.action.cards())
    }

    /// The event by which the seat in turn takes `turn`.
    pub fn taking(&self, turn: Turn) -> Event {
        let seat = self.endgame().turn();
        Event { seat, action: Action::of(turn, self.cards(seat)) }
    }

    /// An illegal event changes nothing.
    pub fn apply(&mut self, event: Event) -> Result<(), Illegal> {
        let endgame = self.endgame();
        if endgame.winner().is_some() || endgame.turn() != event.seat {
            return Err(Illegal::OutOfTurn);
        }
        event.checked_turn(self.cards(event.seat), endgame.to_beat(), Wild::NONE)?;
        self.events.push(event);
        Ok(())
    }
}
