//! Who takes part in a match, and the result of a daily contest.

use std::rc::Rc;

use super::Contestant;
use crate::core::doudizhu::career::Day;
use crate::core::doudizhu::player::{History, PLAYER, Persona, Played, deal_id};
use crate::core::doudizhu::{BySeat, Seat};
use crate::ui::doudizhu::board::{Character, Place, words};

/// The player at `own`, and the bots of `cast`. A player with no name yet is 你.
pub fn contestants(
    persona: &Persona,
    cast: BySeat<Character>,
    own: Seat,
    words: words::Text,
) -> BySeat<Contestant> {
    let faces = persona.among(cast, own);
    let own_name = persona.name.as_ref().map_or(words.name(Place::Near), |name| name.as_str());
    BySeat::from_fn(|seat| Contestant {
        name: if seat == own { own_name.to_owned().into() } else { words.character(faces[seat]).into() },
        character: faces[seat],
    })
}

/// The first attempt at each of a day's deals, be it in the contest or in a friend's challenge.
#[derive(Clone, PartialEq)]
pub struct DailyResult(pub [Option<Rc<Played>>; Day::DEALS]);

impl DailyResult {
    pub fn of(history: &History, day: Day) -> Self {
        Self(day.games().map(|game| history.first_attempt(deal_id(game.record().deal(), PLAYER)).cloned()))
    }

    pub fn played(&self) -> usize {
        self.0.iter().flatten().count()
    }

    /// The share of the matchpoints, once every deal has been played and compared.
    pub fn percent(&self) -> Option<i64> {
        let points: Option<i32> = self.0.iter().map(|game| game.as_ref()?.facts.merit).sum();
        Some(Day::percent(points?.into()))
    }

    /// Whether every game so far was the player's own work, against the contest's own bots.
    pub fn is_clean(&self) -> bool {
        self.0.iter().flatten().all(|game| !game.facts.aided && game.facts.level == Some(Day::OPPONENTS))
    }

    /// The percent as it is shown, with a star unless the day is clean.
    pub fn headline(&self) -> Option<String> {
        Some(format!("{}%{}", self.percent()?, if self.is_clean() { "" } else { "*" }))
    }
}
