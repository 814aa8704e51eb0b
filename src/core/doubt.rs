//! A text that can be read in two ways gets no answer, until the user has chosen one.
//!
//! Every reader refuses such a text with a [`Doubt`]. The console names both readings, each with the way to
//! choose it, and the page offers each as a button.

use serde::{Deserialize, Serialize};

/// Two readings of one text, which give different answers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Doubt<Reading>(pub [Reading; 2]);

impl<Reading> Doubt<Reading> {
    /// Passes if both readings come to the same `results`, since then it does not matter which was meant.
    pub fn unless_alike<T: PartialEq>(self, [first, second]: [T; 2]) -> Result<(), Self> {
        if first == second { Ok(()) } else { Err(self) }
    }
}
