//! A room as one person in it sees it, apart from the deal on its table.

use serde::{Deserialize, Serialize};

use super::profile::Profile;
use super::score::Score;
use super::sealed::{SealedDeal, Stage};
use crate::core::doudizhu::bot::Level;
use crate::core::doudizhu::{Rules, Seat};

/// What the host chooses.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Settings {
    pub rules: Rules,
    /// The length of the match.
    pub deals: u8,
    /// Seconds for a turn.
    pub clock: Option<u8>,
    /// Of the bots in empty seats.
    pub level: Level,
    /// Whether 提示 may ask the network.
    pub hints: bool,
    /// 记牌器.
    pub counter: bool,
}

impl Default for Settings {
    fn default() -> Self {
        let (rules, level) = (Rules::default(), Level::Normal);
        Self { rules, deals: 6, clock: Some(30), level, hints: false, counter: true }
    }
}

/// Counts phones as they first knock. A person keeps theirs when they leave and come back.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct PersonId(pub(super) u32);

impl PersonId {
    pub const HOST: Self = Self(0);
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Presence {
    /// Waits for the host's yes. Only the host is told.
    Knocking,
    Here,
    /// Silent, or on another page.
    Away,
    /// Has left or was removed, and is listed for their score.
    Gone,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Person {
    pub id: PersonId,
    pub profile: Profile,
    pub presence: Presence,
    /// At the next deal. The deal on the table names its own players.
    pub seat: Option<Seat>,
    /// Wants no seat.
    pub watching: bool,
    /// Has agreed to the next deal.
    pub ready: bool,
    /// 托管. For someone who is away, their clock has run out, and the table passes for them without waiting.
    pub autopilot: bool,
    /// Would call off the deal that someone's absence holds up.
    pub calls_off: bool,
}

impl Person {
    pub fn is_here(&self) -> bool {
        self.presence == Presence::Here
    }

    pub fn is_member(&self) -> bool {
        matches!(self.presence, Presence::Here | Presence::Away)
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Snapshot {
    pub you: PersonId,
    /// In the order in which they came.
    pub people: Vec<Person>,
    pub settings: Settings,
    pub locked: bool,
    /// Newcomers wait for the host's yes.
    pub vetting: bool,
    pub score: Score,
    /// That of the latest deal, or 0 before the first.
    pub round: u32,
    /// No match is under way. Whoever is here agrees to play when the host starts one.
    pub gathering: bool,
}

impl Snapshot {
    pub fn person(&self, id: PersonId) -> Option<&Person> {
        self.people.iter().find(|person| person.id == id)
    }

    pub fn members(&self) -> impl Iterator<Item = &Person> {
        self.people.iter().filter(|person| person.is_member())
    }

    /// Who has `seat` at the next deal, unless it is left to a bot.
    pub fn at(&self, seat: Seat) -> Option<&Person> {
        self.people.iter().find(|person| person.seat == Some(seat))
    }

    pub fn own(&self) -> Option<&Person> {
        self.person(self.you)
    }

    pub fn is_host(&self) -> bool {
        self.you == PersonId::HOST
    }

    /// The players of the next deal who have not yet agreed to it.
    pub fn awaited(&self) -> impl Iterator<Item = &Person> {
        self.people.iter().filter(|person| person.seat.is_some() && !person.ready)
    }

    /// How many people are here and would play.
    pub fn willing(&self) -> usize {
        self.people.iter().filter(|person| person.is_here() && !person.watching).count()
    }

    /// Whether the next deal needs the host's word besides everyone's 再来一局: it opens a match, or has a new bot.
    pub fn needs_start(&self, last: Option<&SealedDeal>) -> bool {
        let bots = self.settings.rules.seats().all().filter(|&seat| self.at(seat).is_none()).count();
        self.gathering || last.is_none_or(|last| bots > last.terms().bots())
    }

    /// Whether `seat` is a person's in `deal`, and they are not here.
    pub fn is_absent(&self, deal: &SealedDeal, seat: Seat) -> bool {
        deal.terms().person(seat).is_some_and(|id| !self.person(id).is_some_and(Person::is_here))
    }

    /// Whether the table, in time, moves for the absent `seat`. Without a clock, it waits for all who may return.
    pub fn stands_in(&self, deal: &SealedDeal, seat: Seat) -> bool {
        let may_return =
            deal.terms().person(seat).and_then(|id| self.person(id)).is_some_and(Person::is_member);
        deal.stage() == Stage::Turn(seat)
            && (deal.is_released(seat)
                || deal.pass().is_some() && (self.settings.clock.is_some() || !may_return))
    }

    /// The absent seats without which `deal` cannot go on.
    pub fn holding_up(&self, deal: &SealedDeal) -> Vec<Seat> {
        let awaited: Vec<_> = deal.terms().seats().all().filter(|&seat| deal.awaits(seat)).collect();
        let is_stuck = awaited.iter().all(|&seat| self.is_absent(deal, seat) && !self.stands_in(deal, seat));
        if is_stuck { awaited } else { Vec::new() }
    }
}
