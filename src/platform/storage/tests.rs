use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;

use serde_json::Value;

use super::shelf::key;
use super::*;
use crate::ui::kit::preferences::{Choices, Speed};
use crate::ui::shell::data::documents;

const EXPORT: &str = include_str!("../../../tests/fixtures/export-v1.json");
const PREFERENCES: &str = include_str!("../../../tests/fixtures/preferences-v1.json");

#[derive(Default)]
struct Memory {
    texts: RefCell<BTreeMap<String, String>>,
    full: Cell<bool>,
}

impl Memory {
    fn holding(text: &str) -> Self {
        Self { texts: RefCell::new([(key(Choices::NAME), text.into())].into()), ..Self::default() }
    }

    fn text(&self, name: &str) -> Option<String> {
        self.texts.borrow().get(&key(name)).cloned()
    }
}

impl Backend for &Memory {
    fn read(&self, key: &str) -> Option<String> {
        self.texts.borrow().get(key).cloned()
    }

    fn write(&mut self, key: &str, text: Option<&str>) -> bool {
        match text {
            Some(_) if self.full.get() => return false,
            Some(text) => self.texts.borrow_mut().insert(key.into(), text.into()),
            None => self.texts.borrow_mut().remove(key),
        };
        true
    }
}

fn muted() -> Choices {
    Choices { muted: true, ..Choices::default() }
}

#[test]
fn preferences_of_version_1_open() {
    let choices: Choices = decode(PREFERENCES).unwrap();
    assert!(choices.muted && choices.large_cards && choices.language.is_some());
    assert_eq!((choices.speed, choices.reduced_motion), (Speed::Fast, Some(true)));
}

#[test]
fn an_export_of_version_1_comes_back_whole_however_often_it_is_imported() {
    let contents = |export: &str| -> Vec<(String, Value)> {
        let file: Value = serde_json::from_str(export).unwrap();
        let texts: Vec<(String, String)> = serde_json::from_value(file["data"]["paizhuo"].clone()).unwrap();
        texts.into_iter().map(|(name, text)| (name, text.parse().unwrap())).collect()
    };
    let memory = Memory::default();
    let (mut shelf, kinds) = (Shelf::new(Some(&memory)), documents());
    for file in [EXPORT.to_owned(), format!("\u{FEFF}{EXPORT}\r\n")] {
        let imported = Backup::read(&file).unwrap().merge_into(&mut shelf, &kinds);
        assert_eq!(imported, Imported { merged: kinds.len(), skipped: 0 });
        assert_eq!(contents(&encode(&Backup::of(&shelf, &kinds))), contents(EXPORT));
    }
}

#[test]
fn a_history_out_of_order_is_sorted_by_its_first_import() {
    let backup = Backup::read(&EXPORT.replace("1798000000", "1799999999")).unwrap();
    let memory = Memory::default();
    let (mut shelf, kinds) = (Shelf::new(Some(&memory)), documents());
    let [once, twice] = [(); 2].map(|()| {
        backup.merge_into(&mut shelf, &kinds);
        memory.text("history").unwrap()
    });
    assert!(once == twice && once.find("1799999999") > once.find("1798000600"), "{once}");
}

#[test]
fn other_files_are_refused() {
    assert_eq!(Backup::read(PREFERENCES).err(), Some(Unreadable::Damaged));
    assert_eq!(Backup::read(&EXPORT[..200]).err(), Some(Unreadable::Damaged));
    assert_eq!(Backup::read(&EXPORT.replacen(":1,", ":2,", 1)).err(), Some(Unreadable::Newer));
}

#[test]
fn each_damaged_text_is_set_aside() {
    let memory = Memory::holding("first");
    let mut shelf = Shelf::new(Some(&memory));
    assert_eq!(shelf.load::<Choices>(), None);
    assert!((&memory).write(&key(Choices::NAME), Some("second")));
    assert!(shelf.save(Some(&muted())));
    assert_eq!(memory.text("preferences.damaged.1").as_deref(), Some("first"));
    assert_eq!(memory.text("preferences.damaged.2").as_deref(), Some("second"));
    assert_eq!(shelf.take_troubles(), [Trouble::Damaged]);
}

#[test]
fn what_cannot_be_read_or_set_aside_is_never_replaced() {
    for (text, full) in [(r#"{"version":2,"data":[]}"#, false), ("damaged", true)] {
        let memory = Memory::holding(text);
        memory.full.set(full);
        let mut shelf = Shelf::new(Some(&memory));
        assert!(!shelf.save::<Choices>(None) && !shelf.save(Some(&muted())));
        assert_eq!(memory.text(Choices::NAME).as_deref(), Some(text));
        assert_eq!(shelf.load(), Some(muted()));
    }
}

#[test]
fn a_full_storage_keeps_changes_in_memory_until_there_is_room() {
    let memory = Memory { full: Cell::new(true), ..Memory::default() };
    let mut shelf = Shelf::new(Some(&memory));
    assert!(!shelf.save(Some(&muted())));
    assert_eq!((shelf.load(), shelf.take_troubles()), (Some(muted()), vec![Trouble::Full]));
    memory.full.set(false);
    assert!(shelf.save(Some(&muted())));
    assert_eq!(memory.text(Choices::NAME), Some(encode(&muted())));
}
