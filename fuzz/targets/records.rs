//! Games' codes: whatever is read replays, and survives being written.
#![no_main]

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD as BASE64;
use paizhuo::core::doudizhu::Record;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    // With the right checksum, so that the reader gets past it.
    let sealed = BASE64.encode([bytes, &crc32fast::hash(bytes).to_le_bytes()].concat());
    for code in [sealed.as_str(), &String::from_utf8_lossy(bytes)] {
        let Ok(record) = Record::from_code(code) else { continue };
        assert_eq!(Record::from_code(&record.code()).as_ref(), Ok(&record));
        record.game();
    }
});
