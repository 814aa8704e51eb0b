//! Generated inputs. Links store recipes, so a recipe must always give the same terms.

use serde::{Deserialize, Serialize};

use super::Term;
use crate::core::lab;
use crate::core::random::{Random, below, seeded, shuffle};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Shape {
    /// Every exponent below the number of terms.
    Dense,
    /// Exponents spread up to 10⁹.
    Sparse,
}

impl lab::Shape for Shape {
    const NAMED: &[(Self, &str)] = &[(Self::Dense, "dense"), (Self::Sparse, "sparse")];
}

pub type Recipe = lab::Recipe<Shape>;

impl Recipe {
    /// The terms of A and of B.
    pub fn pair(self) -> [Vec<Term>; 2] {
        let mut rng = seeded(self.seed.into());
        std::array::from_fn(|_| self.terms(&mut rng))
    }

    /// Terms with distinct exponents and coefficients from −99 to 99, in no order.
    fn terms(self, rng: &mut Random) -> Vec<Term> {
        let stride = match self.shape {
            Shape::Dense => 1,
            Shape::Sparse => (1_000_000_000 / self.count.max(1)).max(1),
        };
        let term = |index: u32| {
            let size = below(rng, 99) as i64 + 1;
            let coefficient = if below(rng, 2) == 0 { size } else { -size };
            Term::new(coefficient, i64::from(index * stride) + below(rng, stride as usize) as i64)
        };
        let mut terms: Vec<_> = (0..self.count).map(term).collect();
        shuffle(rng, &mut terms);
        terms
    }
}
