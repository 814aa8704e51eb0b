//! Everything stored, as one file.

use serde::{Deserialize, Serialize};

use super::document::{Document, Unreadable, decode, encode};
use super::shelf::{Backend, Shelf};
use crate::core::checksum::crc32;

/// Begins the names of the documents that belong to one device.
const LOCAL: &str = "local.";
/// Begins the names of imported texts that could not be merged.
const ASIDE: &str = "aside.";
/// The most that one import sets aside, so that no file can fill storage with what nobody can read.
const MAX_ASIDE_BYTES: usize = 1 << 20;

/// A type of document that is imported.
pub struct Kind<B> {
    name: &'static str,
    /// Merges a text, putting it first if asked to. Says whether it clashed.
    merge: fn(&mut Shelf<B>, &str, bool) -> Result<bool, Unreadable>,
}

impl<B: Backend> Kind<B> {
    pub fn of<D: Document>() -> Self {
        Self { name: D::NAME, merge: merge::<D, B> }
    }
}

fn merge<D: Document, B: Backend>(shelf: &mut Shelf<B>, text: &str, first: bool) -> Result<bool, Unreadable> {
    let imported = decode::<D>(text)?;
    // With nothing stored it is joined to itself, which tidies it as any later import would.
    let own = shelf.load::<D>().map_or_else(|| decode(text), Ok)?;
    let clashed = own.clashes(&imported);
    let [ahead, behind] = if first { [imported, own] } else { [own, imported] };
    let (alone, loser) = (encode(&ahead), encode(&behind));
    let merged = ahead.merge(behind);
    if clashed && encode(&merged) == alone {
        set_aside(shelf, D::NAME, &loser);
    }
    shelf.save(Some(&merged));
    Ok(clashed)
}

/// Keeps a text for later exports, under a name that follows from it, so that it is kept once.
fn set_aside<B: Backend>(shelf: &mut Shelf<B>, name: &str, text: &str) -> bool {
    let sum = format!(".{:08x}", crc32(text.as_bytes()));
    let plain = name.trim_start_matches(ASIDE).trim_end_matches(&sum);
    shelf.text(name).as_deref() == Some(text)
        || shelf.write(&format!("{ASIDE}{plain}{sum}"), Some(text)).is_ok()
}

/// Texts exactly as they are stored, so that even an unreadable one can be rescued.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Backup {
    /// Each document's name and text.
    #[serde(rename = "paizhuo")]
    pub documents: Vec<(String, String)>,
    /// The finished games. Version 1 had them in a document.
    pub games: Option<Vec<String>>,
}

impl Document for Backup {
    const NAME: &'static str = "backup";
    const VERSION: u32 = 2;
}

/// What became of a file's documents.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Imported {
    pub merged: Vec<&'static str>,
    /// Those of the merged in which this device's copy and the file's cannot both come first.
    pub clashes: Vec<&'static str>,
    /// How many were unreadable or unknown, and are kept for later exports.
    pub set_aside: usize,
    /// How many of those there was no room for.
    pub left_out: usize,
}

impl Backup {
    pub fn of<B: Backend>(shelf: &Shelf<B>, games: Vec<String>) -> Self {
        let mut documents = shelf.texts();
        documents.retain(|(name, _)| !name.starts_with(LOCAL));
        Self { documents, games: Some(games) }
    }

    /// A backup that was pasted from a message may have words around it.
    pub fn read(text: &str) -> Result<Self, Unreadable> {
        decode(text.trim_start_matches(|c| c != '{').trim_end_matches(|c| c != '}'))
    }

    /// Merges each kind once, so that the work is bounded however long the file's list is.
    pub fn merge_into<B: Backend>(&self, shelf: &mut Shelf<B>, kinds: &[Kind<B>]) -> Imported {
        let (mut imported, mut aside_bytes) = (Imported::default(), 0);
        for (name, text) in &self.documents {
            let kind = kinds.iter().find(|kind| kind.name == name && !imported.merged.contains(&kind.name));
            if let Some((name, Ok(clashed))) = kind.map(|kind| (kind.name, (kind.merge)(shelf, text, false)))
            {
                imported.merged.push(name);
                imported.clashes.extend(clashed.then_some(name));
                continue;
            }
            aside_bytes += ASIDE.len() + name.len() + text.len();
            if aside_bytes <= MAX_ASIDE_BYTES && set_aside(shelf, name, text) {
                imported.set_aside += usize::from(!name.starts_with(ASIDE));
            } else {
                imported.left_out += 1;
            }
        }
        imported
    }

    /// Settles the clash of the document `name` in the file's favour.
    pub fn prefer<B: Backend>(&self, name: &str, shelf: &mut Shelf<B>, kinds: &[Kind<B>]) {
        let kind = kinds.iter().find(|kind| kind.name == name);
        if let Some((kind, (_, text))) = kind.zip(self.documents.iter().find(|(other, _)| other == name)) {
            let _ = (kind.merge)(shelf, text, true);
        }
    }
}
