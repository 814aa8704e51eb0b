//! The room itself, as the host's phone runs it: who sits where, the order of the deal's entries, and the clock.
//! It holds no hidden card.

use serde::{Deserialize, Serialize};

use super::message::{Order, Out, Request, Standing};
use super::profile::Profile;
use super::score::{Contender, Score};
use super::sealed::{
    Act, Author, Entrant, Entry, HOST_SEAT, Move, Outcome, SealedDeal, Stage, Step, Terms, Ticket,
};
use super::snapshot::{Person, PersonId, Presence, Snapshot};
use super::{Millis, NEW_DAY};
use crate::core::doudizhu::Seat;

/// Three players and five watchers. As many more may knock.
pub const MAX_PEOPLE: usize = 8;
/// How long a deal that all passed stays in view, and how long the table takes to pass for someone.
const THROWN_IN: Millis = 1500;
const PASSING: Millis = 750;

#[derive(Serialize, Deserialize)]
pub(super) struct Room {
    /// As the host sees it.
    pub seen: Snapshot,
    /// The latest, which stays on the table when it has ended.
    pub deal: Option<SealedDeal>,
    /// Earlier ones that a player's phone has not read to the end.
    pub past: Vec<SealedDeal>,
    /// When a deal last moved on.
    played_at: Millis,
    #[serde(skip)]
    tickets: Vec<(PersonId, Ticket)>,
    /// The host has given [`Order::Start`].
    #[serde(skip)]
    starting: bool,
    /// When the turn began, or the deal ended.
    #[serde(skip)]
    since: Millis,
}

impl Room {
    pub fn new() -> Self {
        let seen = Snapshot { gathering: true, ..Snapshot::default() };
        Self {
            seen,
            deal: None,
            past: Vec::new(),
            played_at: 0,
            tickets: Vec::new(),
            starting: false,
            since: 0,
        }
    }

    pub fn snapshot(&self, you: PersonId) -> Snapshot {
        let mut snapshot = Snapshot { you, ..self.seen.clone() };
        snapshot.people.retain(|person| you == PersonId::HOST || person.presence != Presence::Knocking);
        snapshot
    }

    /// The deal on the table, until it ends.
    pub fn live_deal(&self) -> Option<&SealedDeal> {
        self.deal.as_ref().filter(|deal| deal.outcome().is_none())
    }

    fn edit(&mut self, id: PersonId, change: impl FnOnce(&mut Person)) {
        self.seen.people.iter_mut().find(|person| person.id == id).map(change);
    }

    /// Lets someone in, or has them wait for the host's yes unless they are `known`.
    pub fn knock(&mut self, id: PersonId, profile: Profile, known: bool) -> Result<(), Out> {
        let presence = if self.seen.vetting && !known { Presence::Knocking } else { Presence::Here };
        if self.seen.locked {
            return Err(Out::Locked);
        } else if presence == Presence::Here {
            self.make_room()?;
        } else if self.seen.people.iter().filter(|person| person.presence == presence).count() == MAX_PEOPLE {
            return Err(Out::Full);
        }
        self.seen.people.retain(|person| person.id != id);
        let place = self.seen.people.iter().take_while(|person| person.id.0 < id.0).count();
        let (watching, ready, autopilot, calls_off) = Default::default();
        let person = Person { id, profile, presence, seat: None, watching, ready, autopilot, calls_off };
        self.seen.people.insert(place, person);
        Ok(())
    }

    /// In a full room, a watcher who is away makes way.
    fn make_room(&mut self) -> Result<(), Out> {
        if self.seen.members().count() == MAX_PEOPLE {
            let plays = |id| self.live_deal().is_some_and(|deal| deal.terms().seat_of(id).is_some());
            let idle = self.seen.members().find(|it| !it.is_here() && it.seat.is_none() && !plays(it.id));
            self.dismiss(idle.ok_or(Out::Full)?.id);
        }
        Ok(())
    }

    pub fn dismiss(&mut self, id: PersonId) {
        self.set_ticket(id, None);
        self.edit(id, |person| (person.presence, person.seat) = (Presence::Gone, None));
    }

    fn set_ticket(&mut self, id: PersonId, ticket: Option<Ticket>) {
        self.tickets.retain(|&(holder, _)| holder != id);
        self.tickets.extend(ticket.map(|ticket| (id, ticket)));
        self.edit(id, |person| person.ready = ticket.is_some());
        self.starting &= id != PersonId::HOST || ticket.is_some();
    }

    /// Everyone has to say again that they are ready, as their phones do while it is so.
    pub fn forget_offers(&mut self) {
        self.tickets.clear();
        self.starting = false;
        self.seen.people.iter_mut().for_each(|person| person.ready = false);
    }

