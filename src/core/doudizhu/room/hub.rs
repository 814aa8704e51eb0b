//! The host's end of every connection: it opens what guests send, and keeps each one's snapshot up to date.

use serde::{Deserialize, Serialize};

use super::invitation::Invitation;
use super::message::{self, Down, Frame, MAX_REQUESTS, News, Order, Out, Request, Stamp, Up};
use super::seal::{Key, Pair};
use super::snapshot::{PersonId, Snapshot, Stage};
use super::state::Room;
use super::{Millis, SILENCE};

/// Messages a second that are taken from one guest, and from all strangers together.
pub(super) const RATE: Millis = 20;
/// The least time between two remarks of one person.
const REMARK_PAUSE: Millis = 2000;
/// How many connections are remembered. Those of people who are not in the room make way.
const MAX_CONNECTIONS: usize = 64;

/// Lets [`RATE`] messages a second through, and as many at once.
#[derive(Default)]
struct Throttle {
    busy_until: Millis,
}

impl Throttle {
    fn allows(&mut self, now: Millis) -> bool {
        let busy_until = self.busy_until.max(now) + 1000 / RATE;
        let allowed = busy_until <= now + 1000;
        if allowed {
            self.busy_until = busy_until;
        }
        allowed
    }
}

/// The connection to one phone. It outlasts the person's stay, so that their old messages stay old.
#[derive(Serialize, Deserialize)]
struct Connection {
    public: Key,
    pair: Pair,
    inbox: String,
    heard: Stamp,
    answered: u32,
    kept: u32,
    person: Result<PersonId, Out>,
    #[serde(skip)]
    transient: Transient,
}

/// What a reload may forget.
#[derive(Default)]
struct Transient {
    heard_at: Millis,
    next_remark: Millis,
    throttle: Throttle,
    /// What the guest should have, and the message that completed it.
    sent: Option<(Stamp, Snapshot)>,
    /// The round of the finished deal that was last sent.
    told: u32,
    awaits_answer: bool,
}

#[derive(Serialize, Deserialize)]
pub(super) struct Hub {
    secret: Key,
    invitation: Invitation,
    room_key: Key,
    stamp: Stamp,
    connections: Vec<Connection>,
    closed: bool,
    pub room: Room,
    #[serde(skip)]
    strangers: Throttle,
    #[serde(skip)]
    pub outbox: Vec<Frame>,
}

impl Hub {
    pub fn new(secret: Key) -> Self {
        let invitation = Invitation::of(&secret);
        Self {
            secret,
            invitation,
            room_key: invitation.key(),
            stamp: Stamp::default(),
            connections: Vec::new(),
            closed: false,
            room: Room::default(),
            strangers: Throttle::default(),
            outbox: Vec::new(),
        }
    }

    pub fn invitation(&self) -> Invitation {
        self.invitation
    }

    pub fn restart(&mut self) {
        self.stamp.restart();
        self.room.restore_table();
    }

    /// The phone was asleep or offline until now, which is nobody else's fault.
    pub fn excuse(&mut self, now: Millis) {
        self.room.restart_clock(now);
        for connection in &mut self.connections {
            connection.transient.heard_at = now;
        }
    }

    /// Tells everyone that the host is here, or that the room has closed.
    pub fn announce(&mut self) {
        for connection in &mut self.connections {
            connection.transient.awaits_answer = connection.person.is_ok();
        }
        if self.closed {
            let bytes = self.invitation.closing_notice(&self.secret);
            self.outbox.push(Frame { topic: self.invitation.door(), bytes, retain: true });
        }
    }

    /// Says whether the frame was a guest's own, and new.
    pub fn receive(&mut self, frame: &[u8], now: Millis) -> bool {
        let Some((index, up)) = self.open(frame, now) else { return false };
        let connection = &mut self.connections[index];
        (connection.heard, connection.kept) = (up.stamp, up.kept);
        (connection.transient.heard_at, connection.transient.awaits_answer, connection.transient.told) =
            (now, true, 0);
        connection.transient.sent.take_if(|(stamp, _)| *stamp != up.has);
        if let Ok(id) = connection.person {
            self.room.set_away(id, false, now);
        }
        for (before, request) in (u64::from(up.answered)..).zip(up.requests) {
            if let Ok(number) = u32::try_from(before + 1)
                && number > self.connections[index].answered
            {
                self.connections[index].answered = number;
                self.request(index, request, now);
            }
        }
        true
    }

