//! Reads the table and the history of version 1, and rescues what it can of damaged ones.

use serde::de::DeserializeOwned;
use serde_json::Value;
use tiny_sort::stable::sort_by_key;

use super::bank::{Account, Bank};
use super::history::Entry;
use super::save::{PLAYER, Saved};
use crate::core::checksum::crc32;
use crate::core::doudizhu::{BySeat, Record};
use crate::platform::storage::{self, encode};

pub const TABLE: &str = "doudizhu";
pub const HISTORY: &str = "history";

/// Names and texts.
type Documents = [(String, String)];

/// Whether `name` is `document`, or one of the copies of it that version 1 set aside as damaged.
fn is_copy(name: &str, document: &str) -> bool {
    name.strip_prefix(document).is_some_and(|rest| rest.is_empty() || rest.starts_with(".damaged."))
}

/// Whether version 1 had a table or a history under this name.
pub fn owns(name: &str) -> bool {
    is_copy(name, TABLE) || is_copy(name, HISTORY)
}

/// What version 1 has stored on this device.
pub fn stored() -> Vec<(String, String)> {
    let mut documents = storage::with_shelf(|shelf| shelf.texts());
    documents.retain(|(name, _)| owns(name));
    documents
}

/// Changes when any of the texts does. Of none, it is zero.
pub fn fingerprint(documents: &Documents) -> u32 {
    documents.iter().fold(0, |sum, (_, text)| sum.rotate_left(1) ^ crc32(text.as_bytes()))
}

/// Whether a text is whole JSON of version 1, so that [`Version1::read`] leaves nothing in it behind.
pub fn is_whole(name: &str, text: &str) -> bool {
    let document: Value = text.parse().unwrap_or_default();
    let data = &document["data"];
    let table =
        || field::<BySeat<i64>>(data, "banked").is_some() && field::<Option<Record>>(data, "game").is_some();
    let history = || data["games"].as_array().is_some_and(|games| games.len() == objects(text).count());
    document["version"] == 1 && if name == TABLE { table() } else { name == HISTORY && history() }
}

/// Version 1's data, in version 2's terms.
pub struct Version1 {
    /// The texts of the finished games. One that cannot be read stays as it was.
    pub games: Vec<String>,
    pub bank: Option<Bank>,
}

impl Version1 {
    pub fn read(documents: &Documents) -> Self {
        let (mut games, mut order, mut ended) = (Vec::new(), 0, 0);
        let mut account = Account { since: u32::MAX, scores: BySeat::default(), games: Default::default() };
        let add = |scores: &mut BySeat<i64>, more: BySeat<i64>, sign: i64| {
            *scores = BySeat::from_fn(|seat| scores[seat].saturating_add(more[seat].saturating_mul(sign)));
        };

        // What was set aside is the older.
        let copies = |document: &'static str| {
            let mut texts: Vec<_> = documents.iter().filter(|(name, _)| is_copy(name, document)).collect();
            sort_by_key(&mut texts, |(name, _)| (name == document, name.len()));
            texts.into_iter().flat_map(|(_, text)| objects(text))
        };
        let tables: Vec<_> = copies(TABLE).filter_map(|text| text.parse::<Value>().ok()).collect();
        let mut running = BySeat::default();
        for table in &tables {
            add(&mut running, field(table, "banked").unwrap_or_default(), 1);
            add(&mut running, finished(table).map(|(_, scores)| scores).unwrap_or_default(), 1);
        }

        let listed = copies(HISTORY).map(|text| (Some(text), text.parse().unwrap_or_default()));
        for (text, game) in listed.chain(tables.into_iter().map(|table| (None, table))) {
            let Some((record, scores)) = finished(&game) else {
                games.extend(text.map(str::to_owned));
                continue;
            };
            // The list's order holds, whatever the clock said.
            ended = field(&game, "ended").unwrap_or(ended);
            order = (u64::from(ended) * 1000).max(order + 1);
            if account.games.insert(crc32(game["game"].to_string().as_bytes())) {
                account.since = account.since.min(ended);
                add(&mut account.scores, scores, -1);
            }
            games.push(encode(&Entry { ended, order, ..Entry::new(record, PLAYER, field(&game, "level")) }));
        }

        // A table with no score has banked nothing: its history came from an import.
        add(&mut account.scores, running, 1);
        Self { games, bank: (running != BySeat::default()).then(|| Bank(vec![account])) }
    }
}

/// The game at the table of this text.
pub fn seated(table: &str) -> Option<Saved> {
    let data = objects(table).next()?.parse().ok()?;
    Some(Saved::free(field(&data, "game")?, field(&data, "level").unwrap_or_default()))
}

fn field<T: DeserializeOwned>(object: &Value, name: &str) -> Option<T> {
    T::deserialize(&object[name]).ok()
}

fn finished(object: &Value) -> Option<(Record, BySeat<i64>)> {
    let record: Record = field(object, "game")?;
    let scores = record.game().settlement()?.scores();
    Some((record, scores))
}

/// The innermost objects of a text: a history's games, or a table's data. Damage to one spares the rest.
fn objects(text: &str) -> impl Iterator<Item = &str> {
    let innermost = text.split_inclusive('}').filter_map(|piece| Some(&piece[piece.rfind('{')?..]));
    innermost.filter(|object| !object.contains("\"games\""))
}
