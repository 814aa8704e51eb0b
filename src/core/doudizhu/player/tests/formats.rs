//! What earlier releases stored and exported.

use std::ops::Range;

use serde_json::{Value, json};

use super::*;
use crate::core::doudizhu::career::{Day, Knockout};
use crate::core::storage::{Document, Trouble};

const EXPORT_2: &str = include_str!("../../../../../tests/fixtures/export-v2.json");
/// A phone as the release of version 2 left it, version 1's texts included, and the backup that it made.
const DEVICE_2: &str = include_str!("../../../../../tests/fixtures/device-v2.json");
const DEVICE_EXPORT_2: &str = include_str!("../../../../../tests/fixtures/device-export-v2.json");

/// A backup of version 1, which has played these games, and still holds those from `held` on.
fn version_1(games: Range<u64>, held: u64, seated: Option<u64>) -> String {
    let scores = |number| finished(number).game.game().settlement().unwrap().scores().0;
    let banked = [0, 1, 2].map(|seat| games.clone().map(|number| scores(number)[seat]).sum::<i64>());
    let list: Vec<_> = (held..games.end)
        .map(|it| json!({"ended": 100 + it, "level": "easy", "game": finished(it).game}))
        .collect();
    let game = seated.map(|number| finished(number).game.game_after(4).record().code());
    let wrapped = |data: Value| json!({"version": 1, "data": data}).to_string();
    let (table, history) = (json!({"banked": banked, "game": game, "level": "easy"}), json!({"games": list}));
    wrapped(json!({"paizhuo": [["doudizhu", wrapped(table)], ["history", wrapped(history)]]}))
}

/// A phone on which version 1 stored the documents of its backup.
fn phone_of(backup: &str) -> Rc<Memory> {
    let memory = Memory::default();
    Backup::read(backup).unwrap().documents.iter().for_each(|(name, text)| memory.set(name, text));
    memory.into()
}

fn sum(games: Range<u64>) -> i64 {
    games.map(|number| score(&finished(number).game)).sum()
}

fn seated(tab: &OpenTab) -> Vec<String> {
    tab.unfinished().games.iter().map(|saved| saved.game.code()).collect()
}

fn clashes(import: &Import) -> Vec<&str> {
    import.documents.merged.iter().filter(|it| it.clashed).map(|it| it.name).collect()
}

#[test]
fn version_1_comes_in_whole_however_often_and_with_words_around_it() {
    let tab = OpenTab::with_files(&[EXPORT_1]);
    assert_eq!(tab.totals(), (3, 12));
    assert_eq!(seated(&tab), ["AQKU1KSkpJTgpZCUkKTQApOQkEBFSvXsKMI"]);
    let again = OpenTab::with_files(&[EXPORT_1, &format!("\u{FEFF}备份：{EXPORT_1}。\r\n"), &tab.export()]);
    assert_eq!(again.export(), tab.export());
}

