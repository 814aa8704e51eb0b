//! An evening in a room, with phones that sleep and reload and brokers that misbehave, all from one seed.

use std::collections::BTreeMap;

use rand::RngExt;

use super::{
    Finished, Frame, Millis, Name, Notice, Order, Phone, Profile, Request, Settings, Stage, Verdict, message,
};
use crate::core::doudizhu::bot::{Bot, Level};
use crate::core::doudizhu::table::{Pending, Reply};
use crate::core::doudizhu::{Bidding, Mode, Record, Rules};
use crate::core::random::{self, Random};

const TICK: Millis = 250;
/// MQTT's and WebSocket's bytes around a frame, besides its topic.
const WRAPPING: usize = 12;

/// How badly things go.
#[derive(Clone, Copy)]
pub struct Weather {
    pub brokers: usize,
    /// The chance that a broker loses a message.
    pub loss: f64,
    /// The chance that a broker sends a message again, up to a minute later.
    pub echo: f64,
    pub max_delay: Millis,
    /// The chance in each tick that a phone reloads, sleeps or loses its network.
    pub mishap: f64,
}

impl Weather {
    pub const CALM: Self = Self { brokers: 1, loss: 0.0, echo: 0.0, max_delay: 0, mishap: 0.0 };
    pub const STORM: Self = Self { brokers: 2, loss: 0.4, echo: 0.1, max_delay: 1500, mishap: 0.002 };
}

pub struct Visitor {
    pub phone: Phone,
    topics: Vec<String>,
    saved: Vec<u8>,
    pub asleep_until: Millis,
    pub offline_until: Millis,
    /// Whether its person takes turns and asks for the next deal.
    pub plays: bool,
    pub history: Vec<(Finished, Option<Verdict>)>,
    /// Sent and received.
    pub bytes: usize,
}

/// The first visitor is the host.
pub struct Evening {
    pub visitors: Vec<Visitor>,
    pub now: Millis,
    pub weather: Weather,
    /// Every frame that was sent.
    pub wire: Vec<Frame>,
    /// Indices into `wire`, by the time that they arrive.
    in_flight: BTreeMap<Millis, Vec<usize>>,
    rng: Random,
}

pub fn profile(index: usize) -> Profile {
    Profile { name: Name::new(&format!("朋友{index}")).expect("it is short"), face: index as u8 }
}

impl Evening {
    pub fn new(seed: u64, settings: Settings, guests: usize, weather: Weather) -> Self {
        let mut evening = Self {
            visitors: Vec::new(),
            now: 0,
            weather,
            wire: Vec::new(),
            in_flight: BTreeMap::new(),
            rng: random::seeded(seed),
        };
        let host = Phone::host(evening.rng.random(), profile(0), settings, 0);
        evening.add(host);
        (0..guests).for_each(|_| evening.invite());
        evening
    }

    pub fn invite(&mut self) {
        let invitation = self.visitors[0].phone.invitation();
        let guest = Phone::guest(self.rng.random(), invitation, profile(self.visitors.len()));
        self.add(guest.expect("the invitation is the host's own"));
    }

    fn add(&mut self, phone: Phone) {
        let (topics, saved) = (phone.topics(), phone.save());
        let kept = (0..self.wire.len()).filter(|&index| self.wire[index].retain);
        self.in_flight.entry(self.now).or_default().extend(kept);
        self.visitors.push(Visitor {
            phone,
            topics,
            saved,
            asleep_until: 0,
            offline_until: 0,
            plays: true,
            history: Vec::new(),
            bytes: 0,
        });
    }

    pub fn request(&mut self, index: usize, request: Request) {
        self.visitors[index].phone.request(request, self.now);
        self.flush(index);
    }

    pub fn reload(&mut self, index: usize) {
        let visitor = &mut self.visitors[index];
        visitor.phone = Phone::restore(&visitor.saved).expect("a phone reads its own save");
    }

