//! Products: by one long multiplication where many pairs of terms share an exponent, else pair by pair.

mod dense;
mod sparse;

use super::budget::Budget;
use super::{MAX_PRODUCT_TERMS, Polynomial, Refusal, Term};

impl Polynomial {
    pub fn times(&self, other: &Self) -> Result<Self, Refusal> {
        let (Some(own), Some(others)) = (self.exponents(), other.exponents()) else {
            return Ok(Self::default());
        };
        // Every other sum of two exponents lies between these.
        own.0.checked_add(others.0).and(own.1.checked_add(others.1)).ok_or(Refusal::ExponentOverflow)?;
        let mut product = Product { terms: Vec::new(), budget: Budget::PRODUCT };
        match dense::Plan::new([&self.terms, &other.terms], &mut product.budget) {
            Some(plan) => plan.multiply(&mut product)?,
            None => sparse::multiply([&self.terms, &other.terms], &mut product)?,
        }
        Ok(Self { terms: product.terms })
    }
}

/// The terms found so far, highest first, held within the limits.
struct Product {
    terms: Vec<Term>,
    budget: Budget,
}

impl Product {
    #[inline]
    fn push(&mut self, term: Term) -> Result<(), Refusal> {
        if !term.coefficient.is_zero() {
            if self.terms.len() == MAX_PRODUCT_TERMS {
                return Err(Refusal::ProductTooLarge);
            }
            self.budget.keep(&term.coefficient)?;
            self.terms.push(term);
        }
        Ok(())
    }
}