#[test]
fn version_2_comes_back_whole() {
    let tab = OpenTab::with_files(&[EXPORT_2]);
    assert_eq!((tab.totals().0, tab.history().unreadable()), (6, 0));
    assert_eq!(tab.export(), EXPORT_2.trim().replace(r#",\"absorbed\":0"#, ""));
}

/// Runs the first start with each number of writes in turn, and then a whole one.
fn after_every_cut(phone: &Memory, check: impl Fn(&OpenTab)) {
    for writes in 0.. {
        let memory = Rc::new(Memory { writes_left: Some(writes).into(), ..phone.clone() });
        OpenTab::on(&memory);
        let was_cut = memory.writes_left.take() == Some(0);
        check(&OpenTab::on(&memory));
        assert_eq!([memory.text("doudizhu"), memory.text("history")], [None, None]);
        check(&OpenTab::on(&memory));
        if !was_cut {
            return assert!(writes > 3);
        }
    }
}

#[test]
fn a_migration_that_is_cut_off_anywhere_is_finished_by_the_next_start() {
    let phone = phone_of(&version_1(0..6, 2, Some(7)));
    let older = phone_of(&version_1(10..14, 11, None));
    for name in ["doudizhu", "history"] {
        phone.set(&format!("{name}.damaged.1"), &older.text(name).unwrap().replacen("easy", "?", 1));
    }
    after_every_cut(&phone, |tab| {
        assert_eq!((tab.totals(), seated(tab).len()), ((7, sum(0..6) + sum(10..14)), 1));
        assert!(tab.export().contains("aside.history.damaged.1"));
    });
}

#[test]
fn a_phone_that_version_2_migrated_opens_whole_and_counts_nothing_twice() {
    let device: Value = DEVICE_2.parse().unwrap();
    let games: Vec<String> = serde_json::from_value(device["games"].clone()).unwrap();
    let phone = Memory {
        texts: serde_json::from_value(device["localStorage"].clone()).unwrap(),
        records: RefCell::new((1..).zip(games.clone()).collect()),
        last_key: Cell::new(games.len() as u64),
        ..Memory::default()
    };
    let check = |tab: &OpenTab| {
        // As that release showed them.
        assert_eq!(tab.totals(), (11, -24));
        assert_eq!(tab.memory.records.borrow().values().cloned().collect::<Vec<_>>(), games);
        let Unfinished { games, matches } = &*tab.unfinished();
        let round = Round { id: 106_293_518, deals: 3, number: 1 };
        let occasions = [
            Occasion::Challenge,
            Occasion::Daily(Day(20_814)),
            Occasion::Match(round),
            Occasion::Ranked,
            Occasion::Free,
        ];
        assert_eq!(games.iter().map(|game| game.occasion).collect::<Vec<_>>(), occasions);
        assert_eq!((matches[0].round, matches[0].score.deals().len()), (round, 1));
        let mut documents = tab.documents.borrow_mut();
        assert!(documents.load::<Options>().is_some() && documents.load::<SolvedPuzzles>().is_some());
        assert!(documents.load::<Study>().is_some() && documents.take_troubles().is_empty());
    };
    after_every_cut(&phone, check);
    check(&OpenTab::with_files(&[DEVICE_EXPORT_2]));
    let tab = OpenTab::on(&Rc::new(phone.clone()));
    for file in [DEVICE_EXPORT_2, EXPORT_1] {
        tab.import(file);
        check(&tab);
    }
}

#[test]
fn version_1_is_shown_whole_while_there_is_no_room_to_migrate_it() {
    let phone = phone_of(EXPORT_1);
    phone.full.set(true);
    for full in [true, false, false] {
        let tab = OpenTab::on(&phone);
        assert_eq!((tab.totals(), seated(&tab).len()), ((3, 12), 1));
        phone.full.set(full);
    }
    assert_eq!(phone.text("history"), None);
}

#[test]
fn damage_costs_only_what_it_touched() {
    let set_aside = EXPORT_1.replace(r#"["history""#, r#"["history.damaged.1""#);
    let bad_level = set_aside.replace(r#"\"normal\""#, r#"\"nor\""#);
    let bad_code = EXPORT_1.replace("AQIAQEBA", "AQIAQEBB");
    let cut = EXPORT_1.replace(r#"Kn9LA\"}]}}"#, "");
    for (file, games, kept) in [(bad_level, 3, r#"\"nor\""#), (bad_code, 2, "AQIAQEBB"), (cut, 2, "AQIAwNTU")]
    {
        let migrated = OpenTab::on(&phone_of(&file));
        assert_eq!(migrated.documents.borrow_mut().take_troubles(), [Trouble::Damaged]);
        for tab in [migrated, OpenTab::with_files(&[&file])] {
            assert_eq!(tab.totals(), (games, 12));
            assert!(tab.export().contains(kept));
        }
    }
}

#[test]
fn the_list_of_version_1_keeps_its_order_whatever_the_clock_said() {
    let history = OpenTab::with_files(&[&EXPORT_1.replace("1798000000", "1799999999")]).history();
    assert_eq!(history.games().iter().map(|game| game.facts.score()).collect::<Vec<_>>(), [-120, 96, 12]);
}

#[test]
fn each_game_that_version_1_banked_counts_once() {
    // Each run of forgotten games must be worth something, or counting it twice would not show.
    let at = (0..)
        .find(|&at| [0..2, 2..5, 20..23].iter().all(|run| sum(at + run.start..at + run.end) != 0))
        .unwrap();
    let early = version_1(at..at + 6, at + 2, None);
    let late = version_1(at..at + 9, at + 5, None);
    let other = version_1(at + 20..at + 26, at + 23, None);
    assert_eq!(OpenTab::with_files(&[&late]).totals().1, sum(at..at + 9));
    let [one, another] =
        [[&*early, &late, &other], [&other, &late, &early]].map(|files| OpenTab::with_files(&files));
    assert_eq!(one.totals(), (10, sum(at..at + 9) + sum(at + 20..at + 26)));
    assert_eq!(one.export(), another.export());
    let migrated = OpenTab::on(&phone_of(&late));
    migrated.import(&one.export());
    assert_eq!(migrated.totals(), one.totals());
}

#[test]
fn two_games_in_progress_are_both_kept_and_the_user_says_which_comes_first() {
    let tab = OpenTab::with_files(&[&version_1(0..0, 0, Some(7))]);
    let [own, imported] = [&tab, &OpenTab::with_files(&[EXPORT_1])].map(|tab| seated(tab).remove(0));
    let import = tab.import(EXPORT_1);
    assert_eq!(
        (clashes(&import), seated(&tab)),
        (vec![SavedGames::NAME], vec![own.clone(), imported.clone()])
    );
    tab.with(|_, documents| import.backup.prefer(SavedGames::NAME, documents, &kinds()));
    assert_eq!(seated(&OpenTab::on(&tab.memory)), [imported, own]);
}

#[test]
fn a_knockout_merges_in_either_order_and_ends_where_the_player_is_out() {
    let round = |number| Round { id: 9, deals: Knockout::DEALS, number };
    let mut lost = (0..).map(finished).filter(|game| score(&game.game) < 0);
    let games = [0, 1]
        .map(|number| FinishedGame { occasion: Occasion::Match(round(number)), ..lost.next().unwrap() });
    // Everyone at the other tables gains, so the player misses the cut.
    let scored = games.clone().map(|game| FinishedGame { tables: vec![1; 21], ..game });
    let seated = SavedGame::new(games[1].game.clone(), PLAYER, Level::Normal, games[1].occasion);
    let backup = |games: &[FinishedGame]| {
        let documents = vec![(SavedGames::NAME.into(), encode(&SavedGames { games: vec![seated.clone()] }))];
        encode(&Backup { documents, games: Some(games.iter().map(encode).collect()) })
    };
    let (waiting, counted) = (backup(&games), backup(&scored));
    let tab = OpenTab::with_files(&[&waiting]);
    assert_eq!(
        (tab.history().knockout(round(0), 8).played(), tab.unfinished().matches[0].is_over()),
        (0, false)
    );
    for files in [[&waiting, &counted], [&counted, &waiting]] {
        let tab = OpenTab::with_files(&files.map(String::as_str));
        let knockout = tab.history().knockout(round(0), 8);
        assert!(knockout.played() == 2 && knockout.place() > 12 && knockout.is_over());
        assert!(tab.unfinished().matches.iter().all(MatchProgress::is_over));
    }
}

#[test]
fn a_game_that_has_since_been_finished_is_not_offered_again() {
    let [begun, finished] = [version_1(0..0, 0, Some(7)), version_1(7..8, 7, None)];
    for files in [[&*begun, &finished], [&finished, &begun]] {
        assert!(seated(&OpenTab::with_files(&files)).is_empty());
    }
}

#[test]
fn damage_to_one_game_in_progress_spares_the_others() {
    let tab = OpenTab::with_files(&[&version_1(0..0, 0, Some(1)), &version_1(0..0, 0, Some(2))]);
    let second = seated(&tab).split_off(1);
    let damaged = tab.memory.text(SavedGames::NAME).unwrap().replacen("easy", "eesy", 1);
    tab.memory.set(SavedGames::NAME, &damaged);
    tab.synchronise();
    assert_eq!((seated(&tab), tab.memory.text("table.damaged.1")), (second.clone(), Some(damaged)));
    assert_eq!(seated(&OpenTab::with_files(&[&tab.export()])), second);
}

#[test]
fn only_a_phone_without_options_takes_those_of_a_backup() {
    let options = |tab: &OpenTab| tab.documents.borrow_mut().load::<Options>().unwrap();
    assert_eq!(options(&OpenTab::with_files(&[EXPORT_1])).level, Level::Master);
    let tab = OpenTab::with_files(&[]);
    tab.documents.borrow_mut().save(Some(&Options::default()));
    let import = tab.import(EXPORT_1);
    assert_eq!(options(&tab), Options::default());
    assert!(import.documents.merged.iter().any(|it| it.name == Options::NAME && !it.changed));
}
