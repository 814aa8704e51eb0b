//! Imported files, and every stored document inside them: a second import changes nothing.
#![no_main]

use std::collections::HashMap;

use paizhuo::platform::storage::{Backend, Backup, Shelf, encode};
use paizhuo::ui::shell::data::documents;

#[derive(Default)]
struct Memory(HashMap<String, Option<String>>);

impl Backend for Memory {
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
    let (mut shelf, kinds) = (Shelf::new(Some(Memory::default())), documents());
    let [once, twice] = [(); 2].map(|()| {
        backup.merge_into(&mut shelf, &kinds);
        encode(&Backup::of(&shelf, &kinds))
    });
    assert_eq!(once, twice);
    assert_eq!(shelf.take_troubles(), []);
});
