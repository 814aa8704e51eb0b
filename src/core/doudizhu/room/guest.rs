//! One person's end of the connection to the host. The host's own person has one too.

use serde::{Deserialize, Serialize};

use super::fair::{self, Audit, Finished, Verdict};
use super::invitation::Invitation;
use super::message::{self, Down, Frame, MAX_REQUESTS, News, Out, Request, Stamp, Up};
use super::seal::{Key, Pair};
use super::snapshot::{PersonId, Snapshot, Stage};
use super::{Millis, SILENCE};
use crate::core::doudizhu::Record;

/// How often a guest that lacks nothing asks whether that is so.
const HEARTBEAT: Millis = 5000;
/// How soon it repeats what was not answered.
const RETRY: Millis = 1000;
/// The same, while the host is away.
const KNOCK: Millis = 2500;

/// What the page should act on, once.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Notice {
    Said(PersonId, u8),
    Finished(Box<Finished>),
}

#[derive(Serialize, Deserialize)]
pub(super) struct Guest {
    pub invitation: Invitation,
    secret: Key,
    pub public: Key,
    pub pair: Pair,
    pub stamp: Stamp,
    heard: Stamp,
    has: Stamp,
    pub kept: u32,
    answered: u32,
    requests: Vec<Request>,
    pledged: u32,
    revealed: u32,
    audit: Audit,
    /// The finished deal of round `kept`, and what its check found.
    pub checked: Option<(Verdict, Record)>,
    pub snapshot: Option<Snapshot>,
    pub out: Option<Out>,
    #[serde(skip)]
    pub transient: Transient,
}

/// What a reload may forget.
#[derive(Default)]
pub(super) struct Transient {
    heard_at: Millis,
    sent_at: Millis,
    awaits_answer: bool,
    /// There is something to say that should not wait for the next heartbeat.
    urgent: bool,
    /// When the turn's time runs out.
    pub deadline: Option<Millis>,
    pub notices: Vec<Notice>,
    pub unsaved: bool,
}

impl Guest {
    /// `None` if the invitation's key is one that no host can have.
    pub fn new(invitation: Invitation, secret: Key) -> Option<Self> {
        let public = secret.public();
        let pair = Pair::new(secret.agree(&invitation.host)?, &public);
        Some(Self {
            invitation,
            secret,
            public,
            pair,
            stamp: Stamp::default(),
            heard: Stamp::default(),
            has: Stamp::default(),
            kept: 0,
            answered: 0,
            requests: Vec::new(),
            pledged: 0,
            revealed: 0,
            audit: Audit::default(),
            checked: None,
            snapshot: None,
            out: None,
            transient: Transient::default(),
        })
    }

    /// The phone was asleep or offline until now, so the host's silence means nothing.
    pub fn excuse(&mut self, now: Millis) {
        (self.transient.heard_at, self.transient.urgent) = (now, true);
    }

    pub fn host_is_away(&self, now: Millis) -> bool {
        now > self.transient.heard_at + SILENCE
    }

    pub fn is_done(&self) -> bool {
        self.out.is_some_and(|out| out != Out::Left || self.requests.is_empty())
    }

    pub fn unanswered(&self) -> &[Request] {
        &self.requests
    }

    pub fn request(&mut self, request: Request) {
        match (&request, self.out) {
            (Request::Sit(_), Some(Out::Left | Out::Full | Out::Locked)) => self.out = None,
            (_, Some(_)) => return,
            (Request::Leave, None) => self.go(Out::Left),
            _ if self.requests.last() == Some(&request) => return,
            _ => {}
        }
        if self.requests.len() == MAX_REQUESTS {
            // The host takes the rest without it.
            self.requests.remove(0);
            self.answered += 1;
        }
        self.requests.push(request);
        (self.transient.urgent, self.transient.unsaved) = (true, true);
    }

    fn go(&mut self, out: Out) {
        self.out = Some(out);
        self.snapshot = None;
        self.has = Stamp::default();
        self.audit = Audit::default();
        self.transient.unsaved = true;
    }

