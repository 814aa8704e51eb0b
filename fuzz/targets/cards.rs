//! Typed Dou Dizhu cards: whatever is read survives being written.
#![no_main]

use paizhuo::core::doudizhu::judge::Format;
use paizhuo::core::doudizhu::reading::{read, write};

libfuzzer_sys::fuzz_target!(|text: &str| {
    for format in [Format::Plain, Format::Huawei088] {
        assert!(format.read(text).iter().flatten().all(|pair| !format.answer(text, pair).is_empty()));
    }
    if let Ok(hand) = read(text) {
        assert_eq!(read(&write(hand)).ok(), Some(hand));
    }
});
