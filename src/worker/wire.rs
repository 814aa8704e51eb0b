//! The messages between the page and a worker.

use js_sys::Uint8Array;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_wasm_bindgen::{Error, Serializer, from_value, preserve};
use wasm_bindgen::JsValue;

use super::{Host, Listed};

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

/// Whether the jobs of `host` travel as objects, since they come from a script or hold a file. The others are Postcard's
/// bytes, which take far less code.
const fn takes_objects(host: Host) -> bool {
    matches!(host, Host::Judge | Host::Files)
}

/// A job of type `J`, its progress or its output, as a message's body.
pub fn pack<J: Listed>(value: &impl Serialize) -> Option<JsValue> {
    if const { takes_objects(J::HOST) } {
        return encode(value).ok();
    }
    postcard::to_extend(value, Vec::new()).ok().map(|bytes| Uint8Array::from(&bytes[..]).into())
}

pub fn unpack<J: Listed, T: DeserializeOwned>(body: JsValue) -> Option<T> {
    if const { takes_objects(J::HOST) } {
        return from_value(body).ok();
    }
    postcard::from_bytes(&Uint8Array::new(&body).to_vec()).ok()
}
