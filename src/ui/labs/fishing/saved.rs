//! The game that a reload resumes.

use std::rc::Rc;

use serde::{Deserialize, Deserializer, Serialize};

use super::MAX_PLAYS;
use crate::core::fishing::{Deal, Ending, Outcome, Rules, read_hands};
use crate::platform::storage::{self, Document};

/// Who turns 小哈's cards.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Opponent {
    Computer,
    Person,
}

/// A deal and a number of plays, which between them fix every card's place.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Stored", into = "Stored")]
pub struct SavedGame {
    pub(super) deal: Rc<Deal>,
    pub(super) opponent: Opponent,
    pub(super) plays: u32,
}

impl SavedGame {
    /// Whether it has been begun, and is not over.
    pub(super) fn is_unfinished(&self) -> bool {
        self.plays > 0 && !self.is_over()
    }

    pub(super) fn is_over(&self) -> bool {
        self.plays >= MAX_PLAYS
            || self.plays > 0 && Ending::of(&self.deal, self.plays).outcome != Outcome::Undecided
    }
}

impl Document for SavedGame {
    const NAME: &'static str = "fishing";
    const VERSION: u32 = 2;

    fn clashes(&self, imported: &Self) -> bool {
        self != imported
    }
}

/// What else the page keeps on this device.
#[derive(Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Extras {
    /// The games that can be resumed besides the saved one.
    #[serde(alias = "visited", deserialize_with = "one_or_many")]
    pub aside: Vec<SavedGame>,
    pub typed: [String; 2],
}

impl Document for Extras {
    const NAME: &'static str = "local.fishing";
    const VERSION: u32 = 2;
}

/// Version 1 had room for one game.
fn one_or_many<'de, D: Deserializer<'de>>(stored: D) -> Result<Vec<SavedGame>, D::Error> {
    #[derive(Deserialize)]
    #[serde(untagged)]
    enum Games {
        Many(Vec<SavedGame>),
        One(Option<SavedGame>),
    }
    Ok(match Games::deserialize(stored)? {
        Games::Many(games) => games,
        Games::One(game) => Vec::from_iter(game),
    })
}

impl Extras {
    pub fn amend(change: impl FnOnce(&mut Self)) {
        let mut extras = storage::load().unwrap_or_default();
        change(&mut extras);
        storage::save(&extras);
    }
}

/// A deal is stored as its two hands would be typed, and checked as typed hands are.
#[derive(Serialize, Deserialize)]
struct Stored {
    hands: [String; 2],
    #[serde(default)]
    rules: String,
    opponent: Opponent,
    plays: u32,
}

impl From<SavedGame> for Stored {
    fn from(SavedGame { deal, opponent, plays }: SavedGame) -> Self {
        Self { hands: deal.written(), rules: deal.rules().code(), opponent, plays }
    }
}

impl TryFrom<Stored> for SavedGame {
    type Error = &'static str;

    fn try_from(
        Stored { hands: [first, second], rules, opponent, plays }: Stored,
    ) -> Result<Self, Self::Error> {
        let deal = read_hands([&first, &second]).map_err(|_| "not two hands")?;
        let rules = Rules::from_code(&rules).ok_or("unknown rules")?;
        Ok(Self { deal: Rc::new(deal.under(rules)), opponent, plays })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::core::fishing::Deck;
    use crate::platform::storage::{Unreadable, decode, encode};

    const VERSION_1: &str = include_str!("../../../../tests/fixtures/fishing-v1.json");

    #[test]
    fn version_1_still_opens() {
        let deal = Rc::new(Deck::Textbook.unshuffled());
        let game = SavedGame { deal, opponent: Opponent::Person, plays: 12 };
        assert_eq!(decode(VERSION_1).as_ref(), Ok(&game));
        assert_eq!(decode(&encode(&game)), Ok(game));
    }

    #[test]
    fn version_2_holds_the_rules() {
        let deal = Rc::new(Deck::Textbook.unshuffled().under(Rules::AHA));
        let game = SavedGame { deal, opponent: Opponent::Computer, plays: 7 };
        assert_eq!(decode(include_str!("../../../../tests/fixtures/fishing-v2.json")).as_ref(), Ok(&game));
        assert_eq!(decode(&encode(&game)), Ok(game.clone()));
        let extras = Extras { aside: vec![game], typed: ["1 2".into(), "x".into()] };
        for stored in [
            include_str!("../../../../tests/fixtures/fishing-extras-v1.json"),
            include_str!("../../../../tests/fixtures/fishing-extras-v2.json"),
        ] {
            assert_eq!(decode(stored).as_ref(), Ok(&extras));
        }
        let unvisited = decode(r#"{"version":1,"data":{"visited":null,"typed":["",""]}}"#);
        assert_eq!(unvisited, Ok(Extras::default()));
    }

    #[test]
    fn a_save_with_an_impossible_hand_is_damaged() {
        assert_eq!(decode::<SavedGame>(&VERSION_1.replace("2 4", "2 44")), Err(Unreadable::Damaged));
    }
}
