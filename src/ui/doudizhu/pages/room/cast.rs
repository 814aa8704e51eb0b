//! How the people and the bots of a room are named and drawn, alike on every phone.

use yew::AttrValue;

use super::text::Text;
use crate::core::doudizhu::room::{Person, Sight};
use crate::core::doudizhu::{BySeat, Seat};
use crate::ui::doudizhu::board::Character;
use crate::ui::doudizhu::career::Contestant;

/// A profile's face is a place in this list.
pub const FACES: [Character; 3] = [Character::Tiger, Character::Fox, Character::Panda];

fn chosen(person: &Person) -> Option<Character> {
    FACES.get(usize::from(person.profile.face)).copied()
}

/// Bots, and people who chose no face, get those that are free.
fn faces(mut chosen: BySeat<Option<Character>>) -> BySeat<Character> {
    for seat in Seat::ALL {
        chosen[seat] = chosen[seat].or(FACES.into_iter().find(|&face| !chosen.0.contains(&Some(face))));
    }
    chosen.map(|face| face.unwrap_or(FACES[0]))
}

/// Namesakes are numbered as they arrived.
fn name(sight: &Sight, person: &Person) -> AttrValue {
    let (name, before) =
        (&person.profile.name, sight.people.iter().take_while(|other| other.id != person.id));
    match before.filter(|other| other.profile.name == *name).count() {
        0 => name.as_str().to_owned().into(),
        namesakes => format!("{} {}", name.as_str(), namesakes + 1).into(),
    }
}

pub fn players(sight: &Sight, text: Text) -> BySeat<Contestant> {
    let faces = faces(BySeat::from_fn(|seat| sight.at(seat).and_then(chosen)));
    BySeat::from_fn(|seat| Contestant {
        name: sight.at(seat).map_or_else(|| text.words().character(faces[seat]).into(), |it| name(sight, it)),
        character: faces[seat],
    })
}

pub fn member(sight: &Sight, person: &Person, text: Text) -> Contestant {
    match person.seat {
        Some(seat) => players(sight, text)[seat].clone(),
        None => Contestant { name: name(sight, person), character: chosen(person).unwrap_or(Character::Fox) },
    }
}

/// Some people's names, as a list in a sentence.
pub fn names<'a>(sight: &Sight, people: impl Iterator<Item = &'a Person>, text: Text) -> String {
    people.map(|person| name(sight, person).to_string()).collect::<Vec<_>>().join(text.0.pick("、", ", "))
}

#[cfg(test)]
mod tests {
    use super::Character::{Fox, Panda, Tiger};
    use super::*;
    use crate::core::doudizhu::room::simulation::{Evening, Weather, profile};
    use crate::core::doudizhu::room::{Request, Settings};
    use crate::ui::kit::language::Language;

    #[test]
    fn a_chosen_face_is_kept_and_the_rest_differ() {
        assert_eq!(faces(BySeat([None, Some(Tiger), None])), BySeat([Fox, Tiger, Panda]));
        assert_eq!(faces(BySeat([Some(Fox), Some(Fox), None])), BySeat([Fox, Fox, Tiger]));
    }

    #[test]
    fn namesakes_are_told_apart() {
        let mut evening = Evening::new(1, Settings::default(), 1, Weather::CALM);
        evening.request(1, Request::Sit(profile(0)));
        evening.run(1000);
        let players = players(evening.visitors[1].phone.sight().unwrap(), Text(Language::Chinese));
        assert_eq!(players.map(|player| player.name.to_string()).0, ["朋友0", "朋友0 2", "狐小妹"]);
    }
}
