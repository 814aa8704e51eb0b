//! Rooms for friends: the protocol, without sockets, clocks or storage. `docs/rooms.md` describes it.
//!
//! Each [`Phone`] has a guest's connection to the host. The phone that opened the room also runs the hub at the
//! other end of all connections, and the room behind it, so its own person sees no more than any other.

mod fair;
mod guest;
mod hub;
mod invitation;
mod message;
mod seal;
pub mod simulation;
mod snapshot;
mod state;
#[cfg(test)]
mod tests;

pub use fair::{Finished, Verdict};
use guest::Guest;
pub use guest::Notice;
use hub::Hub;
pub use invitation::{Invitation, LinkError};
pub use message::{Frame, MAX_FRAME, Order, Out, Request};
use seal::Key;
use serde::{Deserialize, Serialize};
pub use snapshot::{Name, NameError, Person, PersonId, Profile, Settings, Snapshot, Stage, characters};
pub use state::MAX_PEOPLE;

use super::Record;
use super::table::{Pending, Reply};

/// A time in milliseconds, on any clock that does not run backwards.
pub type Millis = u64;

/// Who has not been heard for this long is away.
const SILENCE: Millis = 12_000;
/// A phone that was not called for this long was asleep.
const SLEEP: Millis = 6000;

/// One phone in one room. After each call, save it if [`take_unsaved`](Self::take_unsaved) says so, and only
/// then send its frames.
#[derive(Serialize, Deserialize)]
pub struct Phone {
    guest: Guest,
    hub: Option<Hub>,
    #[serde(skip)]
    now: Option<Millis>,
    #[serde(skip)]
    online: bool,
    #[serde(skip)]
    frames: Vec<Frame>,
}

impl Phone {
    /// Opens a room. `entropy` must be random and secret.
    pub fn host(entropy: [u8; 32], profile: Profile, settings: Settings, now: Millis) -> Self {
        let hub = Hub::new(Key(entropy));
        let guest = Guest::new(hub.invitation(), Key(entropy).derive("guest", &[]));
        let mut phone = Self::new(guest.expect("the hub's key is a true one"), Some(hub));
        phone.request(Request::Sit(profile), now);
        phone.request(Request::Order(Order::Configure(settings)), now);
        phone
    }

    /// Knocks at a room. `entropy` must be random and secret.
    pub fn guest(entropy: [u8; 32], invitation: Invitation, profile: Profile) -> Result<Self, LinkError> {
        let mut guest = Guest::new(invitation, Key(entropy)).ok_or(LinkError::Damaged)?;
        guest.request(Request::Sit(profile));
        Ok(Self::new(guest, None))
    }

    fn new(guest: Guest, hub: Option<Hub>) -> Self {
        Self { guest, hub, now: None, online: false, frames: Vec::new() }
    }

    /// With its keys, and on the host's phone every hand.
    pub fn save(&self) -> Vec<u8> {
        message::write(self)
    }

    /// Goes on from a save, which counts among its [`restarts`](Self::restarts).
    pub fn restore(saved: &[u8]) -> Option<Self> {
        let mut phone: Self = message::read(saved)?;
        phone.guest.stamp.restart();
        phone.guest.transient.unsaved = true;
        phone.hub.iter_mut().for_each(Hub::restart);
        Some(phone)
    }

    /// How often it has been restored. Of two copies, only the one with more restarts is heard.
    pub fn restarts(&self) -> u32 {
        self.guest.stamp.restarts
    }

    pub fn invitation(&self) -> Invitation {
        self.guest.invitation
    }

    /// What to subscribe to.
    pub fn topics(&self) -> Vec<String> {
        let invitation = self.invitation();
        match self.hub {
            Some(_) => vec![invitation.inbox(&invitation.host)],
            None => vec![invitation.inbox(&self.guest.public), invitation.door()],
        }
    }

    /// The room, once the host has answered and until this phone is [`out`](Self::out).
    pub fn snapshot(&self) -> Option<&Snapshot> {
        self.guest.snapshot.as_ref()
    }

