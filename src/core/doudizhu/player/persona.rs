//! The player's name, face and looks, which are the same against the bots and in rooms.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::Name;
use crate::core::doudizhu::table::Character;
use crate::core::doudizhu::{BySeat, Seat};
use crate::core::storage::{Document, Documents};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Persona {
    pub name: Option<Name>,
    /// An index into [`Character::ALL`].
    pub face: Option<u8>,
    /// The felt, the card back and the outfit, each from 0 for the plain one.
    pub looks: [u8; 3],
}

impl Document for Persona {
    const NAME: &'static str = "profile";
    const VERSION: u32 = 1;
}

impl Persona {
    /// Takes over the name and the face that version 1 of `local.rooms` kept, unless the player has a profile.
    pub fn migrate(documents: &mut Documents) {
        let rooms = documents.text("local.rooms").filter(|_| documents.text(Self::NAME).is_none());
        let rooms = rooms.and_then(|text| text.parse::<Value>().ok()).unwrap_or_default();
        let old = &rooms["data"]["profile"];
        if let Some(name) = old["name"].as_str() {
            let face = old["face"].as_u64().filter(|&face| face < 3).map(|face| face as u8);
            documents.save(Some(&Self { name: Name::new(name).ok(), face, ..Self::default() }));
        }
    }

    pub fn character(&self) -> Option<Character> {
        Character::with_face(self.face?)
    }

    /// Who is seen in the place of `rival`: the tiger, if the player has taken that face.
    pub fn sees(&self, rival: Character) -> Character {
        if self.character() == Some(rival) { Character::Tiger } else { rival }
    }

    /// The `cast` with the player's face at `own`. Whoever had that face gets the one that it replaces.
    pub fn among(&self, cast: BySeat<Character>, own: Seat) -> BySeat<Character> {
        let face = self.character().unwrap_or(cast[own]);
        let mut faces = cast.map(|other| if other == face { cast[own] } else { other });
        faces[own] = face;
        faces
    }
}

#[cfg(test)]
mod tests {
    use std::rc::Rc;

    use super::*;
    use crate::core::storage::decode;
    use crate::core::storage::tests::Memory;

    const ROOMS_1: &str = include_str!("../../../../tests/fixtures/rooms-v1.json");
    const PROFILE_1: &str = include_str!("../../../../tests/fixtures/profile-v1.json");

    fn migrated(stored: &[(&str, &str)]) -> Option<Persona> {
        let memory = Memory::default();
        stored.iter().for_each(|(name, text)| memory.set(name, text));
        let mut documents = Rc::new(memory).documents();
        Persona::migrate(&mut documents);
        documents.load()
    }

    #[test]
    fn the_name_and_face_from_rooms_become_the_profile_unless_there_is_one() {
        let wang = Persona { name: Name::new("老王").ok(), ..Persona::default() };
        assert_eq!(migrated(&[("local.rooms", ROOMS_1)]), Some(wang));
        let nameless = ROOMS_1.replace("老王", "\u{3164}").replace(r#""face":255"#, r#""face":2"#);
        assert_eq!(
            migrated(&[("local.rooms", &nameless)]),
            Some(Persona { face: Some(2), ..Persona::default() })
        );
        let own = Persona { name: Name::new("小满").ok(), face: Some(7), looks: [1, 2, 3] };
        assert_eq!(migrated(&[("local.rooms", ROOMS_1), ("profile", PROFILE_1)]), Some(own));
        assert_eq!(migrated(&[]), None);
    }

    #[test]
    fn nobody_at_the_table_has_the_players_face() {
        use Character::{Cat, Dragon, Tiger};
        let cat: Persona = decode(PROFILE_1).unwrap();
        assert_eq!(cat.among(BySeat([Tiger, Cat, Dragon]), Seat::ALL[0]).0, [Cat, Tiger, Dragon]);
        assert_eq!([Cat, Dragon].map(|rival| cat.sees(rival)), [Tiger, Dragon]);
    }
}
