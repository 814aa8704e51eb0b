//! The [`Log`] in IndexedDB.

use gloo::timers::callback::Timeout;
use js_sys::{Array, Date, Function, JSON, Promise, Uint8Array};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;

use super::with_documents;
use crate::core::storage::{Log, Refused, Tail};
use crate::platform::random_seed;

const DATABASE: &str = "paizhuo";
const RECORDS: &str = "games";
/// Holds one array of bytes, under the key 0.
const CACHE: &str = "cache";
/// How long the database may take to open, and to be read. Safari's sometimes never answers.
const OPEN_MS: u32 = 4_000;
const READ_MS: u32 = 12_000;

#[wasm_bindgen]
extern "C" {
    type Connection;
    type Transaction;
    type Store;
    type Request;

    #[wasm_bindgen(catch, js_namespace = indexedDB, js_name = open)]
    fn open_database(name: &str, version: u32) -> Result<Request, JsValue>;
    #[wasm_bindgen(catch, js_namespace = IDBKeyRange, js_name = lowerBound)]
    fn lower_bound(key: f64, open: bool) -> Result<JsValue, JsValue>;

    #[wasm_bindgen(method, catch, js_name = createObjectStore)]
    fn create_store(this: &Connection, name: &str, options: &JsValue) -> Result<Store, JsValue>;
    #[wasm_bindgen(method, catch)]
    fn transaction(this: &Connection, store: &str, mode: &str) -> Result<Transaction, JsValue>;
    #[wasm_bindgen(method)]
    fn close(this: &Connection);

    #[wasm_bindgen(method, catch, js_name = objectStore)]
    fn store(this: &Transaction, name: &str) -> Result<Store, JsValue>;
    #[wasm_bindgen(method, setter)]
    fn set_oncomplete(this: &Transaction, handler: &Function);
    #[wasm_bindgen(method, setter)]
    fn set_onabort(this: &Transaction, handler: &Function);

    #[wasm_bindgen(method, catch)]
    fn add(this: &Store, text: &str) -> Result<Request, JsValue>;
    #[wasm_bindgen(method, catch)]
    fn put(this: &Store, value: &JsValue, key: f64) -> Result<Request, JsValue>;
    #[wasm_bindgen(method, catch)]
    fn delete(this: &Store, key: f64) -> Result<Request, JsValue>;
    #[wasm_bindgen(method, catch)]
    fn get(this: &Store, key: f64) -> Result<Request, JsValue>;
    #[wasm_bindgen(method, catch, js_name = getAll)]
    fn values(this: &Store, range: &JsValue) -> Result<Request, JsValue>;
    #[wasm_bindgen(method, catch, js_name = getAllKeys)]
    fn keys(this: &Store, range: &JsValue, most: u32) -> Result<Request, JsValue>;

    #[wasm_bindgen(method, getter)]
    fn result(this: &Request) -> JsValue;
    #[wasm_bindgen(method, setter)]
    fn set_onsuccess(this: &Request, handler: &Function);
    #[wasm_bindgen(method, setter)]
    fn set_onerror(this: &Request, handler: &Function);
    #[wasm_bindgen(method, setter)]
    fn set_onupgradeneeded(this: &Request, handler: &Function);
}

impl From<JsValue> for Refused {
    fn from(_: JsValue) -> Self {
        Self
    }
}

/// It connects for each transaction, since Safari drops the connections of a page in the background.
pub struct Database;

impl Database {
    /// The name in local storage whose text changes whenever a tab has added records.
    pub const SIGNAL: &str = "local.games";
}

