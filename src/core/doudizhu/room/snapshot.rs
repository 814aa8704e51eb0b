//! A room as one person in it sees it.

use serde::{Deserialize, Serialize};

use super::fair::Shuffle;
use crate::core::doudizhu::bot::Level;
use crate::core::doudizhu::career::Match;
use crate::core::doudizhu::table::{Character, Position};
use crate::core::doudizhu::{BySeat, Rules, Seat, Seats, View};

/// One line of at most [`Name::MAX_CHARS`] characters, of which some can be seen.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Name(String);

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum NameError {
    #[error("a name may not be empty")]
    Empty,
    #[error("a name has at most 12 characters")]
    TooLong,
}

impl Name {
    pub const MAX_CHARS: usize = 12;

    /// Drops stray spaces, and the marks that are invisible or would turn the text around it.
    pub fn new(typed: &str) -> Result<Self, NameError> {
        let hidden = |c: char| {
            c.is_control() && !c.is_whitespace()
                || matches!(c, '\u{61c}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{feff}')
                || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{206f}')
        };
        let name = typed.replace(hidden, "").split_whitespace().collect::<Vec<_>>().join(" ");
        match name.chars().count() {
            0 => Err(NameError::Empty),
            1..=Self::MAX_CHARS => Ok(Self(name)),
            _ => Err(NameError::TooLong),
        }
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl From<Name> for String {
    fn from(name: Name) -> Self {
        name.0
    }
}

impl TryFrom<String> for Name {
    type Error = NameError;
    fn try_from(text: String) -> Result<Self, NameError> {
        Self::new(&text)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Profile {
    pub name: Name,
    /// An index into [`Character::ALL`]. Any other number leaves the choice to the room.
    pub face: u8,
}

impl Profile {
    pub fn character(&self) -> Option<Character> {
        Character::ALL.get(usize::from(self.face)).copied()
    }
}

/// Each seat's character, alike on every phone. Bots, and people who chose no face, get those that are free.
pub fn characters(people: &[Person]) -> BySeat<Character> {
    let at = |seat| people.iter().find(|person| person.seat == Some(seat));
    let mut chosen = BySeat::from_fn(|seat| at(seat)?.profile.character());
    for seat in Seat::ALL {
        let free = Character::ALL.into_iter().find(|&character| !chosen.0.contains(&Some(character)));
        chosen[seat] = chosen[seat].or(free);
    }
    chosen.map(|character| character.unwrap_or(Character::Tiger))
}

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

/// Counts people as they arrive.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct PersonId(pub(super) u32);

impl PersonId {
    pub const HOST: Self = Self(0);
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Person {
    pub id: PersonId,
    pub profile: Profile,
    /// A watcher has none.
    pub seat: Option<Seat>,
    pub away: bool,
    /// Has asked for 再来一局.
    pub ready: bool,
    /// 托管.
    pub autopilot: bool,
    /// Has asked for 明牌 before the next deal.
    pub blind: bool,
}

impl Person {
    /// Whether they have a seat at a next deal under `settings`, and have not yet asked for it.
    pub(super) fn is_awaited(&self, settings: Settings) -> bool {
        self.seat.is_some_and(|seat| settings.rules.seats().has(seat)) && !self.ready
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Stage {
    /// Before the first deal.
    Waiting,
    Shuffling(Shuffle),
    /// A deal, which stays on the table when it is over.
    Playing(View),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Snapshot {
    pub you: PersonId,
    pub people: Vec<Person>,
    pub settings: Settings,
    pub locked: bool,
    pub score: Match,
    /// Counts the room's shuffles.
    pub round: u32,
    pub stage: Stage,
}

impl Snapshot {
    pub fn person(&self, id: PersonId) -> Option<&Person> {
        self.people.iter().find(|person| person.id == id)
    }

    /// Who sits at `seat`, unless a bot does.
    pub fn at(&self, seat: Seat) -> Option<&Person> {
        self.people.iter().find(|person| person.seat == Some(seat))
    }

    pub fn own(&self) -> Option<&Person> {
        self.person(self.you)
    }

    pub fn seat(&self) -> Option<Seat> {
        self.own()?.seat
    }

    pub fn is_host(&self) -> bool {
        self.you == PersonId::HOST
    }

    pub fn view(&self) -> Option<&View> {
        if let Stage::Playing(view) = &self.stage { Some(view) } else { None }
    }

    pub fn position(&self) -> Option<Position> {
        self.view().map(|view| Position::new(self.round, view.redeals(), view.events()))
    }

    /// Those of the deal on the table, or else of the next one.
    pub fn seats(&self) -> Seats {
        self.view().map_or(self.settings.rules, |view| view.rules()).seats()
    }

    pub fn is_between_deals(&self) -> bool {
        self.stage == Stage::Waiting || self.view().is_some_and(|view| view.settlement().is_some())
    }

    /// Whether a watcher gets a bot's seat at the next deal.
    pub fn is_next(&self, id: PersonId) -> bool {
        let free = self.settings.rules.seats().all().filter(|&seat| self.at(seat).is_none()).count();
        let queue = self.people.iter().filter(|person| person.seat.is_none() && !person.away);
        queue.take(free).any(|person| person.id == id)
    }

    /// The players who have not yet asked for the next deal.
    pub fn awaited(&self) -> impl Iterator<Item = &Person> {
        self.people.iter().filter(|person| person.is_awaited(self.settings))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_is_one_short_visible_line() {
        let read = |typed| Name::new(typed).map(String::from);
        assert_eq!(read("\u{3000}小\u{202e}明\r\n <b>\0"), Ok("小明 <b>".into()));
        assert_eq!(read(" \u{200b} "), Err(NameError::Empty));
        assert_eq!(read("一二三四五六七八九十一二").map(|name| name.len()), Ok(36));
        assert_eq!(read("一二三四五六七八九十一二三"), Err(NameError::TooLong));
    }
}
