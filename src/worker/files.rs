//! The worker that turns a picked file into text. The encodings' tables are fetched with it, and with no page.

use js_sys::Uint8Array;
use serde::{Deserialize, Serialize};
use wasm_bindgen_futures::JsFuture;
use web_sys::File;

use super::{Context, Job, serve};
use crate::core::encoding::decode;

super::jobs!(Files: ReadText);

#[derive(Serialize, Deserialize)]
pub struct ReadText(#[serde(with = "serde_wasm_bindgen::preserve")] pub File);

impl Job for ReadText {
    type Progress = ();
    /// Nothing if the file cannot be read.
    type Output = Option<String>;

    async fn run(self, _: &Context<Self>) -> Self::Output {
        let bytes = JsFuture::from(self.0.array_buffer()).await.ok()?;
        Some(decode(&Uint8Array::new(&bytes).to_vec()))
    }
}

pub fn main() {
    serve(&[JOBS]);
}
