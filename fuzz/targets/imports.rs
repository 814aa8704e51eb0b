//! Imported files of either version, and every document and game inside them: a second import changes nothing.
#![no_main]

use std::collections::BTreeMap;

use paizhuo::core::doudizhu::player::Player;
use paizhuo::core::storage::{Backend, Backup, Documents};
use paizhuo::ui::shell::data::kinds;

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
    let mut documents = Documents::new(Some(Box::new(Memory::default())));
    let mut player = Player::open(&mut documents, || 0);
    let [once, twice] = [(); 2].map(|()| {
        player.import(&mut documents, backup.clone(), &kinds());
        player.export(&documents)
    });
    assert_eq!(once, twice);
    assert_eq!(documents.take_troubles(), []);
});
