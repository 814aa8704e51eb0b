//! The rules that keep stored data from being lost, free of the browser.

use super::document::{Document, Unreadable, decode, encode};

/// Why data did not reach storage, or did not come back.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trouble {
    Blocked,
    Full,
    /// A document was damaged. Its text is kept under another key.
    Damaged,
    /// A later release wrote a document. It is left untouched.
    Newer,
}

pub trait Backend {
    fn read(&self, key: &str) -> Option<String>;
    /// Stores a text, or removes it. False if there is no room.
    fn write(&mut self, key: &str, text: Option<&str>) -> bool;
}

/// A document's key. All of an account's GitHub Pages sites share one storage, hence the prefix.
pub fn key(name: &str) -> String {
    format!("paizhuo.{name}")
}

fn damaged_name(name: &str, earlier: usize) -> String {
    format!("{name}.damaged.{}", earlier + 1)
}

/// A storage, and what it would not take.
pub struct Shelf<B> {
    backend: Option<B>,
    /// The changes that storage did not take, by name.
    pub(super) unsaved: Vec<(String, Option<String>)>,
    troubles: Vec<Trouble>,
    reported: usize,
}

impl<B: Backend> Shelf<B> {
    pub fn new(backend: Option<B>) -> Self {
        Self { backend, unsaved: Vec::new(), troubles: Vec::new(), reported: 0 }
    }

    pub fn load<D: Document>(&mut self) -> Option<D> {
        match self.unsaved.iter().find(|(name, _)| *name == D::NAME) {
            Some((_, text)) => decode(text.as_ref()?).ok(),
            None => self.stored().ok().flatten(),
        }
    }

    /// Stores or removes a document, unless that would destroy one that this release cannot read.
    pub fn save<D: Document>(&mut self, document: Option<&D>) -> bool {
        let replaceable = self.stored::<D>().is_ok();
        self.put(D::NAME, document.map(encode), replaceable)
    }

    /// Every text kept for a document, readable or not, each under its name.
    pub fn texts(&self, name: &str) -> Vec<(String, String)> {
        let unsaved = self.unsaved.iter().find(|(other, _)| *other == name);
        let current = unsaved.map_or_else(|| self.read(&key(name)), |(_, text)| text.clone());
        let mut texts = self.damaged(name);
        texts.extend(current.map(|text| (name.to_owned(), text)));
        texts
    }

    fn damaged(&self, name: &str) -> Vec<(String, String)> {
        let names = (0..).map(|earlier| damaged_name(name, earlier));
        names.map_while(|name| self.read(&key(&name)).map(|text| (name, text))).collect()
    }

    /// The kinds of trouble met for the first time since the last call.
    pub fn take_troubles(&mut self) -> Vec<Trouble> {
        let from = std::mem::replace(&mut self.reported, self.troubles.len());
        self.troubles[from..].to_vec()
    }

    /// What storage holds, or an error if something unreadable has to stay under the key.
    fn stored<D: Document>(&mut self) -> Result<Option<D>, Unreadable> {
        let Some(text) = self.read(&key(D::NAME)) else { return Ok(None) };
        decode(&text).map(Some).or_else(|fault| self.clear_away(D::NAME, &text, fault).map(|()| None))
    }

    fn clear_away(&mut self, name: &str, text: &str, fault: Unreadable) -> Result<(), Unreadable> {
        if fault == Unreadable::Newer {
            self.note(Trouble::Newer);
            return Err(fault);
        }
        self.note(Trouble::Damaged);
        let aside = damaged_name(name, self.damaged(name).len());
        let moved = self.write(&key(&aside), Some(text)) && self.write(&key(name), None);
        if moved { Ok(()) } else { Err(fault) }
    }

    fn put(&mut self, name: &str, text: Option<String>, replaceable: bool) -> bool {
        let saved = replaceable && self.write(&key(name), text.as_deref());
        self.unsaved.retain(|(other, _)| *other != name);
        if !saved {
            self.unsaved.push((name.to_owned(), text));
        }
        saved
    }

    fn read(&self, key: &str) -> Option<String> {
        self.backend.as_ref()?.read(key)
    }

    fn write(&mut self, key: &str, text: Option<&str>) -> bool {
        let written = self.backend.as_mut().map(|backend| backend.write(key, text));
        match written {
            None => self.note(Trouble::Blocked),
            Some(false) => self.note(Trouble::Full),
            Some(true) => {}
        }
        written == Some(true)
    }

    fn note(&mut self, trouble: Trouble) {
        if !self.troubles.contains(&trouble) {
            self.troubles.push(trouble);
        }
    }
}
