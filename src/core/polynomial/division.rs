//! Long division.

use std::collections::BTreeMap;

use super::budget::{Budget, bounded};
use super::{Polynomial, Refusal, Term};

/// The price of finding a term of the remainder.
const LOOKUP_PRICE: u64 = 100;

impl Polynomial {
    /// The quotient and the remainder, whose highest exponent is below the divisor's.
    pub fn divided_by(&self, divisor: &Self) -> Result<[Self; 2], Refusal> {
        let (leading, lower) = divisor.terms.split_first().ok_or(Refusal::DivisionByZero)?;
        let mut budget = Budget::QUOTIENT;
        let mut left: BTreeMap<_, _> =
            self.terms.iter().rev().map(|term| (term.exponent, term.coefficient.clone())).collect();
        let mut quotient = Vec::new();
        while let Some(highest) = left.last_entry().filter(|highest| *highest.key() >= leading.exponent) {
            let shift = highest.key().checked_sub(leading.exponent).ok_or(Refusal::ExponentOverflow)?;
            let factor = budget.quotient(&highest.remove(), &leading.coefficient)?;
            for term in lower {
                budget.spend(LOOKUP_PRICE)?;
                let taken = -budget.product(&factor, &term.coefficient)?;
                let exponent = term.exponent + shift;
                let rest = bounded(budget.sum(&left.remove(&exponent).unwrap_or_default(), &taken)?)?;
                if !rest.is_zero() {
                    left.insert(exponent, rest);
                }
            }
            budget.keep(&factor)?;
            quotient.push(Term::new(factor, shift));
        }
        left.values().try_for_each(|coefficient| budget.keep(coefficient))?;
        let remainder = left.into_iter().rev().map(|(exponent, size)| Term::new(size, exponent)).collect();
        Ok([quotient, remainder].map(|terms| Self { terms }))
    }
}
