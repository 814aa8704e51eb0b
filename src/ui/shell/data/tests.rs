//! Backups of both versions, taken in as [`import`](super::import::import) does but without a browser.

use serde_json::{Value, json};

use super::*;
use crate::platform::storage::tests::Memory;
use crate::platform::storage::{Document, Imported, Shelf};
use crate::ui::doudizhu::store::history::History;
use crate::ui::doudizhu::store::history::tests::entry;

const VERSION_1: &str = include_str!("../../../../tests/fixtures/export-v1.json");
const VERSION_2: &str = include_str!("../../../../tests/fixtures/export-v2.json");

#[derive(Default)]
struct Phone {
    memory: Memory,
    history: History,
}

impl Phone {
    fn with(files: &[&str]) -> Self {
        let mut phone = Self::default();
        files.iter().for_each(|file| drop(phone.import(file)));
        phone
    }

    fn shelf(&self) -> Shelf<&Memory> {
        Shelf::new(Some(&self.memory))
    }

    fn import(&mut self, file: &str) -> Imported {
        let mut backup = backup::upgraded(Backup::read(file).unwrap(), &self.history);
        self.history.add(backup.games.take().unwrap());
        backup.merge_into(&mut self.shelf(), &documents())
    }

    fn export(&self) -> String {
        encode(&Backup::of(&self.shelf(), self.history.texts()))
    }

    fn score(&self) -> i64 {
        self.history.totals().0[0] + self.shelf().load::<Bank>().unwrap_or_default().scores().0[0]
    }

    fn seated(&self) -> String {
        self.shelf().load::<Save>().unwrap().sitting().unwrap().game().record().code()
    }
}

/// A backup of version 1, which has played these games, and still holds those from `held` on.
fn version_1(games: std::ops::Range<u64>, held: u64, seated: Option<u64>) -> String {
    let scores = |number| entry(number).game.game().settlement().unwrap().scores().0;
    let banked = [0, 1, 2].map(|seat| games.clone().map(|number| scores(number)[seat]).sum::<i64>());
    let list: Vec<_> = (held..games.end)
        .map(|it| json!({"ended": 100 + it, "level": "easy", "game": entry(it).game}))
        .collect();
    let game = seated.map(|number| entry(number).game.game_after(4).record().code());
    let wrapped = |data: Value| json!({"version": 1, "data": data}).to_string();
    let (table, history) = (json!({"banked": banked, "game": game, "level": "easy"}), json!({"games": list}));
    wrapped(json!({"paizhuo": [["doudizhu", wrapped(table)], ["history", wrapped(history)]]}))
}

fn sum(games: std::ops::Range<u64>) -> i64 {
    games.map(|number| entry(number).game.game().settlement().unwrap().scores().0[0]).sum()
}

#[test]
fn version_1_comes_in_whole_however_often_and_with_words_around_it() {
    let mut phone = Phone::default();
    let imported = phone.import(VERSION_1);
    assert_eq!((imported.merged.len(), imported.set_aside, imported.clashes.len()), (6, 0, 0));
    assert_eq!((phone.history.games().len(), phone.score()), (3, 12));
    assert_eq!(phone.seated(), "AQKU1KSkpJTgpZCUkKTQApOQkEBFSvXsKMI");
    let again = Phone::with(&[VERSION_1, &format!("\u{FEFF}备份：{VERSION_1}。\r\n"), &phone.export()]);
    assert_eq!(again.export(), phone.export());
}

#[test]
fn version_2_comes_back_whole() {
    let phone = Phone::with(&[VERSION_2]);
    let [file, exported] = [VERSION_2, &phone.export()].map(|text| Backup::read(text).unwrap());
    assert_eq!((phone.history.games().len(), phone.history.unreadable()), (6, 0));
    assert_eq!(exported, file);
}

