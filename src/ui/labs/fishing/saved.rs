//! The game that a reload resumes.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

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
    pub(super) fn is_unfinished(&self) -> bool {
        (1..MAX_PLAYS).contains(&self.plays)
            && Ending::of(&self.deal, self.plays).outcome == Outcome::Undecided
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
    /// The last game that was played while the saved one waited.
    pub visited: Option<SavedGame>,
    pub typed: [String; 2],
}

impl Document for Extras {
    const NAME: &'static str = "local.fishing";
    const VERSION: u32 = 1;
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
        let extras = decode(include_str!("../../../../tests/fixtures/fishing-extras-v1.json"));
        assert_eq!(extras, Ok(Extras { visited: Some(game), typed: ["1 2".into(), "x".into()] }));
    }

    #[test]
    fn a_save_with_an_impossible_hand_is_damaged() {
        assert_eq!(decode::<SavedGame>(&VERSION_1.replace("2 4", "2 44")), Err(Unreadable::Damaged));
    }
}
