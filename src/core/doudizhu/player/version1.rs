//! Migrates version 1, which had two documents: the table with its running scores, and the last 2,000 games.

use serde::de::DeserializeOwned;
use serde_json::Value;
use tiny_sort::stable::sort_by_key;

use super::bank::{Account, Bank};
use super::{FinishedGame, Occasion, Outbox, PLAYER, SavedGame, SavedGames};
use crate::core::checksum::crc32;
use crate::core::doudizhu::Record;
use crate::core::storage::{Backup, Document, Documents, Trouble, encode};

const TABLE: &str = "doudizhu";
const HISTORY: &str = "history";

/// Moves what version 1 stored on this device into today's documents.
///
/// Its texts go only when all else is stored, and taking them in twice changes nothing. So if this is cut off,
/// or storage is full, the next start does it again.
pub fn migrate(documents: &mut Documents) {
    let mut texts = documents.texts();
    texts.retain(|(name, _)| is_copy(name, TABLE) || is_copy(name, HISTORY));
    if texts.is_empty() {
        return;
    }
    let Version1 { games, bank, seated } = Version1::read(&texts);
    let mut stored = Outbox::post(documents, games);
    // Every release has banked the device's own scores before it took in any others.
    if bank.is_some() && documents.load::<Bank>().is_none() {
        stored &= documents.save(bank.as_ref());
    }
    if let Some(seated) = seated.filter(|_| !is_seated_already(documents)) {
        stored &= documents.update(|saved: &mut SavedGames| *saved = seated.merge(saved.clone()));
    }
    for (name, text) in texts.iter().filter(|_| stored) {
        if !is_whole(name, text) {
            documents.note(Trouble::Damaged);
            if documents.set_aside(name, text).is_err() {
                return;
            }
        }
        let _ = documents.write(name, None);
    }
}

/// Version 2 used to leave the texts, and note that it had taken the game in. It may have been given up since.
fn is_seated_already(documents: &Documents) -> bool {
    let noted = data(&documents.text(SavedGames::NAME).unwrap_or_default())["absorbed"].as_u64();
    noted == documents.text(TABLE).map(|text| crc32(text.as_bytes()).into())
}

/// A backup of version 1 as today's. A text that did not read whole stays in it, to be set aside.
pub fn upgrade(Backup { mut documents, .. }: Backup) -> Backup {
    let Version1 { games, bank, seated } = Version1::read(&documents);
    documents.retain(|(name, text)| !is_whole(name, text));
    documents.extend(seated.map(|seated| (SavedGames::NAME.to_owned(), encode(&seated))));
    documents.extend(bank.map(|bank| (Bank::NAME.to_owned(), encode(&bank))));
    Backup { documents, games: Some(games) }
}

/// Whether `name` is `document`, or one of the copies of it that version 1 set aside as damaged.
fn is_copy(name: &str, document: &str) -> bool {
    name.strip_prefix(document).is_some_and(|rest| rest.is_empty() || rest.starts_with(".damaged."))
}

/// Whether it is the table or the history, and [`Version1::read`] leaves nothing in it behind.
fn is_whole(name: &str, text: &str) -> bool {
    let data = data(text);
    match name {
        TABLE => {
            field::<[i64; 3]>(&data, "banked").is_some() && field::<Option<Record>>(&data, "game").is_some()
        }
        HISTORY => {
            data["games"].as_array().is_some_and(|games| games.iter().all(|game| finished(game).is_some()))
        }
        _ => false,
    }
}

/// Version 1's data, in today's terms.
struct Version1 {
    /// The texts of the finished games.
    games: Vec<String>,
    bank: Option<Bank>,
    /// The game at the table.
    seated: Option<SavedGames>,
}

impl Version1 {
    /// Each game and each field is read by itself, so damage costs only what it touched.
    fn read(texts: &[(String, String)]) -> Self {
        // What was set aside is the older.
        let copies = |document: &str, read: fn(&str) -> Value| {
            let mut copies: Vec<_> = texts.iter().filter(|(name, _)| is_copy(name, document)).collect();
            sort_by_key(&mut copies, |(name, _)| (name == document, name.len()));
            copies.into_iter().map(|(_, text)| read(text)).collect::<Vec<_>>()
        };
        let tables = copies(TABLE, data);
        let histories = copies(HISTORY, history_data);

        // A table banked a game's scores only when the next was dealt.
        let mut running = [0; 3];
        for table in &tables {
            add(&mut running, field(table, "banked").unwrap_or_default());
            add(&mut running, finished(table).map(|(_, scores)| scores).unwrap_or_default());
        }

        let mut account = Account { since: u32::MAX, scores: running, games: Default::default() };
        let mut games = Vec::new();
        let (mut order, mut ended) = (0, 0);
        for game in
            histories.iter().filter_map(|history| history["games"].as_array()).flatten().chain(&tables)
        {
            let Some((record, scores)) = finished(game) else { continue };
            // The list's order holds, whatever the clock said.
            ended = field(game, "ended").unwrap_or(ended);
            order = (u64::from(ended) * 1000).max(order + 1);
            if account.games.insert(crc32(game["game"].to_string().as_bytes())) {
                account.since = account.since.min(ended);
                add(&mut account.scores, scores.map(i64::saturating_neg));
            }
            let level = field(game, "level");
            games.push(encode(&FinishedGame { ended, order, ..FinishedGame::new(record, PLAYER, level) }));
        }

        // A table with no score has banked nothing: its history came from an import.
        let bank = (running != [0; 3]).then(|| Bank(vec![account]));
        let table = texts.iter().find(|(name, _)| name == TABLE);
        Self { games, bank, seated: table.and_then(|(_, text)| seated(&data(text))) }
    }
}

fn seated(table: &Value) -> Option<SavedGames> {
    let level = field(table, "level").unwrap_or_default();
    Some(SavedGames { games: vec![SavedGame::new(field(table, "game")?, PLAYER, level, Occasion::Free)] })
}

/// The game in `object` with its scores, if it is over.
fn finished(object: &Value) -> Option<(Record, [i64; 3])> {
    let record: Record = field(object, "game")?;
    let scores = record.game().settlement()?.scores();
    Some((record, scores.0))
}

/// What a document's envelope holds, or null.
fn data(text: &str) -> Value {
    let mut document: Value = text.parse().unwrap_or_default();
    document.get_mut("data").map(Value::take).unwrap_or_default()
}

/// A history that was cut short is closed after its last whole game.
fn history_data(text: &str) -> Value {
    let closed = || data(&format!("{}}}]}}}}", text.rsplit_once('}').unwrap_or_default().0));
    Some(data(text)).filter(|data| !data.is_null()).unwrap_or_else(closed)
}

fn field<T: DeserializeOwned>(object: &Value, name: &str) -> Option<T> {
    T::deserialize(&object[name]).ok()
}

fn add(scores: &mut [i64; 3], more: [i64; 3]) {
    for (score, more) in scores.iter_mut().zip(more) {
        *score = score.saturating_add(more);
    }
}