    /// Takes how a member stands. Who comes back in their turn has a whole turn's time.
    pub fn attend(&mut self, id: PersonId, Standing { elsewhere, autopilot, offer }: Standing, now: Millis) {
        let Some(person) = self.seen.person(id).filter(|person| person.is_member()) else { return };
        if elsewhere {
            self.set_ticket(id, None);
            return self.edit(id, |person| person.presence = Presence::Away);
        }
        let takes_over = !person.is_here() || person.autopilot && !autopilot;
        if takes_over && self.in_turn().is_some_and(|person| person.id == id) {
            self.since = now;
        }
        self.edit(id, |person| (person.presence, person.autopilot) = (Presence::Here, autopilot));
        let holds = offer.filter(|offer| {
            (offer.round, offer.settings) == (self.seen.round, self.seen.settings)
                && self.live_deal().is_none()
        });
        self.set_ticket(id, holds.map(|offer| offer.ticket));
    }

    /// A member's request. One that is out of place changes nothing.
    pub fn request(&mut self, id: PersonId, request: Request, now: Millis) {
        match request {
            Request::Sit(profile) => self.edit(id, |person| person.profile = profile),
            Request::Watch(whom, watching)
                if whom != PersonId::HOST && [whom, PersonId::HOST].contains(&id) =>
            {
                self.edit(whom, |person| person.watching = watching);
            }
            Request::CallOff(round) if round == self.seen.round => {
                self.edit(id, |person| person.calls_off = true)
            }
            Request::Order(order) if id == PersonId::HOST => self.obey(order, now),
            _ => {}
        }
    }

    fn obey(&mut self, order: Order, now: Millis) {
        let between_deals = self.live_deal().is_none();
        match order {
            Order::Configure(settings) if between_deals && settings != self.seen.settings => {
                self.seen.settings = settings;
                self.forget_offers();
            }
            Order::Start if between_deals => {
                self.starting = true;
                self.seen.people.iter_mut().filter(|person| !person.is_here()).for_each(|it| it.seat = None);
            }
            Order::EndMatch if between_deals => self.end_match(now),
            Order::Lock(locked) => self.seen.locked = locked,
            Order::Vet(vetting) => self.seen.vetting = vetting,
            Order::Admit(id) => {
                let knocks = self.seen.person(id).is_some_and(|person| person.presence == Presence::Knocking);
                if knocks && self.make_room().is_ok() {
                    self.edit(id, |person| person.presence = Presence::Here);
                }
            }
            Order::Remove(id) if id != PersonId::HOST => {
                self.seen.vetting = true;
                self.dismiss(id);
            }
            _ => {}
        }
    }

    pub fn end_match(&mut self, now: Millis) {
        self.call_off(now);
        self.seen.score.end();
        self.seen.gathering = true;
        self.forget_offers();
    }

    fn call_off(&mut self, now: Millis) {
        self.append(Entry::of_host(Act::CallOff), now);
    }

    /// Takes an entry from the phone of `id`, and says whether it entered the log.
    pub fn submit(&mut self, id: PersonId, entry: Entry, now: Millis) -> bool {
        let Some(deal) = self.live_deal() else { return false };
        let is_own = entry.act.signer().is_some_and(|seat| deal.terms().person(seat) == Some(id));
        (id == PersonId::HOST || is_own && !deal.entries().contains(&entry) && deal.is_signed(&entry))
            && self.append(entry, now)
    }

    fn append(&mut self, entry: Entry, now: Millis) -> bool {
        let Some(deal) = &mut self.deal else { return false };
        let before = (deal.stage(), deal.position());
        if deal.append(entry).is_err() {
            return false;
        }
        if (deal.stage(), deal.position()) != before {
            self.since = now;
        }
        self.played_at = now;
        if deal.table().is_some() && before.0 == Stage::Shuffling {
            self.seen.gathering = false;
        }
        if let Some(Outcome::Scored(record)) = deal.outcome()
            && let Some(settlement) = record.game().settlement()
        {
            self.seen.score.add(deal.terms(), settlement.scores());
        }
        true
    }

    /// The phone of `id` has the deal's terms, or is silent. If it has not joined in, its offer had lapsed.
    pub fn expect_coin(&mut self, id: PersonId, now: Millis) {
        let has_lapsed =
            |deal: &SealedDeal| deal.terms().seat_of(id).is_some_and(|it| !deal.has_told(it, Step::Coin));
        if self.live_deal().is_some_and(has_lapsed) {
            self.call_off(now);
        }
    }

    fn in_turn(&self) -> Option<&Person> {
        let deal = self.live_deal()?;
        let Stage::Turn(seat) = deal.stage() else { return None };
        self.seen.person(deal.terms().person(seat)?)
    }

    /// When the time runs out of the person in turn. Their own phone then plays for them, if it is there.
    pub fn deadline(&self) -> Option<Millis> {
        let person = self.in_turn().filter(|person| person.is_member() && !person.autopilot)?;
        let is_held_up = !person.is_here() && !self.seen.holding_up(self.live_deal()?).is_empty();
        (!is_held_up).then_some(self.since + 1000 * Millis::from(self.seen.settings.clock?))
    }

    /// Nobody loses time for the host's absence.
    pub fn restart_clock(&mut self, now: Millis) {
        self.since = now;
    }

