//! What the jobs of the labs share: test files in an archive.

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