    /// Has a guest's changed page send `text` in place of a message, or the host's to that guest.
    pub fn forge(&mut self, guest: usize, from_host: bool, text: &[u8]) {
        let connection = &self.visitors[guest].phone.guest;
        let (to, bytes) = if from_host {
            (guest, connection.pair.down.seal(text))
        } else {
            (0, connection.frame(text).bytes)
        };
        self.visitors[to].phone.receive(&bytes, self.now);
        self.flush(to);
    }

    /// What a guest's changed page could say: `requests`, as the next ones on its connection.
    pub fn forge_requests(&mut self, guest: usize, answered: u32, requests: Vec<Request>) {
        let stamp = self.visitors[guest].phone.guest.stamp.next();
        let up = message::Up { stamp, has: stamp, kept: 0, answered, requests };
        self.forge(guest, false, &message::write(&up));
    }

    /// Runs until `done`, and says whether that was within `limit`.
    pub fn run_until(&mut self, limit: Millis, done: impl Fn(&Self) -> bool) -> bool {
        let end = self.now + limit;
        while !done(self) && self.now < end {
            self.tick();
        }
        done(self)
    }

    pub fn run(&mut self, time: Millis) {
        self.run_until(time, |_| false);
    }

    fn tick(&mut self) {
        self.now += TICK;
        for index in 0..self.visitors.len() {
            if self.rng.random_bool(self.weather.mishap) {
                let longest = if self.rng.random_bool(0.1) { 180_000 } else { 15_000 };
                let until = self.now + self.rng.random_range(0..longest);
                match random::below(&mut self.rng, 3) {
                    0 => self.reload(index),
                    1 => self.visitors[index].asleep_until = until,
                    _ => self.visitors[index].offline_until = until,
                }
            }
            let visitor = &mut self.visitors[index];
            if self.now >= visitor.asleep_until {
                visitor.phone.tick(self.now >= visitor.offline_until, self.now);
                self.play(index);
                self.flush(index);
            }
        }
        while let Some(due) = self.in_flight.first_entry().filter(|due| *due.key() <= self.now) {
            due.remove().into_iter().for_each(|sent| self.deliver(sent));
        }
    }

    fn deliver(&mut self, sent: usize) {
        for index in 0..self.visitors.len() {
            let (visitor, frame) = (&mut self.visitors[index], &self.wire[sent]);
            let listens = self.now >= visitor.asleep_until.max(visitor.offline_until);
            if listens && visitor.topics.contains(&frame.topic) {
                visitor.bytes += WRAPPING + frame.topic.len() + frame.bytes.len();
                visitor.phone.receive(&frame.bytes, self.now);
                self.flush(index);
            }
        }
    }

    /// People take three seconds over a turn on average, and bots one.
    fn play(&mut self, index: usize) {
        let Visitor { phone, plays, .. } = &mut self.visitors[index];
        if self.rng.random_ratio(1, 4)
            && let Some(Pending { pause, bot_turn }) = phone.pending()
        {
            let chosen = bot_turn
                .map(|turn| Reply::BotChose(turn.position, Bot::Easy.choose(&turn.view, self.rng.random())));
            for reply in chosen.into_iter().chain(pause.map(Reply::PauseOver)) {
                phone.reply(reply, self.now);
            }
        }
        let attends = *plays && phone.unanswered().is_empty() && self.rng.random_ratio(1, 12);
        let Some(snapshot) = phone.snapshot().filter(|_| attends) else { return };
        let request = match (snapshot.own(), snapshot.view().zip(snapshot.position())) {
            (Some(own), _) if own.autopilot => Request::Autopilot(false),
            (_, Some((view, position))) if view.is_own_turn() && snapshot.seat().is_some() => {
                Request::Act(position, Bot::Easy.choose(view, self.rng.random()).action)
            }
            (Some(own), Some(_))
                if snapshot.is_between_deals() && !own.ready && !snapshot.score.is_over() =>
            {
                if self.rng.random_ratio(1, 8) {
                    Request::Blind(true)
                } else {
                    Request::Ready(snapshot.round)
                }
            }
            _ => return,
        };
        phone.request(request, self.now);
    }

