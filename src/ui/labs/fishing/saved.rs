//! The game that a reload resumes.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use crate::core::fishing::{Deal, read_hands};
use crate::platform::storage::Document;

/// Who turns 小哈's cards.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Opponent {
    Computer,
    Person,
}

/// A deal and a number of plays, which between them fix every card's place.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SavedGame {
    #[serde(rename = "hands", with = "written")]
    pub(super) deal: Rc<Deal>,
    pub(super) opponent: Opponent,
    pub(super) plays: u32,
}

impl Document for SavedGame {
    const NAME: &'static str = "fishing";
    const VERSION: u32 = 1;

    fn clashes(&self, imported: &Self) -> bool {
        self != imported
    }
}

/// A deal is stored as its two hands would be typed, and checked as typed hands are.
mod written {
    use serde::de::Error;
    use serde::{Deserializer, Serializer};

    use super::{Deal, Deserialize, Rc, Serialize, read_hands};

    pub fn serialize<S: Serializer>(deal: &Deal, serializer: S) -> Result<S::Ok, S::Error> {
        deal.written().serialize(serializer)
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Rc<Deal>, D::Error> {
        let [first, second] = <[String; 2]>::deserialize(deserializer)?;
        read_hands([&first, &second]).map(Rc::new).map_err(|_| D::Error::custom("not two hands"))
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
    fn a_save_with_an_impossible_hand_is_damaged() {
        assert_eq!(decode::<SavedGame>(&VERSION_1.replace("2 4", "2 44")), Err(Unreadable::Damaged));
    }
}
