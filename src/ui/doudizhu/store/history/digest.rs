//! The whole history as one string of bytes, with each game's facts, so that opening it takes one read and no replay.
//!
//! It is only a cache of the log. One that another build wrote, or that is damaged, is ignored.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::facts::{Facts, hash};
use super::games::{History, Line, Played};

#[derive(Serialize, Deserialize)]
struct Digest<'a> {
    last_key: u32,
    absorbed: u32,
    /// Each record's key and text, with its facts if it can be read.
    #[serde(borrow)]
    records: Vec<(u32, &'a str, Option<Facts>)>,
}

/// The digest, and then a checksum of it and the build.
pub fn write(history: &History, build: &str, absorbed: u32) -> Vec<u8> {
    let games = history.games.iter().map(|game| (&game.line, Some(game.facts)));
    let lines = games.chain(history.unreadable.iter().map(|line| (line, None)));
    let records = lines.map(|(line, facts)| (line.key.unwrap_or_default(), line.text.as_str(), facts));
    let digest = Digest { last_key: history.last_key, absorbed, records: records.collect() };
    let mut bytes = postcard::to_extend(&digest, Vec::new()).expect("a digest is plain data");
    bytes.extend(hash((build, bytes.as_slice())).to_le_bytes());
    bytes
}

pub fn read(bytes: &[u8], build: &str) -> Option<(History, u32)> {
    let (body, _) =
        bytes.split_last_chunk().filter(|&(body, sum)| hash((build, body)).to_le_bytes() == *sum)?;
    let Digest { last_key, absorbed, records } = postcard::from_bytes(body).ok()?;
    let mut history = History { last_key, ..History::default() };
    for (key, text, facts) in records {
        let line = Line::new(text.to_owned(), Some(key));
        match facts {
            Some(facts) => history.games.push(Rc::new(Played { facts, line })),
            None => history.unreadable.push(line),
        }
    }
    Some((history, absorbed))
}
