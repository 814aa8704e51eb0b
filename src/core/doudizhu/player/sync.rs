//! Brings the history in memory and the log into step.

use std::collections::HashSet;
use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::facts::hash;
use super::{Bank, History, Player};
use crate::core::storage::{Document, Documents, Log, Refused, Tail};

/// How many records may be read beyond the digest before it is written again.
const MAX_UNDIGESTED: usize = 200;

/// Lends a tab's player and documents between the waits for the log, during which the game goes on.
pub trait Tab {
    fn with<T>(&self, action: impl FnOnce(&mut Player, &mut Documents) -> T) -> T;
    /// Names the build. Only the build that wrote a digest reads it.
    fn build(&self) -> String;
}

/// The texts of games on their way to the log.
#[derive(Default, Serialize, Deserialize)]
pub struct Outbox(Vec<String>);

impl Document for Outbox {
    const NAME: &'static str = "local.outbox";
    const VERSION: u32 = 2;

    fn merge(mut self, mut other: Self) -> Self {
        let own: HashSet<_> = self.0.iter().collect();
        other.0.retain(|text| !own.contains(text));
        self.0.append(&mut other.0);
        self
    }
}

impl Outbox {
    /// Whether the texts will outlast the visit.
    pub fn post(documents: &mut Documents, texts: Vec<String>) -> bool {
        let outbox: Self = documents.load().unwrap_or_default();
        documents.save(Some(&outbox.merge(Self(texts))))
    }
}

/// What a tab has seen of the log.
#[derive(Default, Serialize, Deserialize)]
pub struct Logged {
    /// Each record's key and the hash of its text.
    records: Vec<(u64, u64)>,
    last_key: u64,
    #[serde(skip)]
    undigested: usize,
}

/// Takes in all that is stored, and stores all that is only in memory. A tab runs one of these at a time.
///
/// If the log refuses, memory and the outbox serve. It may be cut off at any point.
pub async fn synchronise(tab: &impl Tab, log: &impl Log) -> Result<(), Refused> {
    // The outbox comes first, or a game that another tab moves to the log meanwhile would be missed in both.
    tab.with(Player::read_documents);
    let mut result = read(tab, log).await;
    tab.with(|player, documents| {
        if player.history.partial != result.is_err() {
            Rc::make_mut(&mut player.history).partial = result.is_err();
        }
        player.ready = true;
        player.read_documents(documents);
    });
    if result.is_ok() {
        result = write(tab, log).await;
    }
    tab.with(Player::tidy_documents);
    result
}

async fn read(tab: &impl Tab, log: &impl Log) -> Result<(), Refused> {
    if tab.with(|player, _| player.logged.last_key == 0) {
        let digest = log.cache().await?;
        tab.with(|player, _| player.read_digest(&digest, &tab.build()));
    }
    let tail = log.read_after(tab.with(|player, _| player.logged.last_key)).await?;
    tab.with(|player, _| player.catch_up(tail));
    Ok(())
}

async fn write(tab: &impl Tab, log: &impl Log) -> Result<(), Refused> {
    let (added, removed) = tab.with(|player, _| (player.unlogged(), player.superseded()));
    if !added.is_empty() || !removed.is_empty() {
        log.write(&added, &removed).await?;
        tab.with(|player, _| player.logged.records.retain(|(key, _)| removed.binary_search(key).is_err()));
        read(tab, log).await?;
    }
    if let Some(digest) = tab.with(|player, _| player.due_digest(&tab.build())) {
        // Without it the next visit only starts more slowly.
        let _ = log.set_cache(&digest).await;
    }
    Ok(())
}

impl Player {
    fn read_documents(&mut self, documents: &mut Documents) {
        let Outbox(texts) = documents.load().unwrap_or_default();
        self.history.add(&texts);
        let banked = documents.load::<Bank>().unwrap_or_default().scores();
        if self.history.banked != banked {
            Rc::make_mut(&mut self.history).banked = banked;
        }
        self.saved_games(documents);
    }

    /// Leaves in the outbox just what the log lacks. Once every ending is stored, the saved games need not hold it.
    fn tidy_documents(&mut self, documents: &mut Documents) {
        self.read_documents(documents);
        let unlogged = self.unlogged();
        if documents.save((!unlogged.is_empty()).then_some(&Outbox(unlogged))) {
            let mut saved = self.saved_games(documents);
            let before = saved.games.len();
            saved.drop_finished(&self.history);
            if saved.games.len() < before {
                self.save(documents, &saved);
            }
        }
    }

    /// If the log has been cleared, the games in memory are written to it again.
    fn catch_up(&mut self, Tail { records, is_whole_log }: Tail) {
        if is_whole_log {
            self.logged.records.clear();
        }
        self.logged.last_key = records.last().map_or(self.logged.last_key, |&(key, _)| key);
        self.logged.undigested += records.len();
        self.logged.records.extend(records.iter().map(|(key, text)| (*key, hash(text))));
        self.history.add(&records.into_iter().map(|(_, text)| text).collect::<Vec<_>>());
    }

    /// The texts that the log lacks.
    fn unlogged(&self) -> Vec<String> {
        let logged: HashSet<_> = self.logged.records.iter().map(|&(_, text_hash)| text_hash).collect();
        let lacking = self.history.texts().filter(|(text_hash, _)| !logged.contains(text_hash));
        lacking.map(|(_, text)| text.clone()).collect()
    }

    /// The rising keys of the records that have been merged into another text, or repeat an earlier record.
    fn superseded(&self) -> Vec<u64> {
        let mut wanted: HashSet<_> = self.history.texts().map(|(text_hash, _)| text_hash).collect();
        let unwanted = self.logged.records.iter().filter(|(_, text_hash)| !wanted.remove(text_hash));
        unwanted.map(|&(key, _)| key).collect()
    }

    /// The history with each game's facts, so that opening it takes one read and no replay. A checksum of it
    /// and the build follows.
    fn due_digest(&mut self, build: &str) -> Option<Vec<u8>> {
        if self.logged.undigested <= MAX_UNDIGESTED {
            return None;
        }
        self.logged.undigested = 0;
        let mut bytes = postcard::to_extend(&(&*self.history, &self.logged), Vec::new()).ok()?;
        bytes.extend(hash((build, bytes.as_slice())).to_le_bytes());
        Some(bytes)
    }

    fn read_digest(&mut self, bytes: &[u8], build: &str) -> Option<()> {
        let (body, sum) = bytes.split_last_chunk()?;
        if hash((build, body)).to_le_bytes() != *sum {
            return None;
        }
        let (history, logged): (History, Logged) = postcard::from_bytes(body).ok()?;
        let unlogged = self.unlogged();
        self.history = Rc::new(history);
        self.history.add(&unlogged);
        self.logged = logged;
        Some(())
    }
}
