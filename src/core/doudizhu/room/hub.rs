//! The host's end of every line: it opens what guests send, and keeps each one's sight up to date.

use serde::{Deserialize, Serialize};

use super::invitation::Invitation;
use super::message::{self, Down, Frame, MAX_REQUESTS, News, Order, Out, Request, Stamp, Up};
use super::seal::{Key, Pair};
use super::sight::{PersonId, Sight, Stage};
use super::table::Table;
use super::{Millis, SILENCE};

/// Messages a second that are taken from one guest, and from all strangers together.
pub(super) const RATE: Millis = 20;
/// The least time between two remarks of one person.
const REMARK_PAUSE: Millis = 2000;
/// How many lines are remembered. Those of people who are not in the room make way.
const MAX_LINES: usize = 64;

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

/// The line to one phone. It outlasts the person's stay, so that their old messages stay old.
#[derive(Serialize, Deserialize)]
struct Line {
    public: Key,
    pair: Pair,
    inbox: String,
    heard: Stamp,
    answered: u32,
    kept: u32,
    person: Result<PersonId, Out>,
    #[serde(skip)]
    live: Live,
}

#[derive(Default)]
struct Live {
    heard_at: Millis,
    next_remark: Millis,
    throttle: Throttle,
    /// What the guest should have, and the message that completed it.
    sent: Option<(Stamp, Sight)>,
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
    lines: Vec<Line>,
    closed: bool,
    pub table: Table,
    #[serde(skip)]
    strangers: Throttle,
    #[serde(skip)]
    pub outbox: Vec<Frame>,
}

impl Hub {
    pub fn new(secret: Key) -> Self {
        let invitation = Invitation::of(&secret);
        let (stamp, lines, closed, table, strangers, outbox) = Default::default();
        Self {
            secret,
            invitation,
            room_key: invitation.key(),
            stamp,
            lines,
            closed,
            table,
            strangers,
            outbox,
        }
    }

    pub fn invitation(&self) -> Invitation {
        self.invitation
    }

    pub fn revive(&mut self) {
        self.stamp.revive();
    }

    /// The phone was asleep or offline until now, which is nobody else's fault.
    pub fn excuse(&mut self, now: Millis) {
        self.table.restart_clock(now);
        for line in &mut self.lines {
            line.live.heard_at = now;
        }
    }

    /// Tells everyone that the host is here, or that the room has closed.
    pub fn announce(&mut self) {
        for line in &mut self.lines {
            line.live.awaits_answer = line.person.is_ok();
        }
        if self.closed {
            let bytes = self.invitation.closing_notice(&self.secret);
            self.outbox.push(Frame { topic: self.invitation.door(), bytes, retain: true });
        }
    }

