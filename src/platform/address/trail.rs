//! What an entry of the browser's history knows of the pages that led to it.

use serde::{Deserialize, Serialize};

/// An entry's `history.state`, which outlasts a reload.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Trail {
    /// This site's entries below the page's own, the oldest first.
    earlier: Vec<Place>,
    /// Whether this is the spare entry that a dialog adds above its page's own.
    pub spare: bool,
}

/// A page as it was left.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Place {
    pub hash: String,
    pub scroll: i32,
}

impl Trail {
    /// The trail of an entry that a link adds above this one.
    pub fn onward(&self, left: Place) -> Self {
        let mut earlier = self.earlier.clone();
        earlier.extend(self.spare.then(|| left.clone()));
        earlier.push(left);
        Self { earlier, spare: false }
    }

    /// Where Back leads, unless that is out of the site.
    pub fn previous(&self) -> Option<&str> {
        self.earlier.last().map(|place| place.hash.as_str())
    }

    /// How many entries down the latest visit to `hash` is.
    pub fn steps_back_to(&self, hash: &str) -> Option<usize> {
        let between = self.earlier.iter().rev().position(|place| place.hash == hash)?;
        Some(between + 1 + usize::from(self.spare))
    }

    pub fn is_spare_of(&self, other: &Self) -> bool {
        self.spare && !other.spare && self.earlier.len() == other.earlier.len()
    }

    /// How far the page of `other` was scrolled when it was left, if it is one of the earlier ones.
    pub fn scroll_of(&self, other: &Self) -> i32 {
        self.earlier.get(other.earlier.len()).map_or(0, |place| place.scroll)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn place(hash: &str, scroll: i32) -> Place {
        Place { hash: hash.into(), scroll }
    }

    fn spare(trail: &Trail) -> Trail {
        Trail { spare: true, ..trail.clone() }
    }

    #[test]
    fn the_way_back_counts_the_spare_entries_of_dialogs() {
        let home = Trail::default();
        let history = home.onward(place("#/", 0));
        let replay = spare(&history).onward(place("#/history", 900));
        assert_eq!(spare(&home).previous(), None);
        assert_eq!(replay.previous(), Some("#/history"));
        assert_eq!(replay.steps_back_to("#/history"), Some(1));
        assert_eq!(replay.steps_back_to("#/"), Some(3));
        assert_eq!(spare(&replay).steps_back_to("#/"), Some(4));
        assert_eq!(replay.steps_back_to("#/rules"), None);
        assert!(spare(&replay).is_spare_of(&replay));
        assert!(!spare(&replay).is_spare_of(&history));
    }

    #[test]
    fn only_a_page_that_is_returned_to_keeps_its_scroll() {
        let history = Trail::default();
        let replay = history.onward(place("#/history", 900));
        assert_eq!(replay.scroll_of(&history), 900);
        assert_eq!(replay.scroll_of(&spare(&history)), 900);
        assert_eq!(history.scroll_of(&replay), 0);
    }
}