    /// The room's key comes first, so that a frame from outside costs no key agreement.
    fn open(&mut self, frame: &[u8], now: Millis) -> Option<(usize, Up)> {
        let letter = self.room_key.open(frame).filter(|_| !self.closed)?;
        let (&public, sealed) = letter.split_first_chunk()?;
        let public = Key(public);
        let read = |pair: Pair| {
            message::read::<Up>(&pair.up.open(sealed)?).filter(|up| up.requests.len() <= MAX_REQUESTS)
        };
        if let Some(index) = self.connections.iter().position(|connection| connection.public == public) {
            let connection = &mut self.connections[index];
            let up = read(connection.pair).filter(|up| up.stamp > connection.heard)?;
            return connection.transient.throttle.allows(now).then_some((index, up));
        }
        self.strangers.allows(now).then_some(())?;
        let pair = Pair::new(self.secret.agree(&public)?, &public);
        let up = read(pair)?;
        if self.connections.len() == MAX_CONNECTIONS {
            let (oldest, _) =
                (self.connections.iter().enumerate().filter(|(_, connection)| connection.person.is_err()))
                    .min_by_key(|(_, connection)| connection.person == Err(Out::Removed))?;
            self.connections.remove(oldest);
        }
        self.connections.push(Connection {
            public,
            pair,
            inbox: self.invitation.inbox(&public),
            heard: Stamp::default(),
            answered: 0,
            kept: 0,
            person: Err(Out::Left),
            transient: Transient::default(),
        });
        Some((self.connections.len() - 1, up))
    }

    fn request(&mut self, index: usize, request: Request, now: Millis) {
        let connection = &mut self.connections[index];
        match (connection.person, request) {
            (Err(out), Request::Sit(profile)) if out != Out::Removed => {
                connection.person = self.room.admit(profile);
                self.hang_up_on_the_gone(Out::Full);
            }
            (Err(_), _) => {}
            (Ok(PersonId::HOST), Request::Leave) => {
                self.closed = true;
                self.connections.iter_mut().for_each(|connection| connection.person = Err(Out::Closed));
                self.announce();
            }
            (Ok(id), Request::Leave) => {
                self.room.dismiss(id);
                self.hang_up_on_the_gone(Out::Left);
            }
            (Ok(id), Request::Say(remark)) if now >= connection.transient.next_remark => {
                connection.transient.next_remark = now + REMARK_PAUSE;
                for index in 0..self.connections.len() {
                    if self.connections[index].transient.sent.is_some() {
                        self.send(index, News::Said(id, remark), now);
                    }
                }
            }
            (Ok(id), request) => {
                let removes = matches!(request, Request::Order(Order::Remove(_)));
                self.room.request(id, request, now);
                if removes {
                    self.hang_up_on_the_gone(Out::Removed);
                }
            }
        }
    }

    fn hang_up_on_the_gone(&mut self, why: Out) {
        for connection in &mut self.connections {
            if connection.person.is_ok_and(|id| self.room.person(id).is_none()) {
                (connection.person, connection.transient.sent, connection.transient.awaits_answer) =
                    (Err(why), None, true);
            }
        }
    }

    /// Does what is due and tells whom it concerns. Says whether the room has changed.
    pub fn advance(&mut self, now: Millis) -> bool {
        for connection in
            self.connections.iter().filter(|connection| now > connection.transient.heard_at + SILENCE)
        {
            if let Ok(id) = connection.person {
                self.room.set_away(id, true, now);
            }
        }
        self.room.advance(now);
        let changed = std::mem::take(&mut self.room.changed);
        for index in 0..self.connections.len() {
            let asked = std::mem::take(&mut self.connections[index].transient.awaits_answer);
            match self.connections[index].person {
                Ok(id) if changed || asked => self.update(index, id, asked, now),
                Err(out) if asked => drop(self.send(index, News::Out(out), now)),
                _ => {}
            }
        }
        changed
    }

    fn update(&mut self, index: usize, id: PersonId, asked: bool, now: Millis) {
        let sent = self.connections[index].transient.sent.take();
        if !asked && self.room.person(id).is_some_and(|person| person.away) {
            return;
        }
        let snapshot = self.room.snapshot(id);
        let stamp = match sent {
            Some((stamp, old)) if old == snapshot => {
                if asked {
                    self.send(index, News::Same(stamp), now);
                }
                stamp
            }
            sent => {
                let event = sent.and_then(|(stamp, old)| event_between(stamp, old, &snapshot));
                self.send(index, event.unwrap_or_else(|| News::Whole(Box::new(snapshot.clone()))), now)
            }
        };
        let connection = &mut self.connections[index];
        connection.transient.sent = Some((stamp, snapshot));
        if let Some(finished) =
            self.room.owed(id, connection.kept).filter(|owed| owed.round > connection.transient.told)
        {
            connection.transient.told = finished.round;
            let news = News::Finished(Box::new(finished.clone()));
            self.send(index, news, now);
        }
    }

    fn send(&mut self, index: usize, news: News, now: Millis) -> Stamp {
        let (connection, stamp) = (&self.connections[index], self.stamp.next());
        let clock = self.room.clock(now).map(|(_, left)| left as u32);
        let text = message::write(&Down { stamp, answered: connection.answered, clock, news });
        self.outbox.push(Frame {
            topic: connection.inbox.clone(),
            bytes: connection.pair.down.seal(&text),
            retain: false,
        });
        stamp
    }
}

/// The one event that leads from `old` to `new`, if no card was turned up and nothing else happened.
fn event_between(stamp: Stamp, old: Snapshot, new: &Snapshot) -> Option<News> {
    let &event = new.view()?.events().last()?;
    let stage = Stage::Playing(old.view()?.after(event)?);
    (Snapshot { stage, ..old } == *new).then_some(News::Event(stamp, event))
}
