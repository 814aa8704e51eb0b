//! Everything stored, as one file.

use serde::{Deserialize, Serialize};

use super::document::{Document, Unreadable, decode};
use super::shelf::{Backend, Shelf};

/// A type of document that is exported and imported.
pub struct Kind<B> {
    name: &'static str,
    merge: fn(&mut Shelf<B>, &str) -> bool,
}

impl<B: Backend> Kind<B> {
    pub fn of<D: Document>() -> Self {
        Self { name: D::NAME, merge: merge::<D, B> }
    }
}

fn merge<D: Document, B: Backend>(shelf: &mut Shelf<B>, text: &str) -> bool {
    let (Ok(imported), Ok(copy)) = (decode::<D>(text), decode(text)) else { return false };
    // With nothing stored it is joined to itself, which tidies it as any later import would.
    let merged = shelf.load::<D>().unwrap_or(copy).merge(imported);
    shelf.save(Some(&merged))
}

/// Each document's name and its text as stored, so that even an unreadable one can be rescued.
#[derive(Serialize, Deserialize)]
pub struct Backup {
    paizhuo: Vec<(String, String)>,
}

impl Document for Backup {
    const NAME: &'static str = "backup";
    const VERSION: u32 = 1;
}

/// How many of a file's documents were taken in, and how many were unreadable or could not be stored.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Imported {
    pub merged: usize,
    pub skipped: usize,
}

impl Backup {
    pub fn of<B: Backend>(shelf: &Shelf<B>, kinds: &[Kind<B>]) -> Self {
        Self { paizhuo: kinds.iter().flat_map(|kind| shelf.texts(kind.name)).collect() }
    }

    pub fn read(text: &str) -> Result<Self, Unreadable> {
        decode(text.trim_start_matches('\u{FEFF}'))
    }

    /// Takes each kind once, so that the work is bounded however long the file's list is.
    pub fn merge_into<B: Backend>(&self, shelf: &mut Shelf<B>, kinds: &[Kind<B>]) -> Imported {
        let text_of = |kind: &Kind<B>| self.paizhuo.iter().find(|(name, _)| name == kind.name);
        let merged = kinds
            .iter()
            .filter(|kind| text_of(kind).is_some_and(|(_, text)| (kind.merge)(shelf, text)))
            .count();
        Imported { merged, skipped: self.paizhuo.len() - merged }
    }
}
