//! Imported files of either version, and every document and game inside them: a second import changes nothing.
#![no_main]

use std::collections::BTreeMap;

use paizhuo::platform::storage::{Backend, Backup, Shelf};
use paizhuo::ui::doudizhu::store::{backup::upgraded, history::History};
use paizhuo::ui::shell::data::documents;

#[derive(Default)]
struct Memory(BTreeMap<String, Option<String>>);

impl Backend for Memory {
    fn keys(&self) -> Vec<String> {
        self.0.keys().cloned().collect()
    }

    fn read(&self, key: &str) -> Option<String> {
        self.0.get(key)?.clone()
    }

    fn write(&mut self, key: &str, text: Option<&str>) -> bool {
        self.0.insert(key.into(), text.map(Into::into));
        true
    }
}

libfuzzer_sys::fuzz_target!(|text: &str| {
    let Ok(backup) = Backup::read(text) else { return };
    let (mut shelf, kinds, mut history) =
        (Shelf::new(Some(Memory::default())), documents(), History::default());
    let backup = upgraded(backup, &history);
    let [once, twice] = [(); 2].map(|()| {
        backup.merge_into(&mut shelf, &kinds);
        history.add(backup.games.clone().unwrap_or_default());
        Backup::of(&shelf, history.texts())
    });
    assert_eq!(once, twice);
    assert_eq!(shelf.take_troubles(), []);
});
