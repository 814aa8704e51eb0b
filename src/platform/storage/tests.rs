use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;

use super::shelf::key;
use super::*;
use crate::ui::kit::preferences::{Choices, Speed};

const EXPORT: &str = include_str!("../../../tests/fixtures/export-v1.json");
const PREFERENCES: &str = include_str!("../../../tests/fixtures/preferences-v1.json");

#[derive(Default)]
pub struct Memory {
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
    fn keys(&self) -> Vec<String> {
        self.texts.borrow().keys().cloned().collect()
    }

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
fn other_files_are_refused() {
    assert_eq!(Backup::read(PREFERENCES).err(), Some(Unreadable::Damaged));
    assert_eq!(Backup::read(&EXPORT[..200]).err(), Some(Unreadable::Damaged));
    assert_eq!(Backup::read(&EXPORT.replacen(":1,", ":3,", 1)).err(), Some(Unreadable::Newer));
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
    for (text, full) in [(r#"{"version":99,"data":[]}"#, false), ("damaged", true)] {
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
    shelf.retry();
    assert_eq!((shelf.load(), shelf.hindrance()), (Some(muted()), Some(Trouble::Full)));
    memory.full.set(false);
    shelf.retry();
    assert_eq!((memory.text(Choices::NAME), shelf.hindrance()), (Some(encode(&muted())), None));
}

#[test]
fn a_tab_that_met_a_full_storage_never_writes_over_another() {
    #[derive(Debug, PartialEq, serde::Serialize, serde::Deserialize)]
    struct Solved(std::collections::BTreeSet<u8>);
    impl Document for Solved {
        const NAME: &'static str = "solved";
        const VERSION: u32 = 1;
        fn merge(self, other: Self) -> Self {
            Self(&self.0 | &other.0)
        }
    }
    let memory = Memory { full: Cell::new(true), ..Memory::default() };
    let [mut stale, mut other] = [(); 2].map(|()| Shelf::new(Some(&memory)));
    assert!(!stale.save(Some(&Solved([1].into()))) && !stale.save(Some(&muted())));
    memory.full.set(false);
    assert!(other.save(Some(&Solved([2, 3].into()))) && other.save(Some(&Choices::default())));
    stale.retry();
    assert_eq!((other.load(), other.load()), (Some(Solved([1, 2, 3].into())), Some(Choices::default())));
    assert_eq!(stale.hindrance(), None);
}

#[test]
fn a_backup_holds_what_cannot_be_read_but_nothing_local() {
    let newer = r#"{"version":99,"data":[]}"#;
    let memory = Memory::holding(newer);
    let mut shelf = Shelf::new(Some(&memory));
    assert!(shelf.write("local.key", Some("secret")).and(shelf.write("unknown", Some("?"))).is_ok());
    shelf.save(Some(&muted()));
    let backup = Backup::of(&shelf, Vec::new());
    let texts = |backup: &Backup| backup.documents.iter().map(|(_, text)| text.clone()).collect::<Vec<_>>();
    assert_eq!(texts(&backup), [&encode(&muted()), newer, "?"]);

    let elsewhere = Memory::default();
    let (mut shelf, kinds) = (Shelf::new(Some(&elsewhere)), [Kind::of::<Choices>()]);
    assert_eq!(backup.merge_into(&mut shelf, &kinds).set_aside, 2);
    let passed_on = Backup::of(&shelf, Vec::new());
    assert_eq!(texts(&passed_on), [newer, "?", &encode(&muted())]);
    passed_on.merge_into(&mut shelf, &kinds);
    assert_eq!(Backup::of(&shelf, Vec::new()), passed_on);
}
