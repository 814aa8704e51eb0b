//! What a person is called, and what they look like.

use serde::{Deserialize, Serialize};

use crate::core::doudizhu::player::Name;
use crate::core::doudizhu::table::Character;
use crate::core::doudizhu::{BySeat, Seat};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Profile {
    pub name: Name,
    /// An index into [`Character::ALL`]. Any other number leaves the choice to the room.
    pub face: u8,
}

impl Profile {
    pub fn character(&self) -> Option<Character> {
        Character::with_face(self.face)
    }
}

/// Each seat's character, alike on every phone. Bots, and people who chose no face, get those that are free.
pub fn characters<'a>(at: impl Fn(Seat) -> Option<&'a Profile>) -> BySeat<Character> {
    let mut chosen = BySeat::from_fn(|seat| at(seat)?.character());
    for seat in Seat::ALL {
        let free = Character::ALL.into_iter().find(|&character| !chosen.0.contains(&Some(character)));
        chosen[seat] = chosen[seat].or(free);
    }
    chosen.map(|character| character.unwrap_or(Character::Tiger))
}
