//! Sums and differences in O(n + m), and derivatives in O(n).

use std::ops::{Add, Sub};

use super::coefficient::{product, sum};
use super::{Polynomial, Refusal, Term};

impl Add for &Polynomial {
    type Output = Polynomial;

    fn add(self, other: Self) -> Polynomial {
        self.merge(other.terms.iter().cloned())
    }
}

impl Sub for &Polynomial {
    type Output = Polynomial;

    fn sub(self, other: Self) -> Polynomial {
        self.merge(other.terms.iter().map(Term::negated))
    }
}

impl Polynomial {
    fn merge(&self, others: impl ExactSizeIterator<Item = Term>) -> Self {
        let mut terms = Vec::with_capacity(self.terms.len() + others.len());
        let mut own = self.terms.iter().peekable();
        for mut other in others {
            while let Some(higher) = own.next_if(|term| term.exponent > other.exponent) {
                terms.push(higher.clone());
            }
            if let Some(like) = own.next_if(|term| term.exponent == other.exponent) {
                other.coefficient = sum(&like.coefficient, &other.coefficient);
            }
            if !other.coefficient.is_zero() {
                terms.push(other);
            }
        }
        terms.extend(own.cloned());
        Self { terms }
    }

    pub fn derivative(&self) -> Result<Self, Refusal> {
        let terms = self.terms.iter().filter(|term| term.exponent != 0).map(|term| {
            let exponent = term.exponent.checked_sub(1).ok_or(Refusal::ExponentOverflow)?;
            Ok(Term::new(product(&term.coefficient, &term.exponent.into()), exponent))
        });
        Ok(Self { terms: terms.collect::<Result<_, _>>()? })
    }
}