    pub fn out(&self) -> Option<Out> {
        self.guest.out
    }

    pub fn is_host(&self) -> bool {
        self.hub.is_some()
    }

    /// Whether it is out, and the host knows. A host that closed the room says so whenever it comes online.
    pub fn is_done(&self) -> bool {
        self.guest.is_done()
    }

    pub fn host_is_away(&self) -> bool {
        self.now.is_some_and(|now| self.guest.host_is_away(now))
    }

    /// When the turn's time runs out.
    pub fn deadline(&self) -> Option<Millis> {
        self.guest.transient.deadline.filter(|_| self.online && !self.host_is_away())
    }

    /// The requests that are still on their way.
    pub fn unanswered(&self) -> &[Request] {
        self.guest.unanswered()
    }

    /// The last deal that its person finished and what the check of it found, until another is dealt.
    pub fn checked(&self) -> Option<&(Verdict, Record)> {
        let snapshot = self.snapshot()?;
        self.guest.checked.as_ref().filter(|_| snapshot.view().is_none() || snapshot.round == self.guest.kept)
    }

    /// On the host's phone, what the table waits for the page to [`reply`](Self::reply) to.
    pub fn pending(&self) -> Option<Pending> {
        self.hub.as_ref().filter(|_| self.out().is_none())?.room.pending()
    }

    pub fn reply(&mut self, reply: Reply, now: Millis) {
        self.at(now, |phone| phone.hub.iter_mut().for_each(|hub| hub.room.reply(reply, now)));
    }

    pub fn request(&mut self, request: Request, now: Millis) {
        self.at(now, |phone| phone.guest.request(request));
    }

    /// Takes anything that arrived on one of its topics.
    pub fn receive(&mut self, frame: &[u8], now: Millis) {
        if frame.len() <= MAX_FRAME {
            self.at(now, |phone| match &mut phone.hub {
                Some(hub) => phone.guest.transient.unsaved |= hub.receive(frame, now),
                None => phone.guest.receive(frame, now),
            });
        }
    }

    /// To be called a few times a second, with whether any broker is in reach.
    pub fn tick(&mut self, online: bool, now: Millis) {
        self.at(now, |phone| {
            if online && !phone.online {
                phone.hub.iter_mut().for_each(Hub::announce);
            }
            phone.online = online;
        });
    }

    pub fn take_frames(&mut self) -> Vec<Frame> {
        std::mem::take(&mut self.frames)
    }

    pub fn take_notices(&mut self) -> Vec<Notice> {
        std::mem::take(&mut self.guest.transient.notices)
    }

    /// Whether it has changed since this was last asked.
    pub fn take_unsaved(&mut self) -> bool {
        std::mem::take(&mut self.guest.transient.unsaved)
    }

    fn at(&mut self, now: Millis, change: impl FnOnce(&mut Self)) {
        let slept = self.now.replace(now).is_none_or(|last| now > last + SLEEP);
        match &mut self.hub {
            Some(hub) if slept || !self.online => hub.excuse(now),
            None if !self.online => self.guest.excuse(now),
            _ => {}
        }
        if slept {
            self.guest.excuse(now);
            self.hub.iter_mut().for_each(Hub::announce);
        }
        change(self);
        self.exchange(now);
    }

    /// The host's own connection never leaves the phone.
    fn exchange(&mut self, now: Millis) {
        let Some(hub) = &mut self.hub else {
            return self.frames.extend(self.online.then(|| self.guest.poll(now)).flatten());
        };
        loop {
            let said = self.guest.poll(now).is_some_and(|frame| hub.receive(&frame.bytes, now));
            let changed = hub.advance(now);
            self.guest.transient.unsaved |= changed;
            if !hub.outbox.is_empty() {
                let own = self.guest.invitation.inbox(&self.guest.public);
                for frame in hub.outbox.drain(..) {
                    if frame.topic == own || frame.retain {
                        self.guest.receive(&frame.bytes, now);
                    }
                    self.frames.extend((frame.topic != own).then_some(frame));
                }
            }
            if !said && !changed {
                return;
            }
        }
    }
}
