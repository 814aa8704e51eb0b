//! The runner of every table on one phone, be it for free play, a contest or practice: who is asked, how long to
//! pause, 托管, redeals and a match's score. No phone in a room has the whole game, so each uses only a [`Pacer`].
//!
//! It has no clock, transport or storage. People's events come in through [`Table::act`]. All else that it
//! waits for is [`Pending`], and whoever has a timer and a bot [replies](Table::reply).

mod character;
mod occupant;
mod pacer;
mod pause;
#[cfg(test)]
mod tests;
mod unattended;
mod venue;

pub use character::Character;
pub use occupant::Occupant;
pub use pacer::Pacer;
pub use pause::{Moment, Pause};
use serde::{Deserialize, Serialize};
pub use unattended::{play_out, show_strong_hands};
pub use venue::{Venue, Weights};

use super::bot::{Level, Style};
use super::career::Match;
use super::{Action, BySeat, Deal, Event, Game, Illegal, Phase, Seat, Showing, View};

/// Names the moment at which an event was chosen, so that a late one is not taken for the next turn's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Position {
    round: u32,
    redeals: u8,
    turns: u32,
}

impl Position {
    /// 明牌 takes no turn, so it makes nobody's answer late.
    pub fn new(round: u32, redeals: u8, events: &[Event]) -> Self {
        let turns = events.iter().filter(|event| !matches!(event.action, Action::Show(_))).count();
        Self { round, redeals, turns: turns as u32 }
    }
}

/// How a game is played, besides its rules.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Terms {
    pub venue: Venue,
    /// Of the bots.
    pub level: Level,
    pub occupants: BySeat<Occupant>,
    /// Tells this game's positions from those of earlier games among the same people.
    pub round: u32,
    /// The match so far. A game on its own is a match of one deal.
    pub score: Match,
}

/// What a table waits for, besides people. The bot may think while the pause lasts.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Pending {
    pub pause: Option<Pause>,
    pub bot_turn: Option<BotTurn>,
}

/// A turn that a bot is to take, in its own seat or as 托管.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BotTurn {
    pub position: Position,
    pub view: View,
    occupant: Occupant,
    venue: Venue,
    level: Level,
}

impl BotTurn {
    pub fn new(position: Position, view: View, occupant: Occupant, venue: Venue, level: Level) -> Self {
        Self { position, view, occupant, venue, level }
    }

    /// Who takes it, unless it has to wait for the weights.
    pub fn level(&self, weights: Weights) -> Option<Level> {
        match self.occupant {
            Occupant::Bot(_) => self.venue.bot_level(self.level, weights, &self.view),
            _ => Some(self.venue.autopilot_level(self.level, weights)),
        }
    }

    /// A contest is the same for all who enter it, so its bots have no habits.
    pub fn style(&self) -> Style {
        match self.occupant {
            Occupant::Bot(character) if self.venue != Venue::Contest => character.style(),
            _ => Style::Plain,
        }
    }
}

/// The end of something that was [`Pending`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reply {
    PauseOver(Pause),
    BotChose(Position, Event),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Table {
    terms: Terms,
    game: Game,
    autopilot_events: Vec<u16>,
    pacer: Pacer,
}

/// 明牌开始: the seats of `blind` show their hands before they see a card, if the rules allow it.
pub fn show_blind(mut game: Game, blind: impl IntoIterator<Item = Seat>) -> Game {
    for seat in blind {
        game.apply(Event { seat, action: Action::Show(Showing::Blind) }).ok();
    }
    game
}

impl Table {
    /// Takes over `game` wherever it stands, with the [`autopilot_events`](Self::autopilot_events) so far.
    pub fn new(terms: Terms, game: Game, autopilot_events: Vec<u16>) -> Self {
        let mut table = Self { terms, game, autopilot_events, pacer: Pacer::default() };
        table.open();
        table
    }

    pub fn terms(&self) -> &Terms {
        &self.terms
    }