    /// Says whether the frame was a guest's own, and new.
    pub fn receive(&mut self, frame: &[u8], now: Millis) -> bool {
        let Some((index, up)) = self.open(frame, now) else { return false };
        let line = &mut self.lines[index];
        (line.heard, line.kept) = (up.stamp, up.kept);
        (line.live.heard_at, line.live.awaits_answer, line.live.told) = (now, true, 0);
        line.live.sent.take_if(|(stamp, _)| *stamp != up.has);
        if let Ok(id) = line.person {
            self.table.set_away(id, false, now);
        }
        for (before, request) in (u64::from(up.answered)..).zip(up.requests) {
            if let Ok(number) = u32::try_from(before + 1)
                && number > self.lines[index].answered
            {
                self.lines[index].answered = number;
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
        if let Some(index) = self.lines.iter().position(|line| line.public == public) {
            let line = &mut self.lines[index];
            let up = read(line.pair).filter(|up| up.stamp > line.heard)?;
            return line.live.throttle.allows(now).then_some((index, up));
        }
        self.strangers.allows(now).then_some(())?;
        let pair = Pair::new(self.secret.agree(&public)?, &public);
        let up = read(pair)?;
        if self.lines.len() == MAX_LINES {
            let (oldest, _) = (self.lines.iter().enumerate().filter(|(_, line)| line.person.is_err()))
                .min_by_key(|(_, line)| line.person == Err(Out::Removed))?;
            self.lines.remove(oldest);
        }
        let (inbox, person) = (self.invitation.inbox(&public), Err(Out::Left));
        let (heard, answered, kept, live) = Default::default();
        self.lines.push(Line { public, pair, inbox, heard, answered, kept, person, live });
        Some((self.lines.len() - 1, up))
    }

    fn request(&mut self, index: usize, request: Request, now: Millis) {
        let line = &mut self.lines[index];
        match (line.person, request) {
            (Err(out), Request::Sit(profile)) if out != Out::Removed => {
                line.person = self.table.admit(profile);
                self.hang_up_on_the_gone(Out::Full);
            }
            (Err(_), _) => {}
            (Ok(PersonId::HOST), Request::Leave) => {
                self.closed = true;
                self.lines.iter_mut().for_each(|line| line.person = Err(Out::Closed));
                self.announce();
            }
            (Ok(id), Request::Leave) => {
                self.table.dismiss(id);
                self.hang_up_on_the_gone(Out::Left);
            }
            (Ok(id), Request::Say(remark)) if now >= line.live.next_remark => {
                line.live.next_remark = now + REMARK_PAUSE;
                for index in 0..self.lines.len() {
                    if self.lines[index].live.sent.is_some() {
                        self.send(index, News::Said(id, remark), now);
                    }
                }
            }
            (Ok(id), request) => {
                let removes = matches!(request, Request::Order(Order::Remove(_)));
                self.table.request(id, request, now);
                if removes {
                    self.hang_up_on_the_gone(Out::Removed);
                }
            }
        }
    }

    fn hang_up_on_the_gone(&mut self, why: Out) {
        for line in &mut self.lines {
            if line.person.is_ok_and(|id| self.table.person(id).is_none()) {
                (line.person, line.live.sent, line.live.awaits_answer) = (Err(why), None, true);
            }
        }
    }

    /// Does what is due and tells whom it concerns. Says whether the room has changed.
    pub fn advance(&mut self, now: Millis) -> bool {
        for line in self.lines.iter().filter(|line| now > line.live.heard_at + SILENCE) {
            if let Ok(id) = line.person {
                self.table.set_away(id, true, now);
            }
        }
        self.table.advance(now);
        let changed = std::mem::take(&mut self.table.changed);
        for index in 0..self.lines.len() {
            let asked = std::mem::take(&mut self.lines[index].live.awaits_answer);
            match self.lines[index].person {
                Ok(id) if changed || asked => self.update(index, id, asked, now),
                Err(out) if asked => drop(self.send(index, News::Out(out), now)),
                _ => {}
            }
        }
        changed
    }

    fn update(&mut self, index: usize, id: PersonId, asked: bool, now: Millis) {
        let sent = self.lines[index].live.sent.take();
        if !asked && self.table.person(id).is_some_and(|person| person.away) {
            return;
        }
        let sight = self.table.sight(id);
        let stamp = match sent {
            Some((stamp, old)) if old == sight => {
                if asked {
                    self.send(index, News::Same(stamp), now);
                }
                stamp
            }
            sent => {
                let step = sent.and_then(|(stamp, old)| step(stamp, old, &sight));
                self.send(index, step.unwrap_or_else(|| News::Whole(Box::new(sight.clone()))), now)
            }
        };
        let line = &mut self.lines[index];
        line.live.sent = Some((stamp, sight));
        if let Some(finished) = self.table.owed(id, line.kept).filter(|owed| owed.round > line.live.told) {
            line.live.told = finished.round;
            let news = News::Finished(Box::new(finished.clone()));
            self.send(index, news, now);
        }
    }

    fn send(&mut self, index: usize, news: News, now: Millis) -> Stamp {
        let (line, stamp) = (&self.lines[index], self.stamp.next());
        let clock = self.table.clock(now).map(|(_, left)| left as u32);
        let text = message::write(&Down { stamp, answered: line.answered, clock, news });
        self.outbox.push(Frame {
            topic: line.inbox.clone(),
            bytes: line.pair.down.seal(&text),
            retain: false,
        });
        stamp
    }
}

/// The one event that leads from `old` to `new`, if no card was turned up and nothing else happened.
fn step(stamp: Stamp, old: Sight, new: &Sight) -> Option<News> {
    let &event = new.view()?.events().last()?;
    let stage = Stage::Playing(old.view()?.after(event)?);
    (Sight { stage, ..old } == *new).then_some(News::Step(stamp, event))
}
