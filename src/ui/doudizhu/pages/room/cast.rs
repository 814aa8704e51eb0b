//! How the people and the bots of a room are named and drawn, alike on every phone.

use yew::AttrValue;

use super::text::Text;
use crate::core::doudizhu::BySeat;
use crate::core::doudizhu::room::{Contender, Person, Snapshot, Terms, characters};
use crate::core::doudizhu::table::Character;
use crate::ui::doudizhu::career::{Column, Contestant};

/// Namesakes are numbered as they arrived.
fn name(snapshot: &Snapshot, person: &Person) -> AttrValue {
    let (name, before) =
        (&person.profile.name, snapshot.people.iter().take_while(|other| other.id != person.id));
    match before.filter(|other| other.profile.name == *name).count() {
        0 => name.as_str().to_owned().into(),
        namesakes => format!("{} {}", name.as_str(), namesakes + 1).into(),
    }
}

/// Those of a deal.
pub fn players(snapshot: &Snapshot, terms: &Terms, text: Text) -> BySeat<Contestant> {
    let faces = characters(|seat| terms.profile(seat));
    BySeat::from_fn(|seat| {
        let listed =
            terms.person(seat).and_then(|id| snapshot.person(id)).map(|person| name(snapshot, person));
        let name = listed.or_else(|| Some(terms.profile(seat)?.name.as_str().to_owned().into()));
        Contestant {
            name: name.unwrap_or_else(|| text.words().character(faces[seat]).into()),
            character: faces[seat],
        }
    })
}

/// Of the seats at the next deal.
pub fn faces(snapshot: &Snapshot) -> BySeat<Character> {
    characters(|seat| snapshot.at(seat).map(|person| &person.profile))
}

pub fn member(snapshot: &Snapshot, person: &Person) -> Contestant {
    let character = person.seat.map(|seat| faces(snapshot)[seat]).or(person.profile.character());
    Contestant { name: name(snapshot, person), character: character.unwrap_or(Character::Fox) }
}

/// Some people's names, as a list in a sentence.
pub fn names<'a>(snapshot: &Snapshot, people: impl Iterator<Item = &'a Person>, text: Text) -> String {
    text.list(people.map(|person| name(snapshot, person)))
}

/// Everyone who has played in the match, or before its first result, everyone who has a seat.
pub fn columns(snapshot: &Snapshot, text: Text) -> Vec<Column> {
    let score = &snapshot.score;
    let mut contenders = score.contenders();
    if contenders.is_empty() {
        let at = |seat| snapshot.at(seat).map_or(Contender::Bot(seat), |person| Contender::Person(person.id));
        contenders.extend(snapshot.settings.rules.seats().all().map(at));
    }
    let contestant = |contender| match contender {
        Contender::Person(id) => Some(member(snapshot, snapshot.person(id)?)),
        Contender::Bot(seat) => {
            Some(Contestant { name: text.bot().into(), character: faces(snapshot)[seat] })
        }
    };
    let column = |contender| {
        Some(Column {
            contestant: contestant(contender)?,
            is_own: contender == Contender::Person(snapshot.you),
            points: score.lines.iter().map(|line| line.of(contender)).collect(),
            total: score.total(contender),
            place: score.place(contender),
        })
    };
    contenders.into_iter().filter_map(column).collect()
}

/// Who has won the match, once it is over.
pub fn champions(snapshot: &Snapshot, text: Text) -> Option<String> {
    let first = columns(snapshot, text).into_iter().filter(|column| column.place == 1);
    let is_over = snapshot.score.is_over() && !snapshot.score.lines.is_empty();
    is_over.then(|| text.list(first.map(|column| column.contestant.name)))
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
        evening.start();
        evening.run(2000);
        let phone = &evening.visitors[1].phone;
        let players =
            players(phone.snapshot().unwrap(), phone.deal().unwrap().terms(), Text(Language::Chinese));
        assert_eq!(players.map(|player| player.name.to_string()).0, ["朋友0", "朋友0 2", "狐小妹"]);
    }
}
