//! The room itself, as the host's phone runs it: who sits where, the shuffle, the turn clock, and the [`Table`].

use serde::{Deserialize, Serialize};

use super::Millis;
use super::fair::{self, Finished, Keys, Shuffle};
use super::message::{Order, Out, Request};
use super::snapshot::{Person, PersonId, Profile, Settings, Snapshot, Stage, characters};
use crate::core::doudizhu::career::Match;
use crate::core::doudizhu::table::{self, Occupant, Pending, Reply, Table, Terms, Venue};
use crate::core::doudizhu::{BySeat, Event, Game, Record, Seat};

/// Three players and five watchers.
pub const MAX_PEOPLE: usize = 8;
/// How long a shuffle waits for pledges, and then for seeds.
const SHUFFLE_PATIENCE: Millis = 10_000;
/// How many finished deals are held for a player who is away.
const MAX_OWED: usize = 24;

#[derive(Default, Serialize, Deserialize)]
pub(super) struct Room {
    settings: Settings,
    locked: bool,
    people: Vec<Person>,
    arrivals: u32,
    /// The round in which the match began, and its score.
    score: Option<(u32, Match)>,
    round: u32,
    shuffle: Option<Shuffle>,
    seeds: Keys,
    /// With `score` and `autopilot_events`, what is saved of the table.
    record: Option<Record>,
    autopilot_events: Vec<u16>,
    /// Finished deals that their players' phones have not confirmed, oldest first.
    owed: Vec<(PersonId, Finished)>,
    #[serde(skip)]
    table: Option<Table>,
    /// When the turn, or the step of the shuffle, began.
    #[serde(skip)]
    since: Millis,
    /// Whether anyone's snapshot may differ from when this was last cleared.
    #[serde(skip)]
    pub changed: bool,
}

impl Room {
    pub fn snapshot(&self, you: PersonId) -> Snapshot {
        let seat = self.person(you).and_then(|person| person.seat);
        let stage = match (&self.shuffle, self.game(), seat) {
            (Some(shuffle), ..) => Stage::Shuffling(shuffle.clone()),
            (_, Some(game), Some(seat)) => Stage::Playing(game.view(seat)),
            (_, Some(game), None) => Stage::Playing(game.watcher_view(Seat::default())),
            (_, None, _) => Stage::Waiting,
        };
        let &Self { settings, locked, round, .. } = self;
        let score = self.score.clone().map_or_else(|| Match::new(settings.deals), |(_, score)| score);
        Snapshot { you, people: self.people.clone(), settings, locked, score, round, stage }
    }

    pub fn person(&self, id: PersonId) -> Option<&Person> {
        self.people.iter().find(|person| person.id == id)
    }

    pub fn game(&self) -> Option<&Game> {
        self.table.as_ref().map(Table::game)
    }

    fn at(&self, seat: Seat) -> Option<&Person> {
        self.people.iter().find(|person| person.seat == Some(seat))
    }

    fn edit(&mut self, id: PersonId, change: impl FnOnce(&mut Person)) {
        if let Some(person) = self.people.iter_mut().find(|person| person.id == id) {
            change(person);
            self.changed = true;
        }
    }

    fn is_over(&self) -> bool {
        self.game().is_some_and(|game| game.settlement().is_some())
    }

    /// Lets someone in. In a full room, a watcher who is away makes way.
    pub fn admit(&mut self, profile: Profile) -> Result<PersonId, Out> {
        if self.locked {
            return Err(Out::Locked);
        } else if self.people.len() == MAX_PEOPLE {
            let idle = self.people.iter().find(|person| person.away && person.seat.is_none());
            self.dismiss(idle.ok_or(Out::Full)?.id);
        }
        let id = PersonId(self.arrivals);
        self.people.push(Person {
            id,
            profile,
            seat: None,
            away: false,
            ready: false,
            autopilot: false,
            blind: false,
        });
        self.arrivals += 1;
        self.changed = true;
        Ok(id)
    }

    /// A bot plays on in the seat.
    pub fn dismiss(&mut self, id: PersonId) {
        self.people.retain(|person| person.id != id);
        self.owed.retain(|&(to, _)| to != id);
        self.changed = true;
    }

    /// Who comes back takes over from 托管, with a whole turn's time.
    pub fn set_away(&mut self, id: PersonId, away: bool, now: Millis) {
        if self.person(id).is_some_and(|person| person.away != away) {
            self.edit(id, |person| person.away = away);
            if !away {
                self.set_autopilot(id, false, now);
            }
        }
    }

