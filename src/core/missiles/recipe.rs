//! Generated inputs. Links store recipes, so a recipe must always give the same heights.

use serde::{Deserialize, Serialize};

use super::Height;
use crate::core::lab;
use crate::core::random::{below, seeded};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Shape {
    Random,
    Rising,
    Falling,
    Equal,
    Sawtooth,
}

impl lab::Shape for Shape {
    const NAMED: &[(Self, &str)] = &[
        (Self::Random, "random"),
        (Self::Rising, "rising"),
        (Self::Falling, "falling"),
        (Self::Equal, "equal"),
        (Self::Sawtooth, "sawtooth"),
    ];
}

pub type Recipe = lab::Recipe<Shape>;

impl Recipe {
    pub fn heights(self) -> Vec<Height> {
        let mut rng = seeded(self.seed.into());
        let count = Height::from(self.count);
        let ceiling = (self.count as usize).saturating_mul(10).max(500);
        let tooth = count.isqrt() + 1;
        let height = |index: Height| match self.shape {
            Shape::Random => below(&mut rng, ceiling) as Height + 1,
            Shape::Rising => 10 * (index + 1),
            Shape::Falling => 10 * (count - index),
            Shape::Equal => 100,
            Shape::Sawtooth => 10 * (index % tooth + 1),
        };
        (0..count).map(height).collect()
    }
}
