//! Sums and differences in O(n + m), products in O(nm log min(n, m)), and derivatives in O(n).

use std::cmp::Ordering;
use std::collections::BinaryHeap;
use std::collections::binary_heap::PeekMut;
use std::ops::{Add, Sub};

use super::coefficient::{bounded, product, sum, weight};
use super::{MAX_PRODUCT_PAIRS, MAX_PRODUCT_TERMS, Polynomial, Refusal, Term};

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

    /// Johnson's method: each term of the shorter factor times the longer one is a sorted row, and a heap
    /// merges the rows. Terms come out in order, so only the result is ever stored.
    pub fn times(&self, other: &Self) -> Result<Self, Refusal> {
        let Some(capacity) = self.product_capacity(other)? else { return Ok(Self::default()) };
        let (rows, columns) = match self.terms.len().cmp(&other.terms.len()) {
            Ordering::Greater => (&other.terms, &self.terms),
            _ => (&self.terms, &other.terms),
        };
        let pair = |row: u32, column: u32| {
            let exponent = rows[row as usize].exponent + columns.get(column as usize)?.exponent;
            Some(Pair { exponent, row, column })
        };
        let mut heap: BinaryHeap<_> = (0..rows.len() as u32).filter_map(|row| pair(row, 0)).collect();
        let mut terms: Vec<Term> = Vec::with_capacity(capacity);
        // Sums of fractions can outgrow their factors, which the estimate cannot foresee.
        let mut allowance = 4 * MAX_PRODUCT_PAIRS;
        while let Some(mut highest) = heap.peek_mut() {
            let Pair { exponent, row, column } = *highest;
            let mut coefficient =
                product(&rows[row as usize].coefficient, &columns[column as usize].coefficient);
            if let Some(like) = terms.pop_if(|last| last.exponent == exponent) {
                coefficient = bounded(sum(&like.coefficient, &coefficient))?;
                allowance = allowance.checked_sub(weight(&coefficient)).ok_or(Refusal::ProductTooLarge)?;
            }
            if !coefficient.is_zero() {
                terms.push(Term { coefficient, exponent });
            }
            match pair(row, column + 1) {
                Some(next) => *highest = next,
                None => drop(PeekMut::pop(highest)),
            }
        }
        Ok(Self { terms })
    }

    /// The most terms that the product can have, or `None` if it is zero.
    fn product_capacity(&self, other: &Self) -> Result<Option<usize>, Refusal> {
        let (Some(own), Some(others)) = (self.exponents(), other.exponents()) else { return Ok(None) };
        let highest = own.0.checked_add(others.0).ok_or(Refusal::ExponentOverflow)?;
        let lowest = own.1.checked_add(others.1).ok_or(Refusal::ExponentOverflow)?;
        let exponents = usize::try_from(highest.abs_diff(lowest)).unwrap_or(usize::MAX).saturating_add(1);
        let capacity = self.terms.len().saturating_mul(other.terms.len()).min(exponents);
        if capacity > MAX_PRODUCT_TERMS || self.weight().saturating_mul(other.weight()) > MAX_PRODUCT_PAIRS {
            return Err(Refusal::ProductTooLarge);
        }
        Ok(Some(capacity))
    }

    fn weight(&self) -> usize {
        self.terms.iter().map(|term| weight(&term.coefficient)).sum()
    }
}

/// The next product of a row. Ordered by exponent alone, which keeps the heap's comparisons cheap.
#[derive(Clone, Copy)]
struct Pair {
    exponent: i64,
    row: u32,
    column: u32,
}

impl Ord for Pair {
    fn cmp(&self, other: &Self) -> Ordering {
        self.exponent.cmp(&other.exponent)
    }
}

impl PartialOrd for Pair {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl PartialEq for Pair {
    fn eq(&self, other: &Self) -> bool {
        self.exponent == other.exponent
    }
}

impl Eq for Pair {}