    /// The message that is due, if one is.
    pub fn poll(&mut self, now: Millis) -> Option<Frame> {
        let pause = match () {
            () if self.is_done() => return None,
            () if self.transient.urgent => 0,
            () if self.host_is_away(now) => KNOCK,
            () if self.transient.awaits_answer || !self.requests.is_empty() => RETRY,
            () => HEARTBEAT,
        };
        if now < self.transient.sent_at + pause {
            return None;
        }
        (self.transient.sent_at, self.transient.urgent, self.transient.awaits_answer) = (now, false, true);
        let &mut Self { has, kept, answered, .. } = self;
        let up = Up { stamp: self.stamp.next(), has, kept, answered, requests: self.requests.clone() };
        Some(self.frame(&message::write(&up)))
    }

    pub fn frame(&self, text: &[u8]) -> Frame {
        let letter = [self.public.0.as_slice(), &self.pair.up.seal(text)].concat();
        let topic = self.invitation.inbox(&self.invitation.host);
        Frame { topic, bytes: self.invitation.key().seal(&letter), retain: false }
    }

    pub fn receive(&mut self, frame: &[u8], now: Millis) {
        match self.pair.down.open(frame).map(|text| message::read::<Down>(&text)) {
            _ if self.out == Some(Out::Closed) => {}
            Some(Some(down)) if down.stamp > self.heard => self.hear(down, now),
            Some(None) => self.go(Out::OtherVersion),
            None if self.invitation.is_closed_by(frame) => self.go(Out::Closed),
            _ => {}
        }
    }

    fn hear(&mut self, Down { stamp, answered, clock, news }: Down, now: Millis) {
        (self.heard, self.transient.heard_at, self.transient.awaits_answer) = (stamp, now, false);
        self.transient.deadline = clock.map(|left| now + Millis::from(left));
        let newly = (answered.saturating_sub(self.answered) as usize).min(self.requests.len());
        self.requests.drain(..newly);
        self.answered += newly as u32;
        self.transient.unsaved |= newly > 0;
        let knocking = self.requests.iter().any(|request| matches!(request, Request::Sit(_)));
        match news {
            News::Out(out) if !knocking => self.go(out),
            News::Out(_) => {}
            _ if self.out.is_some() => {}
            News::Whole(snapshot) => self.see(stamp, *snapshot),
            News::Event(base, event) => {
                let snapshot = self.snapshot.as_ref().filter(|_| base == self.has);
                let advanced = snapshot.and_then(|snapshot| {
                    Some(Snapshot {
                        stage: Stage::Playing(snapshot.view()?.after(event)?),
                        ..snapshot.clone()
                    })
                });
                match advanced {
                    Some(snapshot) => self.see(stamp, snapshot),
                    None => self.transient.urgent = true,
                }
            }
            News::Same(base) => self.transient.urgent |= base != self.has,
            News::Said(id, remark) => self.transient.notices.push(Notice::Said(id, remark)),
            News::Finished(finished)
                if finished.round > self.kept && finished.record.game().settlement().is_some() =>
            {
                self.kept = finished.round;
                self.checked = Some((self.audit.check(&finished), finished.record.clone()));
                self.transient.notices.push(Notice::Finished(finished));
                (self.transient.urgent, self.transient.unsaved) = (true, true);
            }
            News::Finished(_) => {}
        }
    }

    /// Takes its part in a shuffle. A round's seed is revealed once, for one set of pledges.
    fn see(&mut self, stamp: Stamp, snapshot: Snapshot) {
        let round = snapshot.round;
        match (&snapshot.stage, snapshot.seat()) {
            (Stage::Shuffling(shuffle), Some(seat)) => {
                let seed = self.secret.derive("seed", &round.to_le_bytes());
                let pledge = fair::pledge(&seed);
                if !shuffle.closed && round > self.pledged {
                    self.pledged = round;
                    self.request(Request::Pledge(round, pledge));
                } else if shuffle.closed && round > self.revealed && shuffle.pledges[seat] == Some(pledge) {
                    self.revealed = round;
                    self.audit.pin(round, seat, snapshot.settings.rules.fitted(), shuffle.pledges);
                    self.request(Request::Reveal(round, seed));
                }
            }
            (Stage::Playing(view), Some(_)) => self.audit.see(round, view),
            _ => {}
        }
        (self.has, self.snapshot, self.transient.unsaved) = (stamp, Some(snapshot), true);
    }
}