impl Log for Database {
    async fn read_after(&self, key: u64) -> Result<Tail, Refused> {
        let range = lower_bound(key as f64, true)?;
        let read = |store: &Store| {
            Ok([store.keys(&JsValue::NULL, 1)?, store.keys(&range, u32::MAX)?, store.values(&range)?])
        };
        let lists = transact(RECORDS, "readonly", read).await?;
        let [oldest, keys, values] = lists.map(|list| list.result().unchecked_into::<Array>());
        let text = |value: JsValue| value.as_string().or_else(|| JSON::stringify(&value).ok()?.as_string());
        let record = |(key, value): (JsValue, JsValue)| Some((key.as_f64()? as u64, text(value)?));
        Ok(Tail {
            records: keys.iter().zip(values.iter()).filter_map(record).collect(),
            is_whole_log: oldest.get(0) == keys.get(0),
        })
    }

    async fn write(&self, added: &[String], removed: &[u64]) -> Result<(), Refused> {
        let write = |store: &Store| {
            added.iter().try_for_each(|text| store.add(text).map(drop))?;
            removed.iter().try_for_each(|&key| store.delete(key as f64).map(drop))
        };
        transact(RECORDS, "readwrite", write).await?;
        let _ = with_documents(|documents| documents.write(Self::SIGNAL, Some(&random_seed().to_string())));
        Ok(())
    }

    async fn cache(&self) -> Result<Vec<u8>, Refused> {
        let found = transact(CACHE, "readonly", |store| store.get(0.0)).await?.result();
        Ok(found.dyn_ref().map(Uint8Array::to_vec).unwrap_or_default())
    }

    async fn set_cache(&self, bytes: &[u8]) -> Result<(), Refused> {
        transact(CACHE, "readwrite", |store| store.put(&Uint8Array::from(bytes), 0.0).map(drop)).await
    }
}

thread_local! {
    /// It lives on, since the database may be made after the wait for it has been given up.
    static ON_CREATE: Closure<dyn Fn(web_sys::Event)> = Closure::new(|event: web_sys::Event| {
        let request: Option<Request> = event.target().map(JsCast::unchecked_into);
        let _ = request.map(|request| create_stores(request.result().unchecked_ref()));
    });
}

async fn connect() -> Result<Connection, Refused> {
    let request = open_database(DATABASE, 1)?;
    ON_CREATE.with(|handler| request.set_onupgradeneeded(handler.as_ref().unchecked_ref()));
    let opened = |done: &Function, failed: &Function| {
        request.set_onsuccess(done);
        request.set_onerror(failed);
    };
    answer(Some(OPEN_MS), &opened).await?;
    Ok(request.result().unchecked_into())
}

fn create_stores(connection: &Connection) -> Result<(), JsValue> {
    connection.create_store(CACHE, &JsValue::UNDEFINED)?;
    let records = connection.create_store(RECORDS, &JSON::parse(r#"{"autoIncrement":true}"#)?)?;
    // The keys count on from the time, and so from past those of any database that was deleted.
    let start = Date::now();
    records.put(&JsValue::NULL, start)?;
    records.delete(start).map(drop)
}

/// Makes requests in one transaction, and waits for it to commit.
async fn transact<T>(
    store: &str,
    mode: &str,
    requests: impl FnOnce(&Store) -> Result<T, JsValue>,
) -> Result<T, Refused> {
    let connection = connect().await?;
    let transaction = connection.transaction(store, mode);
    // It stays open until the transaction ends.
    connection.close();
    let transaction = transaction?;
    let made = requests(&transaction.store(store)?)?;
    let committed = |done: &Function, failed: &Function| {
        transaction.set_oncomplete(done);
        transaction.set_onabort(failed);
    };
    answer((mode == "readonly").then_some(READ_MS), &committed).await?;
    Ok(made)
}

/// Waits for one of the two handlers that `listen` is given, for success and for failure.
async fn answer(limit_ms: Option<u32>, listen: &dyn Fn(&Function, &Function)) -> Result<(), Refused> {
    let mut timer = None;
    let promise = Promise::new(&mut |done, failed| {
        listen(&done, &failed);
        timer = limit_ms.map(|ms| Timeout::new(ms, move || drop(failed.call0(&JsValue::NULL))));
    });
    JsFuture::from(promise).await?;
    Ok(())
}