    fn set_autopilot(&mut self, id: PersonId, on: bool, now: Millis) {
        let in_turn = self.game().and_then(|game| self.at(game.turn()?));
        if in_turn.is_some_and(|person| person.id == id && person.autopilot && !on) {
            self.since = now;
        }
        self.edit(id, |person| person.autopilot = on);
    }

    /// The oldest finished deal that `id` lacks, given that it has those up to round `kept`.
    pub fn owed(&mut self, id: PersonId, kept: u32) -> Option<&Finished> {
        self.owed.retain(|(to, finished)| *to != id || finished.round > kept);
        self.owed.iter().find(|&&(to, _)| to == id).map(|(_, finished)| finished)
    }

    /// A request that is out of place changes nothing.
    pub fn request(&mut self, id: PersonId, request: Request, now: Millis) {
        let seat = self.person(id).and_then(|person| person.seat);
        match (request, seat) {
            (Request::Sit(profile), _) => self.edit(id, |person| person.profile = profile),
            (Request::Blind(blind), _) => self.edit(id, |person| person.blind = blind),
            (Request::Autopilot(on), Some(_)) => self.set_autopilot(id, on, now),
            (Request::Ready(round), Some(_)) if round == self.round && self.is_over() => {
                self.edit(id, |person| person.ready = true);
            }
            (Request::Act(position, action), Some(seat)) => {
                self.at_table(now, |table| _ = table.act(position, Event { seat, action }));
            }
            (Request::Pledge(round, pledge), Some(seat)) if round == self.round => {
                if let Some(Shuffle { pledges, closed: false }) = &mut self.shuffle {
                    pledges[seat].get_or_insert(pledge);
                }
            }
            (Request::Reveal(round, seed), Some(seat)) if round == self.round => {
                if let Some(Shuffle { pledges, closed: true }) = &self.shuffle
                    && pledges[seat] == Some(fair::pledge(&seed))
                {
                    self.seeds[seat] = Some(seed);
                }
            }
            (Request::Order(order), _) if id == PersonId::HOST => self.obey(order, now),
            _ => {}
        }
    }

    fn obey(&mut self, order: Order, now: Millis) {
        let waiting = self.round == 0;
        let held_up = self
            .people
            .iter()
            .any(|person| person.is_awaited(self.settings) && !person.away && person.id != PersonId::HOST);
        match order {
            Order::Configure(settings) if waiting || self.is_over() => self.settings = settings,
            Order::Start if waiting || self.is_over() && !held_up => self.begin_shuffle(now),
            Order::Lock(locked) => self.locked = locked,
            Order::Remove(id) if id != PersonId::HOST => self.dismiss(id),
            _ => return,
        }
        self.changed = true;
    }

    /// Whoever sits where the next deal has no seat watches it.
    fn fill_seats(&mut self) {
        let seats = self.settings.rules.seats();
        for person in &mut self.people {
            self.changed |= person.seat.take_if(|seat| !seats.has(*seat)).is_some();
        }
        for seat in seats.all() {
            if self.at(seat).is_none()
                && let Some(next) = self.people.iter().find(|person| person.seat.is_none() && !person.away)
            {
                self.edit(next.id, |person| person.seat = Some(seat));
            }
        }
    }

    fn begin_shuffle(&mut self, now: Millis) {
        self.fill_seats();
        for person in &mut self.people {
            (person.ready, person.autopilot) = (false, false);
        }
        self.round += 1;
        let other_table = self.game().is_some_and(|game| game.seats() != self.settings.rules.seats());
        if other_table || self.score.as_ref().is_none_or(|(_, score)| score.is_over()) {
            self.score = Some((self.round, Match::new(self.settings.deals)));
        }
        self.seeds = Keys::default();
        self.record = None;
        self.table = None;
        self.set_shuffle(Some(Shuffle::default()), now);
    }

    fn set_shuffle(&mut self, shuffle: Option<Shuffle>, now: Millis) {
        self.shuffle = shuffle;
        self.since = now;
        self.changed = true;
    }

    fn advance_shuffle(&mut self, Shuffle { pledges, closed }: Shuffle, now: Millis) {
        let late = now >= self.since + SHUFFLE_PATIENCE;
        let pledged = |seat| pledges[seat].is_some() || self.at(seat).is_none_or(|person| person.away);
        if !closed && (late || Seat::ALL.into_iter().all(pledged)) {
            self.set_shuffle(Some(Shuffle { pledges, closed: true }), now);
        } else if closed && pledges.map(|key| key.is_some()) == self.seeds.map(|key| key.is_some()) {
            self.deal(now);
        } else if late {
            self.begin_shuffle(now);
        }
    }

