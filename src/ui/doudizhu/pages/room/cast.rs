//! How the people and the bots of a room are named and drawn, alike on every phone.

use yew::AttrValue;

use super::text::Text;
use crate::core::doudizhu::BySeat;
use crate::core::doudizhu::room::{Person, Snapshot, characters};
use crate::core::doudizhu::table::Character;
use crate::ui::doudizhu::career::Contestant;

/// Namesakes are numbered as they arrived.
fn name(snapshot: &Snapshot, person: &Person) -> AttrValue {
    let (name, before) =
        (&person.profile.name, snapshot.people.iter().take_while(|other| other.id != person.id));
    match before.filter(|other| other.profile.name == *name).count() {
        0 => name.as_str().to_owned().into(),
        namesakes => format!("{} {}", name.as_str(), namesakes + 1).into(),
    }
}

pub fn players(snapshot: &Snapshot, text: Text) -> BySeat<Contestant> {
    let faces = characters(&snapshot.people);
    BySeat::from_fn(|seat| Contestant {
        name: snapshot
            .at(seat)
            .map_or_else(|| text.words().character(faces[seat]).into(), |it| name(snapshot, it)),
        character: faces[seat],
    })
}

pub fn member(snapshot: &Snapshot, person: &Person, text: Text) -> Contestant {
    match person.seat {
        Some(seat) => players(snapshot, text)[seat].clone(),
        None => Contestant {
            name: name(snapshot, person),
            character: person.profile.character().unwrap_or(Character::Fox),
        },
    }
}

/// Some people's names, as a list in a sentence.
pub fn names<'a>(snapshot: &Snapshot, people: impl Iterator<Item = &'a Person>, text: Text) -> String {
    people.map(|person| name(snapshot, person).to_string()).collect::<Vec<_>>().join(text.0.pick("、", ", "))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::core::doudizhu::room::simulation::{Evening, Weather, profile};
    use crate::core::doudizhu::room::{Request, Settings};
    use crate::ui::kit::language::Language;

    #[test]
    fn namesakes_are_told_apart() {
        let mut evening = Evening::new(1, Settings::default(), 1, Weather::CALM);
        evening.request(1, Request::Sit(profile(0)));
        evening.run(1000);
        let players = players(evening.visitors[1].phone.snapshot().unwrap(), Text(Language::Chinese));
        assert_eq!(players.map(|player| player.name.to_string()).0, ["朋友0", "朋友0 2", "狐小妹"]);
    }
}