    fn flush(&mut self, index: usize) {
        let visitor = &mut self.visitors[index];
        for notice in visitor.phone.take_notices() {
            if let Notice::Finished(finished) = notice {
                visitor
                    .history
                    .push((*finished, visitor.phone.guest.checked.as_ref().map(|&(found, _)| found)));
            }
        }
        if visitor.phone.take_unsaved() {
            visitor.saved = visitor.phone.save();
        }
        let Weather { brokers, loss, echo, max_delay, .. } = self.weather;
        for frame in visitor.phone.take_frames().into_iter().filter(|_| self.now >= visitor.offline_until) {
            visitor.bytes += brokers * (WRAPPING + frame.topic.len() + frame.bytes.len());
            for (chance, delay) in [(1.0 - loss, max_delay), (echo, 60_000)].repeat(brokers) {
                if self.rng.random_bool(chance) {
                    let arrival = self.now + self.rng.random_range(0..=delay);
                    self.in_flight.entry(arrival).or_default().push(self.wire.len());
                }
            }
            self.wire.push(frame);
        }
    }

    /// Waits for everyone to be let in, and deals.
    pub fn start(&mut self) -> bool {
        let all_in = |evening: &Self| {
            let snapshot = evening.visitors[0].phone.snapshot();
            snapshot.is_some_and(|snapshot| {
                snapshot.people.iter().filter(|person| !person.away).count() == evening.visitors.len()
            })
        };
        let gathered = self.run_until(3_600_000, all_in);
        self.request(0, Request::Order(Order::Start));
        gathered
    }
}

/// Plays a match of `deals` under rules and with company that follow from `seed`, and checks that every phone
/// ends with the host's records and score, and finds no deal unfair.
pub fn play_match(seed: u64, deals: u8, weather: Weather) -> Result<Evening, &'static str> {
    let mut rng = random::seeded(!seed);
    let rules = Rules {
        mode: Mode::ALL[random::below(&mut rng, Mode::ALL.len())],
        bidding: if rng.random() { Bidding::Points } else { Bidding::Grab },
        doubling: rng.random(),
        super_doubling: rng.random(),
        open_hands: rng.random(),
        everyone_doubles: rng.random(),
        ..Rules::default()
    };
    let clock = rng.random_bool(0.8).then_some(30);
    let settings = Settings { rules, deals, clock, level: Level::Easy, ..Settings::default() };
    let mut evening = Evening::new(seed, settings, [1, 2, 2, 3][random::below(&mut rng, 4)], weather);
    evening.start().then_some(()).ok_or("a guest was never let in")?;

    let ended = |visitor: &Visitor| {
        visitor.phone.snapshot().is_some_and(|snapshot| {
            snapshot.score.is_over()
                && (snapshot.seat().is_none() || visitor.history.len() == usize::from(deals))
        })
    };
    let limit = 3_600_000 * Millis::from(deals);
    let all_ended = evening.run_until(limit, |evening| evening.visitors.iter().all(ended));
    all_ended.then_some(()).ok_or("the match did not end on every phone")?;

    let records = |visitor: &Visitor| -> Vec<Record> {
        visitor.history.iter().map(|(finished, _)| finished.record.clone()).collect()
    };
    let hosts = records(&evening.visitors[0]);
    let games: Vec<_> = hosts.iter().map(Record::game).collect();
    let scores: Vec<_> = games.iter().filter_map(|game| Some(game.settlement()?.scores())).collect();
    for visitor in &evening.visitors {
        let snapshot = visitor.phone.snapshot().ok_or("a phone is out of the room")?;
        let last = games.last().map(|game| Stage::Playing(game.view(snapshot.seat().unwrap_or_default())));
        if snapshot.seat().is_some() && records(visitor) != hosts {
            return Err("the records differ");
        } else if snapshot.score.deals() != scores || last.as_ref() != Some(&snapshot.stage) {
            return Err("the tables differ");
        } else if visitor.history.iter().any(|&(_, verdict)| verdict == Some(Verdict::Unfair)) {
            return Err("an honest deal was found unfair");
        }
    }
    Ok(evening)
}
