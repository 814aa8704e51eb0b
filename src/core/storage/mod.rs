//! The rules that keep stored data from being lost. The places that hold it are handed in.
//!
//! Small things are [`Document`]s, each rewritten whole. What grows without end goes into a [`Log`].

mod backup;
mod document;
mod documents;
#[cfg(test)]
pub mod tests;

pub use backup::{Backup, Imported, Kind, Merged};
pub use document::{Document, Unreadable, decode, encode, union};
pub use documents::{Backend, Documents, Trouble, key};

/// Texts under rising keys, which are never used twice.
///
/// A record is never changed: its successor is added, and it is removed. So tabs cannot overwrite each other,
/// and each catches up by reading past the last key that it saw.
#[allow(async_fn_in_trait, reason = "a page has one thread")]
pub trait Log {
    async fn read_after(&self, key: u64) -> Result<Tail, Refused>;
    /// Nothing is removed unless everything is added.
    async fn write(&self, added: &[String], removed: &[u64]) -> Result<(), Refused>;
    /// Bytes beside the records, which may be lost at any time.
    async fn cache(&self) -> Result<Vec<u8>, Refused>;
    async fn set_cache(&self, bytes: &[u8]) -> Result<(), Refused>;
}

pub struct Tail {
    /// The records past a key, with their own keys.
    pub records: Vec<(u64, String)>,
    /// Whether the log holds no record before these, as when it has been cleared.
    pub is_whole_log: bool,
}

/// The log is blocked, full or from a newer release, or does not answer.
#[derive(Clone, Copy, Debug)]
pub struct Refused;
