//! Sparse polynomials in one variable (一元稀疏多项式), with exact rational coefficients.
//!
//! [`Polynomial`] keeps its terms in an array and does the arithmetic; [`list`] is the textbook's linked
//! list, which shows its steps. Costs depend on the number of terms, never on the degree.

mod arithmetic;
mod budget;
mod coefficient;
mod division;
mod evaluate;
mod expression;
mod format;
pub mod list;
mod print;
mod product;
mod read;
mod recipe;

use serde::{Deserialize, Serialize};

use self::budget::{Budget, bounded};
pub use self::coefficient::Coefficient;
pub use self::expression::{Expression, Operands};
pub use self::format::{Format, Operator, Task};
pub use self::print::{Notation, Numeral, Precision, TermText};
pub use self::read::{Cause, Typed, read, read_number, read_operand};
pub use self::recipe::{Recipe, Shape};

/// The most terms of one input.
pub const MAX_TERMS: usize = 1_000_000;
/// The most digits of one number.
pub const MAX_DIGITS: usize = 10_000;
/// The most digits of one input's coefficients together.
pub const MAX_INPUT_DIGITS: usize = 20_000_000;
/// The most terms of a product. A browser has less memory for them.
pub const MAX_PRODUCT_TERMS: usize = if cfg!(target_family = "wasm") { 2_000_000 } else { 10_000_000 };
/// The most digits of a product's coefficients together.
pub const MAX_PRODUCT_DIGITS: usize = 100_000_000;

/// Why there is no result.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Refusal {
    /// An exponent does not fit 64 bits.
    ExponentOverflow,
    /// A number has more than [`MAX_DIGITS`] digits.
    NumberTooLong,
    /// The product has more than [`MAX_PRODUCT_TERMS`] terms.
    ProductTooLarge,
    /// The coefficients together have more digits than this.
    TooManyDigits {
        limit: usize,
    },
    /// The arithmetic would take more than a few seconds.
    TooMuchWork,
    DivisionByZero,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Term {
    pub coefficient: Coefficient,
    pub exponent: i64,
}

impl Term {
    pub fn new(coefficient: impl Into<Coefficient>, exponent: i64) -> Self {
        Self { coefficient: coefficient.into(), exponent }
    }

    fn negated(&self) -> Self {
        Self::new(-&self.coefficient, self.exponent)
    }
}

/// Terms by descending exponent, none of them zero.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Polynomial {
    terms: Vec<Term>,
}

impl Polynomial {
    /// Sorts the terms, merges like ones and drops zeros.
    pub fn new(mut terms: Vec<Term>) -> Result<Self, Refusal> {
        terms.sort_unstable_by_key(|term| std::cmp::Reverse(term.exponent));
        let mut budget = Budget::default();
        for like in terms.chunk_by_mut(|a, b| a.exponent == b.exponent) {
            let [first, others @ ..] = like else { continue };
            for other in others {
                let other = std::mem::take(&mut other.coefficient);
                first.coefficient = bounded(budget.sum(&first.coefficient, &other)?)?;
            }
            budget.keep(&first.coefficient)?;
        }
        terms.retain(|term| !term.coefficient.is_zero());
        Ok(Self { terms })
    }

    /// The terms just as given, to print them in their own order or with their zeros.
    pub(crate) fn unchecked(terms: Vec<Term>) -> Self {
        Self { terms }
    }

    pub fn terms(&self) -> &[Term] {
        &self.terms
    }

    /// About how many digits its coefficients have together.
    pub fn digits(&self) -> usize {
        self.terms.iter().map(|term| coefficient::digits(&term.coefficient)).sum()
    }

    /// The highest and the lowest exponent, which zero does not have.
    fn exponents(&self) -> Option<(i64, i64)> {
        Some((self.terms.first()?.exponent, self.terms.last()?.exponent))
    }
}
