//! Whole evenings from a seed, and what must hold throughout them and at their end.

use std::collections::BTreeMap;

use rand::RngExt;

use super::{Evening, Visitor, Weather};
use crate::core::doudizhu::bot::Level;
use crate::core::doudizhu::room::{
    Contender, Intent, Millis, Order, Out, Outcome, PersonId, Request, SealedDeal, Settings,
};
use crate::core::doudizhu::{Bidding, Mode, Rules};
use crate::core::random::{self, Random};

const MINUTE: Millis = 60_000;

type Checked<T = ()> = Result<T, &'static str>;

fn ensure(holds: bool, otherwise: &'static str) -> Checked {
    holds.then_some(()).ok_or(otherwise)
}

fn random_evening(seed: u64, deals: u8, weather: Weather, rng: &mut Random) -> Evening {
    let rules = Rules {
        mode: Mode::ALL[random::below(rng, Mode::ALL.len())],
        bidding: if rng.random() { Bidding::Points } else { Bidding::Grab },
        doubling: rng.random(),
        super_doubling: rng.random(),
        open_hands: rng.random(),
        everyone_doubles: rng.random(),
        ..Rules::default()
    };
    let clock = rng.random_bool(0.8).then_some(30);
    let settings = Settings { rules, deals, clock, level: Level::Easy, ..Settings::default() };
    Evening::new(seed, settings, [1, 2, 2, 3][random::below(rng, 4)], weather)
}

/// Every deal as the host last had it, and who is who.
#[derive(Default)]
struct Chronicle {
    deals: BTreeMap<u32, SealedDeal>,
    ids: BTreeMap<usize, PersonId>,
}

impl Chronicle {
    /// Notes how things stand, and checks the score against who agreed to what.
    fn follow(&mut self, evening: &Evening) -> Checked {
        let rooms = evening.visitors.iter().map(|visitor| visitor.phone.snapshot());
        self.ids.extend(rooms.enumerate().filter_map(|(index, room)| Some((index, room?.you))));
        let room = &evening.visitors[0].phone.hub.as_ref().ok_or("the first visitor is no host")?.room;
        for deal in room.past.iter().chain(&room.deal) {
            let known = self.deals.get(&deal.terms().round);
            if known.is_none_or(|known| known.entries().len() != deal.entries().len()) {
                self.deals.insert(deal.terms().round, deal.clone());
            }
        }
        let mut scored =
            room.seen.score.lines.iter().flat_map(|line| line.points.iter().map(|it| (line.round, it.0)));
        let is_fair = |(round, contender)| match contender {
            Contender::Person(id) => self.visitor(evening, id).is_some_and(|it| it.agreed.contains(&round)),
            Contender::Bot(_) => true,
        };
        ensure(scored.all(is_fair), "someone was given a score for a deal that they had not agreed to")
    }

    fn visitor<'a>(&self, evening: &'a Evening, id: PersonId) -> Option<&'a Visitor> {
        self.ids.iter().find(|&(_, &own)| own == id).map(|(&index, _)| &evening.visitors[index])
    }

    fn run_until(
        &mut self,
        evening: &mut Evening,
        limit: Millis,
        done: impl Fn(&Evening) -> bool,
    ) -> Checked<bool> {
        let mut checked = Ok(());
        evening.run_until(limit, |evening| {
            checked = checked.and_then(|()| self.follow(evening));
            checked.is_err() || done(evening)
        });
        checked.map(|()| done(evening))
    }

    /// Cards were dealt only to those who had agreed, nobody was blamed, and each has just the deals that they played.
    fn check(&self, evening: &Evening) -> Checked {
        for (&index, &id) in &self.ids {
            let visitor = &evening.visitors[index];
            let mut played = Vec::new();
            for deal in self.deals.values().filter(|deal| deal.terms().seat_of(id).is_some()) {
                let agreed = visitor.agreed.contains(&deal.terms().round);
                ensure(
                    agreed || deal.table().is_none(),
                    "someone was dealt into a deal that they had not agreed to",
                )?;
                match deal.outcome() {
                    Some(Outcome::Scored(record)) => played.push(record),
                    Some(Outcome::Foul(..)) => return Err("an honest phone was named"),
                    _ => {}
                }
            }
            ensure(
                visitor.history.iter().map(|it| &it.record).eq(played),
                "a history is not the deals that were played",
            )?;
        }
        Ok(())
    }
}

/// Plays a match of `deals` among patient people, under rules and in company that follow from `seed`, and checks
/// that every phone ends with the host's records and score.
pub fn play_match(seed: u64, deals: u8, weather: Weather) -> Checked<Evening> {
    let mut evening = random_evening(seed, deals, weather, &mut random::seeded(!seed));
    let mut chronicle = Chronicle::default();
    let ended = |evening: &Evening| {
        let hosts = evening.visitors[0].phone.snapshot().filter(|room| room.round > 0 && !room.gathering);
        let is_alike = |visitor: &Visitor| {
            visitor.phone.snapshot().map(|room| &room.score) == hosts.map(|room| &room.score)
                && visitor.phone.deal().is_some_and(|deal| matches!(deal.outcome(), Some(Outcome::Scored(_))))
        };
        hosts.is_some_and(|room| room.score.is_over()) && evening.visitors.iter().all(is_alike)
    };
    ensure(evening.start(), "a guest was never let in")?;
    for _ in 0..120 * u32::from(deals) {
        if chronicle.run_until(&mut evening, MINUTE / 2, ended)? {
            return chronicle.check(&evening).map(|()| evening);
        }
        // A start can lapse, as when a phone reloads, and then the host gives it again.
        let host = &evening.visitors[0];
        if host.listens(evening.now) && host.phone.snapshot().is_some_and(|room| room.gathering) {
            evening.intend(0, Intent::Ready);
            evening.request(0, Request::Order(Order::Start));
        }
    }
    Err("the match did not end on every phone")
}

/// Plays two days of `minutes` among people who leave, return, sleep, review and are removed, until the host closes
/// the room. Nobody's cards may be played, and no score given to them, in a deal that they did not agree to, and
/// nobody may lose a deal that they finished.
pub fn play_evening(seed: u64, minutes: Millis, weather: Weather) -> Checked<Evening> {
    let mut evening =
        random_evening(seed, 3, Weather { whim: 0.0008, ..weather }, &mut random::seeded(!seed));
    let mut chronicle = Chronicle::default();
    for day in 0..2 {
        evening.visitors.iter_mut().for_each(|visitor| visitor.impatient = true);
        chronicle.run_until(&mut evening, minutes * MINUTE, |_| false)?;
        if day == 0 {
            evening.go_to_bed();
            evening.invite();
        }
    }
    evening.visitors[0].asleep_until = 0;
    evening.request(0, Request::Leave);
    evening.weather = Weather::CALM;
    chronicle.run_until(&mut evening, 6 * MINUTE, |_| false)?;
    ensure(
        evening.visitors.iter().all(|it| it.phone.out() == Some(Out::Closed)),
        "someone was not told of the closing",
    )?;
    chronicle.check(&evening).map(|()| evening)
}
