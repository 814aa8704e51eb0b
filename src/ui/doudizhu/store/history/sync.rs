//! Brings the history in memory and the log into step.

use std::cell::{Cell, LazyCell, RefCell};
use std::collections::HashSet;
use std::rc::Rc;

use gloo::events::EventListener;
use gloo::timers::callback::Timeout;
use js_sys::Promise;
use serde::{Deserialize, Serialize};
use wasm_bindgen::JsValue;
use wasm_bindgen_futures::{JsFuture, future_to_promise, spawn_local};

use super::{Entry, HISTORY, History, current, digest, edit};
use crate::platform::asset_url;
use crate::platform::storage::{self, Document, Log, Refused, decode, encode};
use crate::ui::doudizhu::store::bank::Bank;
use crate::ui::doudizhu::store::version1::{self, Version1};

/// Changes whenever a tab has added to the log.
const SIGNAL: &str = "local.games";
/// How many records may follow the digest before it is written again.
const MAX_TAIL: u32 = 200;

thread_local! {
    /// The last run that was asked for. Each waits for the one before.
    static QUEUE: RefCell<Option<Promise>> = const { RefCell::new(None) };
    /// The fingerprint of what version 1 had stored when it was last taken in.
    static ABSORBED: Cell<u32> = const { Cell::new(0) };
    static RETRY: Cell<Option<Timeout>> = const { Cell::new(None) };
    static WATCHER: LazyCell<EventListener> = LazyCell::new(|| {
        storage::watch_names(&[SIGNAL, Bank::NAME, version1::HISTORY], || spawn_local(refresh()))
    });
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
    fn load() -> Self {
        storage::load().unwrap_or_default()
    }

    pub fn post(texts: Vec<String>) {
        if !texts.is_empty() {
            storage::save(&Self::load().merge(Self(texts)));
        }
    }

    fn clear(delivered: &[String]) {
        let (delivered, mut rest) = (delivered.iter().collect::<HashSet<_>>(), Self::load());
        rest.0.retain(|text| !delivered.contains(text));
        if rest.0.is_empty() {
            storage::remove::<Self>();
        } else {
            storage::save(&rest);
        }
    }
}

/// Takes in all that is stored, and stores all that is only in memory. Without a log, memory serves.
pub async fn refresh() {
    WATCHER.with(|watcher| _ = LazyCell::force(watcher));
    let earlier = QUEUE.take();
    let run = future_to_promise(async {
        if let Some(earlier) = earlier {
            JsFuture::from(earlier).await?;
        }
        let refused = synchronise().await.is_err();
        if refused && storage::with_shelf(|shelf| shelf.hindrance()).is_some() {
            RETRY.set(Some(Timeout::new(storage::RETRY_MS, retry)));
        }
        Ok(JsValue::UNDEFINED)
    });
    QUEUE.set(Some(run.clone()));
    let _ = JsFuture::from(run).await;
}

fn retry() {
    spawn_local(refresh());
}

async fn synchronise() -> Result<(), Refused> {
    // The outbox is read first, or a game that another tab moves to the log meanwhile would be missed in both.
    let Outbox(posted) = Outbox::load();
    let log = Log::open().await;
    let build = asset_url("");
    let opening = current().is_none();
    let mut opened = History::default();
    let mut records = Err(Refused);
    if let Ok(log) = &log {
        if opening && let Some(read) = log.cache().await.and_then(|bytes| digest::read(&bytes, &build)) {
            opened = read.0;
            ABSORBED.set(read.1);
        }
        let last_key = current().map_or(opened.last_key, |history| history.last_key);
        records = log.after(last_key).await;
    }
    let (partial, records) = (records.is_err(), records.unwrap_or_default());
    let digested = current().map_or(opened.last_key, |history| history.last_key);
    if opening {
        HISTORY.set(Some(Rc::new(opened)));
    }

    let absorbed = ABSORBED.get();
    let old_games = absorb_version_1();
    let carried = Bank::load().scores();
    let quiet = records.is_empty() && posted.is_empty() && old_games.is_empty();
    if opening || !quiet || current().is_some_and(|it| (it.carried, it.partial) != (carried, partial)) {
        edit(|history| {
            (history.carried, history.partial) = (carried, partial);
            history.catch_up(records);
            history.add(old_games);
            history.add(in_order(&posted, history));
        });
    }

    let (log, history) = (log.ok().filter(|_| !partial).ok_or(Refused)?, current().unwrap_or_default());
    let unwritten = history.unwritten();
    if !unwritten.is_empty() {
        log.append(&unwritten).await?;
        let records = log.after(history.last_key).await?;
        edit(|history| history.catch_up(records));
        storage::signal(SIGNAL);
    }
    if !posted.is_empty() {
        Outbox::clear(&posted);
    }

    // A digest must hold nothing that the log lacks, and claim no bank that local storage lacks.
    let history = current().unwrap_or_default();
    let due = history.last_key - digested > MAX_TAIL || absorbed != ABSORBED.get();
    if due && history.unwritten().is_empty() {
        let all_saved = storage::with_shelf(|shelf| shelf.hindrance()).is_none();
        log.set_cache(&digest::write(&history, &build, if all_saved { ABSORBED.get() } else { 0 })).await;
    }
    Ok(())
}

/// Version 1's games, if they have changed since they were last taken in.
///
/// Its documents are only ever read. So the move can be cut off anywhere, and a tab of that release goes on.
fn absorb_version_1() -> Vec<String> {
    let documents = version1::stored();
    let fingerprint = version1::fingerprint(&documents);
    if fingerprint == ABSORBED.replace(fingerprint) {
        return Vec::new();
    }
    let Version1 { games, bank } = Version1::read(&documents);
    if let Some(bank) = bank {
        storage::save(&Bank::load().merge(bank));
    }
    games
}

/// Gives a place to the games that ended before the history had been read.
fn in_order(texts: &[String], history: &History) -> Vec<String> {
    let place = |(waiting, text): (u64, &String)| match decode::<Entry>(text) {
        Ok(entry) if entry.order == 0 => {
            let order = history.next_order(u64::from(entry.ended) * 1000).saturating_add(waiting);
            encode(&Entry { order, ..entry })
        }
        _ => text.clone(),
    };
    (0..).zip(texts).map(place).collect()
}
