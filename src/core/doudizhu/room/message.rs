//! What phones say to each other, before it is sealed.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::fair::Finished;
use super::seal::Key;
use super::snapshot::{PersonId, Profile, Settings, Snapshot};
use crate::core::doudizhu::table::Position;
use crate::core::doudizhu::{Action, Event};

/// A longer frame is dropped unread.
pub const MAX_FRAME: usize = 4096;
/// How many requests may wait for the host's answer.
pub(super) const MAX_REQUESTS: usize = 16;

/// What a person asks of the room. It names no seat: the key that sealed it says whose it is.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Request {
    /// Enters the room, or changes name and face.
    Sit(Profile),
    Act(Position, Action),
    /// 再来一局, after the deal of this round.
    Ready(u32),
    /// 明牌 before the next deal.
    Blind(bool),
    Autopilot(bool),
    /// An index into the page's phrases and emoji.
    Say(u8),
    /// From the host, it closes the room.
    Leave,
    Pledge(u32, Key),
    Reveal(u32, Key),
    /// Heard from the host alone.
    Order(Order),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Order {
    Configure(Settings),
    /// The first deal, or the next one without waiting for those who are away.
    Start,
    Lock(bool),
    Remove(PersonId),
}

/// Why someone is not in the room.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Out {
    Left,
    Removed,
    Full,
    Locked,
    Closed,
    /// The host's messages are its own, but cannot be read.
    OtherVersion,
}

/// Orders one phone's messages. Only `restarts` has to be saved, once for each load of the page.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(super) struct Stamp {
    pub restarts: u32,
    count: u32,
}

impl Stamp {
    pub fn next(&mut self) -> Self {
        self.count += 1;
        *self
    }

    pub fn restart(&mut self) {
        *self = Self { restarts: self.restarts + 1, count: 0 };
    }
}

/// From a guest. Each one repeats all that is unanswered, so any may be lost.
#[derive(Debug, Serialize, Deserialize)]
pub(super) struct Up {
    pub stamp: Stamp,
    /// The message that brought the guest's snapshot up to date.
    pub has: Stamp,
    /// The round of the last finished deal that it has.
    pub kept: u32,
    /// How many requests came before these.
    pub answered: u32,
    pub requests: Vec<Request>,
}

/// From the host, to one guest.
#[derive(Debug, Serialize, Deserialize)]
pub(super) struct Down {
    pub stamp: Stamp,
    /// How many of the guest's requests it has dealt with.
    pub answered: u32,
    /// Milliseconds left of the turn.
    pub clock: Option<u32>,
    pub news: News,
}

#[derive(Debug, Serialize, Deserialize)]
pub(super) enum News {
    Whole(Box<Snapshot>),
    /// One event on top of the snapshot of that message.
    Event(Stamp, Event),
    /// The snapshot of that message still holds.
    Same(Stamp),
    Finished(Box<Finished>),
    Said(PersonId, u8),
    Out(Out),
}

pub(super) fn write(message: &impl Serialize) -> Vec<u8> {
    postcard::to_extend(message, Vec::new()).expect("every sequence knows its length")
}

pub(super) fn read<T: DeserializeOwned>(bytes: &[u8]) -> Option<T> {
    postcard::take_from_bytes(bytes).ok().and_then(|(message, rest)| rest.is_empty().then_some(message))
}

/// A sealed message for the brokers.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Frame {
    pub topic: String,
    pub bytes: Vec<u8>,
    /// The brokers should keep it for those who come later.
    pub retain: bool,
}
