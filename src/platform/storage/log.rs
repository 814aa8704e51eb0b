//! A log of texts in IndexedDB, for what outgrows local storage.
//!
//! A record is never changed: its successor is added under a higher key, and it is deleted in the same
//! transaction. So tabs cannot overwrite each other, and each catches up by reading past its last key.

use js_sys::{Array, Function, JSON, Promise, Uint8Array};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;

const DATABASE: &str = "paizhuo";
const RECORDS: &str = "games";
/// Holds one array of bytes, under the key 0.
const CACHE: &str = "cache";

#[wasm_bindgen]
extern "C" {
    type Database;
    type Transaction;
    type Store;
    type Request;

    #[wasm_bindgen(catch, js_namespace = indexedDB, js_name = open)]
    fn open_database(name: &str, version: u32) -> Result<Request, JsValue>;
    #[wasm_bindgen(catch, js_namespace = IDBKeyRange, js_name = lowerBound)]
    fn lower_bound(key: u32, open: bool) -> Result<JsValue, JsValue>;

    #[wasm_bindgen(method, catch, js_name = createObjectStore)]
    fn create_store(this: &Database, name: &str, options: &JsValue) -> Result<Store, JsValue>;
    #[wasm_bindgen(method, catch)]
    fn transaction(this: &Database, store: &str, mode: &str) -> Result<Transaction, JsValue>;
    #[wasm_bindgen(method)]
    fn close(this: &Database);

    #[wasm_bindgen(method, catch, js_name = objectStore)]
    fn store(this: &Transaction, name: &str) -> Result<Store, JsValue>;
    #[wasm_bindgen(method, setter)]
    fn set_oncomplete(this: &Transaction, handler: &Function);
    #[wasm_bindgen(method, setter)]
    fn set_onabort(this: &Transaction, handler: &Function);

    #[wasm_bindgen(method, catch)]
    fn add(this: &Store, text: &str) -> Result<Request, JsValue>;
    #[wasm_bindgen(method, catch)]
    fn put(this: &Store, bytes: &Uint8Array, key: u32) -> Result<Request, JsValue>;
    #[wasm_bindgen(method, catch)]
    fn delete(this: &Store, key: u32) -> Result<Request, JsValue>;
    #[wasm_bindgen(method, catch)]
    fn get(this: &Store, key: u32) -> Result<Request, JsValue>;
    #[wasm_bindgen(method, catch, js_name = getAll)]
    fn values(this: &Store, range: &JsValue) -> Result<Request, JsValue>;
    #[wasm_bindgen(method, catch, js_name = getAllKeys)]
    fn keys(this: &Store, range: &JsValue) -> Result<Request, JsValue>;

    #[wasm_bindgen(method, getter)]
    fn result(this: &Request) -> JsValue;
    #[wasm_bindgen(method, setter)]
    fn set_onsuccess(this: &Request, handler: &Function);
    #[wasm_bindgen(method, setter)]
    fn set_onerror(this: &Request, handler: &Function);
    #[wasm_bindgen(method, setter)]
    fn set_onupgradeneeded(this: &Request, handler: &Function);
}

/// The database is blocked, full or from a newer release.
#[derive(Clone, Copy, Debug)]
pub struct Refused;

impl From<JsValue> for Refused {
    fn from(_: JsValue) -> Self {
        Self
    }
}

/// A connection. It is kept only while in use, since Safari drops those of a page in the background.
pub struct Log(Database);

impl Log {
    pub async fn open() -> Result<Self, Refused> {
        let request = open_database(DATABASE, 1)?;
        let (opening, numbered) = (JsValue::clone(&request), JSON::parse(r#"{"autoIncrement":true}"#)?);
        let create = Closure::<dyn Fn()>::new(move || {
            let database: Database = opening.unchecked_ref::<Request>().result().unchecked_into();
            let _ = database.create_store(RECORDS, &numbered);
            let _ = database.create_store(CACHE, &JsValue::UNDEFINED);
        });
        request.set_onupgradeneeded(create.as_ref().unchecked_ref());
        JsFuture::from(Promise::new(&mut |done, failed| {
            request.set_onsuccess(&done);
            request.set_onerror(&failed);
        }))
        .await?;
        Ok(Self(request.result().unchecked_into()))
    }

    /// The records past `key`, with their keys, which start at 1.
    pub async fn after(&self, key: u32) -> Result<Vec<(u32, String)>, Refused> {
        let range = lower_bound(key, true)?;
        let read = |store: &Store| Ok([store.keys(&range)?, store.values(&range)?]);
        let lists = self.run(RECORDS, "readonly", read).await?;
        let [keys, values] = lists.map(|list| list.result().unchecked_into::<Array>());
        let text = |value: JsValue| value.as_string().or_else(|| JSON::stringify(&value).ok()?.as_string());
        let records = keys.iter().zip(values.iter());
        Ok(records.filter_map(|(key, value)| Some((key.as_f64()? as u32, text(value)?))).collect())
    }

    /// Adds texts, each in place of the record with the given key, if it has one.
    pub async fn append(&self, records: &[(Option<u32>, &str)]) -> Result<(), Refused> {
        let write = |store: &Store| {
            records.iter().try_for_each(|&(superseded, text)| {
                store.add(text)?;
                superseded.map_or(Ok(()), |key| store.delete(key).map(drop))
            })
        };
        self.run(RECORDS, "readwrite", write).await
    }

    /// Bytes beside the log, which are cleared whenever the log is.
    pub async fn cache(&self) -> Option<Vec<u8>> {
        let found = self.run(CACHE, "readonly", |store| store.get(0)).await.ok()?.result();
        found.dyn_ref().map(Uint8Array::to_vec)
    }

    pub async fn set_cache(&self, bytes: &[u8]) {
        let _ = self.run(CACHE, "readwrite", |store| store.put(&bytes.into(), 0)).await;
    }

    /// Makes requests in one transaction, and waits for it to commit.
    async fn run<T>(
        &self,
        store: &str,
        mode: &str,
        requests: impl FnOnce(&Store) -> Result<T, JsValue>,
    ) -> Result<T, Refused> {
        let transaction = self.0.transaction(store, mode)?;
        let made = requests(&transaction.store(store)?)?;
        JsFuture::from(Promise::new(&mut |done, failed| {
            transaction.set_oncomplete(&done);
            transaction.set_onabort(&failed);
        }))
        .await?;
        Ok(made)
    }
}

impl Drop for Log {
    fn drop(&mut self) {
        self.0.close();
    }
}
