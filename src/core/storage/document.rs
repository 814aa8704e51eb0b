//! The versioned envelope around everything stored: `{"version":1,"data":…}`.

use std::collections::HashSet;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::Value;

/// A value kept between visits.
///
/// Reading must check it whole (with `#[serde(try_from)]` where the types do not), since whatever
/// fails to read is set aside as damaged, and whatever reads is trusted.
pub trait Document: Serialize + DeserializeOwned {
    /// Its key in storage and in an exported file. One that starts with `local.` is never exported.
    const NAME: &'static str;
    /// Raised when older releases must leave it alone. Every earlier version must still read.
    const VERSION: u32;

    /// What can still be read of the data of a damaged document.
    fn salvage(_data: &Value) -> Option<Self> {
        None
    }

    /// Joins another copy to the stored one: an imported one, or a change that waited for room while another tab
    /// wrote. Doing so twice must change nothing more. By default the stored one stays, as settings must.
    fn merge(self, _imported: Self) -> Self {
        self
    }

    /// Whether only one of the two can come first, so that an import must ask. The other answer is
    /// `imported.merge(self)`.
    fn clashes(&self, _imported: &Self) -> bool {
        false
    }
}

/// Merges two lists of codes: the `own` ones, and then those of `imported` that they lack.
pub fn union(mut own: Vec<String>, mut imported: Vec<String>) -> Vec<String> {
    let held: HashSet<_> = own.iter().collect();
    imported.retain(|code| !held.contains(code));
    own.extend(imported);
    own
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unreadable {
    Damaged,
    /// A later release wrote it.
    Newer,
}

#[derive(Serialize, Deserialize)]
struct Envelope<T> {
    version: u32,
    data: T,
}

pub fn encode<D: Document>(data: &D) -> String {
    serde_json::to_string(&Envelope { version: D::VERSION, data }).expect("documents are plain data")
}

pub fn decode<D: Document>(text: &str) -> Result<D, Unreadable> {
    check_version(text, D::VERSION)?;
    serde_json::from_str(text).map(|Envelope { data, .. }| data).map_err(|_| Unreadable::Damaged)
}

pub fn salvage<D: Document>(damaged: &str) -> Option<D> {
    D::salvage(&damaged.parse::<Value>().ok()?["data"])
}

fn check_version(text: &str, newest: u32) -> Result<(), Unreadable> {
    #[derive(Deserialize)]
    struct Header {
        version: u32,
    }
    let Header { version } = serde_json::from_str(text).map_err(|_| Unreadable::Damaged)?;
    if version > newest { Err(Unreadable::Newer) } else { Ok(()) }
}