    /// Blind 明牌 is part of the game before any view of it exists.
    fn deal(&mut self, now: Millis) {
        let rules = self.settings.rules;
        let game = Game::new(rules, fair::deal(&self.seeds, rules.mode, 0));
        let asked = |person: &mut Person| person.seat.filter(|_| std::mem::take(&mut person.blind));
        let game = table::show_blind(game, self.people.iter_mut().filter_map(asked));
        self.table = self.table_for(game, Vec::new());
        self.set_shuffle(None, now);
    }

    pub fn restore_table(&mut self) {
        self.table = self
            .record
            .as_ref()
            .and_then(|record| self.table_for(record.game(), self.autopilot_events.clone()));
    }

    fn table_for(&self, game: Game, autopilot_events: Vec<u16>) -> Option<Table> {
        let (_, score) = self.score.clone()?;
        let terms = Terms {
            venue: Venue::Room,
            level: self.settings.level,
            occupants: self.occupants(),
            round: self.round,
            score,
        };
        Some(Table::new(terms, game, autopilot_events))
    }

    fn occupants(&self) -> BySeat<Occupant> {
        let characters = characters(&self.people);
        BySeat::from_fn(|seat| match self.at(seat) {
            Some(person) if person.autopilot => Occupant::Autopilot,
            Some(_) => Occupant::Person,
            None => Occupant::Bot(characters[seat]),
        })
    }

    pub fn pending(&self) -> Option<Pending> {
        self.table.as_ref().map(Table::pending)
    }

    pub fn reply(&mut self, reply: Reply, now: Millis) {
        self.at_table(now, |table| table.reply(reply));
    }

    /// Tells the table who sits at it now, makes `change`, and takes note of what came of it.
    fn at_table(&mut self, now: Millis, change: impl FnOnce(&mut Table)) {
        let occupants = self.occupants();
        let (Some(table), Some((_, score))) = (&mut self.table, &mut self.score) else { return };
        let position = table.position();
        Seat::ALL.into_iter().for_each(|seat| table.set_occupant(seat, occupants[seat]));
        change(table);
        table.redeal_if_due(|passed| fair::deal(&self.seeds, passed.mode(), passed.redeals() + 1));
        if table.position() != position {
            self.since = now;
        }
        if self.record.as_ref() != Some(table.game().record()) {
            self.record = Some(table.game().record().clone());
            self.autopilot_events = table.autopilot_events().to_vec();
            *score = table.terms().score.clone();
            self.changed = true;
            if self.is_over() {
                self.owe_finished_deal();
            }
        }
    }

    fn owe_finished_deal(&mut self) {
        let names = BySeat::from_fn(|seat| self.at(seat).map(|person| person.profile.name.clone()));
        let (Some(record), Some((opening, score))) = (&self.record, &self.score) else { return };
        for person in &mut self.people {
            let Some(seat) = person.seat else { continue };
            let own = |&index: &u16| record.events()[usize::from(index)].seat == seat;
            let finished = Finished {
                round: self.round,
                opening: *opening,
                number: score.deals().len() as u8,
                deals: score.length(),
                record: record.clone(),
                seat,
                names: names.clone(),
                level: record
                    .rules()
                    .seats()
                    .all()
                    .any(|seat| names[seat].is_none())
                    .then_some(self.settings.level),
                autopilot_events: self.autopilot_events.iter().copied().filter(own).collect(),
                seeds: self.seeds,
            };
            self.owed.push((person.id, finished));
            person.autopilot = false;
        }
        self.owed.drain(..self.owed.len().saturating_sub(Seat::ALL.len() * MAX_OWED));
    }

    /// The person whom the clock runs for, and what is left of it.
    pub fn clock(&self, now: Millis) -> Option<(PersonId, Millis)> {
        let person = self.at(self.game()?.turn()?).filter(|person| !person.autopilot)?;
        let end = self.since + 1000 * Millis::from(self.settings.clock?);
        Some((person.id, end.saturating_sub(now)))
    }

    /// Nobody loses time for the host's absence.
    pub fn restart_clock(&mut self, now: Millis) {
        self.since = now;
    }

    /// Does what is due.
    pub fn advance(&mut self, now: Millis) {
        if self.round == 0 {
            self.fill_seats();
        } else if let Some(shuffle) = self.shuffle.clone() {
            self.advance_shuffle(shuffle, now);
        } else if let Some((id, 0)) = self.clock(now) {
            self.edit(id, |person| person.autopilot = true);
        } else if self.is_over() && self.people.iter().all(|person| !person.is_awaited(self.settings)) {
            self.begin_shuffle(now);
        }
        self.at_table(now, |_| ());
    }
}