#[test]
fn damage_costs_only_what_it_touched() {
    let set_aside = VERSION_1.replace(r#"["history""#, r#"["history.damaged.1""#);
    let bad_level = Phone::with(&[&set_aside.replace(r#"\"normal\""#, r#"\"nor\""#)]);
    assert_eq!((bad_level.history.games().len(), bad_level.score()), (3, 12));
    assert_eq!(bad_level.history.games()[0].facts.level, None);
    let bad_code = Phone::with(&[&VERSION_1.replace("AQIAQEBA", "AQIAQEBB")]);
    assert_eq!((bad_code.history.games().len(), bad_code.history.unreadable(), bad_code.score()), (2, 1, 12));
    assert!(bad_code.export().contains("AQIAQEBB"));
    let cut = Phone::with(&[&set_aside.replace(r#"Kn9LA\"}]}}"#, "")]);
    assert_eq!((cut.history.games().len(), cut.score()), (2, 12));
    assert!(cut.export().contains("aside.history.damaged.1"));
}

#[test]
fn the_list_of_version_1_keeps_its_order_whatever_the_clock_said() {
    let phone = Phone::with(&[&VERSION_1.replace("1798000000", "1799999999")]);
    assert_eq!(
        phone.history.games().iter().map(|game| game.facts.score()).collect::<Vec<_>>(),
        [-120, 96, 12]
    );
}

#[test]
fn each_game_that_version_1_banked_counts_once() {
    let [early, late, other] =
        [version_1(0..6, 2, None), version_1(0..9, 5, None), version_1(20..26, 23, None)];
    assert!(sum(0..2) != 0 && sum(2..5) != 0 && sum(20..23) != 0);
    assert_eq!(Phone::with(&[&late]).score(), sum(0..9));
    let [one, another] = [[&*early, &late, &other], [&other, &late, &early]].map(|files| Phone::with(&files));
    assert_eq!((one.score(), one.history.games().len()), (sum(0..9) + sum(20..26), 10));
    assert_eq!(one.export(), another.export());
}

#[test]
fn two_games_in_progress_are_both_kept_and_the_user_says_which_comes_first() {
    let own = version_1(0..0, 0, Some(7));
    let mut phone = Phone::with(&[&own]);
    let seated = phone.seated();
    assert_eq!(phone.import(VERSION_1).clashes, [Save::NAME]);
    assert_eq!((phone.seated(), phone.score()), (seated.clone(), 12));
    let backup = backup::upgraded(Backup::read(VERSION_1).unwrap(), &phone.history);
    backup.prefer(Save::NAME, &mut phone.shelf(), &documents());
    assert_eq!(phone.seated(), Phone::with(&[VERSION_1]).seated());
    assert!(encode(&phone.shelf().load::<Save>().unwrap()).contains(&seated));
}

#[test]
fn of_two_fishing_games_the_one_that_does_not_go_on_is_still_exported() {
    let other = VERSION_1.replace(r#"\"plays\":12"#, r#"\"plays\":1"#);
    let mut phone = Phone::with(&[&other]);
    assert_eq!(phone.import(VERSION_1).clashes, [fishing::SavedGame::NAME]);
    assert!(phone.export().contains("aside.fishing."));
}

#[test]
fn a_game_that_has_since_been_finished_is_not_offered_again() {
    let phone = Phone::with(&[&version_1(7..8, 7, None), &version_1(0..0, 0, Some(7))]);
    assert_eq!(phone.shelf().load::<Save>().unwrap().sitting(), None);
}

#[test]
fn damage_to_one_game_in_progress_spares_the_others() {
    let mut phone = Phone::with(&[&version_1(0..0, 0, Some(1)), &version_1(0..0, 0, Some(2))]);
    let damaged = phone.shelf().text(Save::NAME).unwrap().replacen("easy", "eesy", 1);
    assert!((&phone.memory).write("paizhuo.table", Some(&damaged)));
    assert_eq!(phone.seated(), entry(2).game.game_after(4).record().code());
    assert_eq!(phone.shelf().text("table.damaged.1"), Some(damaged));
    phone = Phone::with(&[&phone.export()]);
    assert_eq!(phone.seated(), entry(2).game.game_after(4).record().code());
}
