//! A game as text: whatever is read survives being written, and is followed to its end or to a fault that can be told.
#![no_main]

use paizhuo::core::doudizhu::analysis::words::Text;
use paizhuo::core::doudizhu::analysis::{Field, Sheet};
use paizhuo::core::doudizhu::bot::Level;
use paizhuo::core::language::Language;

libfuzzer_sys::fuzz_target!(|text: &str| {
    let words = Text(Language::Chinese);
    let sheet = match Sheet::read(text) {
        Ok(sheet) => sheet,
        Err(misread) => return assert!(!words.slip(&misread).is_empty()),
    };
    assert_eq!(Sheet::read(&sheet.code()).as_ref(), Ok(&sheet));
    let fault = match sheet.position {
        Some(position) => sheet.standing(&position).err(),
        None => sheet.subject(Level::Normal).err(),
    };
    assert!(fault.is_none_or(|fault| !words.fault(&sheet, fault).is_empty()));
    assert!(sheet.pad(Field::Turn(sheet.turns.len()), &sheet.follow().views).is_some());
});
