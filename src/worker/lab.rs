//! What the jobs of the labs share: test files in an archive, and long arrays in one piece.

use std::io::{Cursor, Write};

use serde_bytes::ByteBuf;
use zip::ZipWriter;
use zip::result::ZipResult;
use zip::write::SimpleFileOptions;

/// A zip archive of named texts.
pub fn archive(files: impl Iterator<Item = (String, String)>) -> ByteBuf {
    let write = || -> ZipResult<_> {
        let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
        for (name, text) in files {
            zip.start_file(name, SimpleFileOptions::default())?;
            zip.write_all(text.as_bytes())?;
        }
        zip.finish()
    };
    write().expect("the names are distinct, and memory takes every write").into_inner().into()
}

/// A module for `#[serde(with)]` that posts a `Vec` as a typed array: one copy, not a call an item.
macro_rules! typed_array {
    ($module:ident, $item:ty, $array:ty) => {
        pub mod $module {
            use serde_wasm_bindgen::preserve;

            pub fn serialize<S: serde::Serializer>(
                items: &[$item],
                serializer: S,
            ) -> Result<S::Ok, S::Error> {
                preserve::serialize(&<$array>::from(items), serializer)
            }

            pub fn deserialize<'de, D: serde::Deserializer<'de>>(from: D) -> Result<Vec<$item>, D::Error> {
                preserve::deserialize(from).map(|array: $array| array.to_vec())
            }
        }
    };
}

typed_array!(i64s, i64, js_sys::BigInt64Array);
typed_array!(u32s, u32, js_sys::Uint32Array);
