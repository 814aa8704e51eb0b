//! Holds a bot's choice back until its pause is over.

use super::pause::{Moment, Pause};
use super::{BotTurn, Pending, Position, Reply};
use crate::core::doudizhu::{BySeat, Event, Seat};

/// A [`Table`](super::Table) has one, and so has each phone in a room, for the seats that it plays.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Pacer {
    /// The seats in which 托管 has made no move since it was switched on.
    handed_over: BySeat<bool>,
    pause: Option<Pause>,
    pauses_begun: u32,
    chosen: Option<Event>,
}

impl Pacer {
    pub fn begin_turn(&mut self, moment: &Moment) {
        self.chosen = None;
        self.pauses_begun += 1;
        let just_handed_over = moment.game.turn().is_some_and(|seat| self.handed_over[seat]);
        self.pause = Pause::before_turn(moment, self.pauses_begun, just_handed_over);
    }

    /// 托管 is switched on or off.
    pub fn hand_over(&mut self, seat: Seat, on: bool) {
        self.handed_over[seat] = on;
    }

    pub fn is_pausing(&self) -> bool {
        self.pause.is_some()
    }

    pub fn pending(&self, bot_turn: Option<BotTurn>) -> Pending {
        Pending { pause: self.pause, bot_turn: bot_turn.filter(|_| self.chosen.is_none()) }
    }

    /// Gives the bot's event once it is due. A reply to what is no longer pending changes nothing.
    pub fn reply(&mut self, reply: Reply, now_at: Position, bot_in_turn: Option<Seat>) -> Option<Event> {
        match reply {
            Reply::PauseOver(pause) if self.pause == Some(pause) => self.pause = None,
            Reply::BotChose(position, event) if position == now_at && bot_in_turn == Some(event.seat) => {
                self.chosen = Some(event);
            }
            _ => return None,
        }
        let event = self.chosen.take_if(|_| self.pause.is_none())?;
        self.handed_over[event.seat] = false;
        Some(event)
    }
}