    /// Does what is due. Nothing that guests said before `reached_at` is still stuck in the host's socket.
    pub fn advance(&mut self, now: Millis, reached_at: Millis, bot_ticket: impl Fn(u32, Seat) -> Ticket) {
        if !self.seen.gathering && now > self.played_at + NEW_DAY {
            self.end_match(now);
        }
        self.fill_seats();
        self.see_to_absence(now, reached_at);
        let thrown_in = self.deal.as_ref().is_some_and(|deal| deal.outcome() == Some(&Outcome::ThrownIn));
        if self.live_deal().is_none()
            && self.seen.at(HOST_SEAT).is_some()
            && self.seen.awaited().next().is_none()
            && (self.starting || !self.seen.needs_start(self.deal.as_ref()))
            && (!thrown_in || now >= self.since + THROWN_IN)
        {
            self.begin_deal(thrown_in, now, bot_ticket);
        }
        let Snapshot { people, score, .. } = &mut self.seen;
        let played = |id| self.deal.as_ref().is_some_and(|deal| deal.terms().seat_of(id).is_some());
        let scored = |id| score.lines.iter().any(|line| line.of(Contender::Person(id)).is_some());
        people.retain(|person| person.presence != Presence::Gone || played(person.id) || scored(person.id));
    }

    /// Before a match, someone who is away gives way to someone who is here.
    fn fill_seats(&mut self) {
        let seats = self.seen.settings.rules.seats();
        for person in &mut self.seen.people {
            person.seat.take_if(|seat| person.watching || !seats.has(*seat));
        }
        let is_next = |person: &&Person| person.is_here() && person.seat.is_none() && !person.watching;
        while let Some(next) = self.seen.people.iter().find(is_next).map(|person| person.id) {
            let gives_way = |&seat: &Seat| {
                self.seen.gathering && seat != HOST_SEAT && self.seen.at(seat).is_some_and(|it| !it.is_here())
            };
            let free = seats.all().find(|&seat| self.seen.at(seat).is_none());
            let Some(seat) = free.or_else(|| seats.all().find(gives_way)) else { return };
            for person in &mut self.seen.people {
                person.seat =
                    if person.id == next { Some(seat) } else { person.seat.filter(|&own| own != seat) };
            }
        }
    }

    /// Passes for someone who is absent, and calls the deal off if it cannot go on and all who are here would.
    fn see_to_absence(&mut self, now: Millis, reached_at: Millis) {
        let Some(deal) = self.live_deal() else { return };
        if !self.seen.holding_up(deal).is_empty() {
            let plays = |person: &&Person| person.is_here() && deal.terms().seat_of(person.id).is_some();
            let votes: Vec<_> =
                self.seen.people.iter().filter(plays).map(|person| person.calls_off).collect();
            if !votes.is_empty() && !votes.contains(&false) {
                self.call_off(now);
            }
            return;
        }
        let is_due = |pass: &Move| {
            let seat = pass.event.seat;
            let is_late = self.deadline().map_or(now >= self.since + PASSING, |end| reached_at >= end);
            self.seen.is_absent(deal, seat) && !deal.is_released(seat) && is_late
        };
        let pass = deal.pass().map(|event| Move { event, shown: None, author: Author::Host }).filter(is_due);
        if let Some((pass, id)) = pass.and_then(|pass| Some((pass, deal.terms().person(pass.event.seat)?))) {
            self.edit(id, |person| person.autopilot = true);
            self.append(Entry::of_host(Act::Move(pass)), now);
        }
        self.seen.people.iter_mut().for_each(|person| person.calls_off = false);
    }

    fn begin_deal(&mut self, thrown_in: bool, now: Millis, bot_ticket: impl Fn(u32, Seat) -> Ticket) {
        let (round, settings) = (self.seen.round + 1, self.seen.settings);
        let seats = settings.rules.seats();
        let last = self.deal.as_ref().map(SealedDeal::terms);
        let goes_on = !self.seen.gathering && last.is_some_and(|last| last.seats() == seats);
        if !goes_on || self.seen.score.is_over() {
            self.seen.score = Score { opening: round, length: settings.deals.max(1), lines: Vec::new() };
        }
        let entrant = |seat| {
            let person = self.seen.at(seat).map(|person| (person.id, person.profile.clone()));
            let offered =
                self.tickets.iter().find(|(holder, _)| person.as_ref().is_some_and(|it| it.0 == *holder));
            Entrant { person, ticket: offered.map_or_else(|| bot_ticket(round, seat), |&(_, ticket)| ticket) }
        };
        let terms = Terms {
            round,
            rules: settings.rules,
            redeals: last.filter(|_| thrown_in && goes_on).map_or(0, |last| last.redeals + 1),
            opening: self.seen.score.opening,
            number: self.seen.score.lines.len() as u8,
            deals: self.seen.score.length,
            level: settings.level,
            entrants: seats.all().map(entrant).collect(),
        };
        let deal = SealedDeal::new(terms).expect("every seat is taken, and a last chance is never thrown in");
        self.past.extend(self.deal.replace(deal));
        (self.seen.round, self.since, self.played_at) = (round, now, now);
        self.forget_offers();
        for person in &mut self.seen.people {
            (person.autopilot, person.calls_off) = (false, false);
        }
    }
}