    /// With every hand in it: for saving, and not for any seat's eyes.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// The indices of the game's events that 托管 chose.
    pub fn autopilot_events(&self) -> &[u16] {
        &self.autopilot_events
    }

    pub fn position(&self) -> Position {
        Position::new(self.terms.round, self.game.record().deal().redeals(), self.game.events())
    }

    pub fn pending(&self) -> Pending {
        let Terms { occupants, venue, level, .. } = self.terms;
        let turn = |seat| BotTurn::new(self.position(), self.game.view(seat), occupants[seat], venue, level);
        self.pacer.pending(self.bot_in_turn().map(turn))
    }

    /// Takes a person's event, chosen at `position`. Its seat must be that of whoever sent it.
    pub fn act(&mut self, position: Position, event: Event) -> Result<(), Illegal> {
        if position != self.position() {
            Err(Illegal::Late)
        } else if self.terms.occupants[event.seat].is_bot() {
            Err(Illegal::OutOfTurn)
        } else if event.action == Action::Show(Showing::Blind) {
            // The cards have been on view since the table took the game over.
            Err(Illegal::OutOfPlace)
        } else {
            self.apply(event)
        }
    }

    /// A reply to what is no longer pending changes nothing.
    pub fn reply(&mut self, reply: Reply) {
        if let Some(event) = self.pacer.reply(reply, self.position(), self.bot_in_turn()) {
            let index = self.game.events().len() as u16;
            if self.apply(event).is_ok() && self.terms.occupants[event.seat] == Occupant::Autopilot {
                self.autopilot_events.push(index);
            }
        }
    }

    /// Switches 托管 on or off.
    pub fn set_occupant(&mut self, seat: Seat, occupant: Occupant) {
        if self.terms.occupants[seat] != occupant {
            self.terms.occupants[seat] = occupant;
            self.pacer.hand_over(seat, occupant == Occupant::Autopilot);
            if self.game.turn() == Some(seat) {
                self.begin_turn(false);
            }
        }
    }

    /// 改用普通, where the venue [allows it](Venue::may_change_level).
    pub fn set_level(&mut self, level: Level) {
        if self.terms.venue.may_change_level() {
            self.terms.level = level;
        }
    }

    /// Deals again if all have passed and that has been shown for long enough. `next` gives the deal that
    /// follows the passed one. A 明牌开始 holds for the new deal.
    pub fn redeal_if_due(&mut self, next: impl FnOnce(Deal) -> Deal) {
        if self.game.phase() != Phase::ThrownIn || self.pacer.is_pausing() {
            return;
        }
        let passed = self.game.record().deal();
        let deal = if self.terms.venue == Venue::Practice { passed.as_last_chance() } else { next(passed) };
        let blind = self.game.events().iter().filter(|event| event.action == Action::Show(Showing::Blind));
        self.game = show_blind(Game::new(self.game.rules(), deal), blind.map(|event| event.seat));
        self.autopilot_events.clear();
        self.open();
    }

    fn bot_in_turn(&self) -> Option<Seat> {
        self.game.turn().filter(|&seat| self.terms.occupants[seat] != Occupant::Person)
    }

    /// The bots get their chance of 明牌 before anyone calls.
    fn open(&mut self) {
        let before_calls = self.game.auction().said().is_empty();
        if before_calls {
            show_strong_hands(&mut self.game, |seat| self.terms.occupants[seat].is_bot());
        }
        self.begin_turn(before_calls);
    }

    fn apply(&mut self, event: Event) -> Result<(), Illegal> {
        self.game.apply(event)?;
        if let Some(settlement) = self.game.settlement() {
            self.terms.score.add(settlement.scores());
        }
        self.begin_turn(false);
        Ok(())
    }

    fn begin_turn(&mut self, dealing: bool) {
        let Self { game, terms: Terms { occupants, venue, .. }, .. } = self;
        let (events, play_view) = (game.events(), game.play_view());
        let moment = Moment { game, events, play_view, occupants: *occupants, venue: *venue, dealing };
        self.pacer.begin_turn(&moment);
    }
}
