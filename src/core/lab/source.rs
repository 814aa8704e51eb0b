//! Where a lab's input comes from: a text, or the recipe that generates it.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

/// The most items that a recipe may ask for.
pub const MAX_GENERATED: u32 = 1_000_000;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Source<S> {
    Text(Rc<str>),
    Recipe(Recipe<S>),
}

/// The kinds of input that a lab can generate.
pub trait Shape: Copy + PartialEq + 'static {
    /// Every shape, with its name in links and file names.
    const NAMED: &[(Self, &str)];

    fn name(self) -> &'static str {
        Self::NAMED.iter().find(|(shape, _)| *shape == self).map_or("", |(_, name)| name)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Recipe<S> {
    pub shape: S,
    pub count: u32,
    pub seed: u32,
}

impl<S: Shape> Recipe<S> {
    /// `shape-count-seed`, as links and file names hold it.
    pub fn code(self) -> String {
        format!("{}-{}-{}", self.shape.name(), self.count, self.seed)
    }

    pub fn from_code(code: &str) -> Option<Self> {
        let (name, numbers) = code.split_once('-')?;
        let (count, seed) = numbers.split_once('-')?;
        Some(Self {
            shape: S::NAMED.iter().find(|(_, known)| *known == name)?.0,
            count: count.parse().ok().filter(|count| (1..=MAX_GENERATED).contains(count))?,
            seed: seed.parse().ok()?,
        })
    }
}

#[cfg(test)]
mod tests {
    use crate::core::missiles::{Recipe, Shape};

    #[test]
    fn a_code_gives_its_recipe_back() {
        let recipe = Recipe { shape: Shape::Sawtooth, count: 1_000_000, seed: 7 };
        assert_eq!(recipe.code(), "sawtooth-1000000-7");
        assert_eq!(Recipe::from_code(&recipe.code()), Some(recipe));
    }

    #[test]
    fn damaged_and_oversized_codes_are_refused() {
        for code in ["", "random-5", "spiral-5-1", "random-0-1", "random-1000001-1", "random-5-x"] {
            assert_eq!(Recipe::from_code(code), None, "{code}");
        }
    }
}
