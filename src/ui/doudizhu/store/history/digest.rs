//! The whole history as one text, with each game's facts, so that opening it takes one read and no replay.
//!
//! It is only a cache of the log. One that another build wrote, or that is damaged, is ignored.

use std::fmt::Write;
use std::rc::Rc;

use super::facts::hash;
use super::games::{History, Line, Played};

/// A checksum, then the build, the log's last key and `absorbed`, then a line a record: its key, facts and text.
pub fn write(history: &History, build: &str, absorbed: u32) -> String {
    let mut body = format!("{build}\t{}\t{absorbed}", history.last_key);
    let mut line = |line: &Line, facts: &str, text: &str| {
        let _ = write!(body, "\n{}\t{facts}\t{text}", line.key.unwrap_or_default());
    };
    for game in &history.games {
        line(&game.line, &game.facts.to_json(), &game.line.text);
    }
    for unreadable in &history.unreadable {
        line(unreadable, "", &serde_json::Value::from(&*unreadable.text).to_string());
    }
    format!("{}\n{body}", hash(&body))
}

pub fn read(digest: &str, build: &str) -> Option<(History, u32)> {
    let (sum, body) = digest.split_once('\n')?;
    let mut lines = body.split('\n');
    let (writer, last_key, absorbed) = fields(lines.next()?)?;
    if writer != build || sum.parse() != Ok(hash(body)) {
        return None;
    }
    let mut history = History { last_key: last_key.parse().ok()?, ..History::default() };
    for line in lines {
        let (key, facts, text) = fields(line)?;
        let key = Some(key.parse().ok()?);
        if facts.is_empty() {
            history.unreadable.push(Line::new(serde_json::from_str(text).ok()?, key));
        } else {
            let facts = serde_json::from_str(facts).ok()?;
            history.games.push(Rc::new(Played { facts, line: Line::new(text.to_owned(), key) }));
        }
    }
    Some((history, absorbed.parse().ok()?))
}

fn fields(line: &str) -> Option<(&str, &str, &str)> {
    let (first, rest) = line.split_once('\t')?;
    rest.split_once('\t').map(|(second, third)| (first, second, third))
}
