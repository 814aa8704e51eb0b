//! The messages between the page and a worker.

use serde::{Deserialize, Serialize};
use serde_wasm_bindgen::{Error, Serializer, preserve};
use wasm_bindgen::JsValue;

#[derive(Serialize, Deserialize)]
pub struct Request {
    pub id: u32,
    pub job: String,
    #[serde(with = "preserve")]
    pub body: JsValue,
}

#[derive(Serialize, Deserialize)]
pub enum Reply {
    /// The worker has loaded, and listens from now on.
    Ready,
    Progress(u32, #[serde(with = "preserve")] JsValue),
    Done(u32, #[serde(with = "preserve")] JsValue),
    /// The server does not have a file that a job asked for.
    FileMissing,
    Panicked,
}

/// Turns a value into one that can be posted, keeping all 64 bits of its integers.
pub fn encode(value: &impl Serialize) -> Result<JsValue, Error> {
    value.serialize(&Serializer::new().serialize_large_number_types_as_bigints(true))
}
