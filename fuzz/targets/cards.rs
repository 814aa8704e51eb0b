//! Typed Dou Dizhu cards: whatever is read survives being written.
#![no_main]

use paizhuo::core::doudizhu::reading::{read, write};

libfuzzer_sys::fuzz_target!(|text: &str| {
    if let Ok(hand) = read(text) {
        assert_eq!(read(&write(hand)).ok(), Some(hand));
    }
});
