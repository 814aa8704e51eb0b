//! The product pair by pair, in O(nm log min(n, m)).
//!
//! Each term of the shorter factor times the longer one is a row, sorted by exponent. The rows are merged
//! a band of exponents at a time. A band fits the processor's cache, where sorting is much faster than a heap.

use std::cmp::Reverse;

use super::{Product, Refusal, Term};

/// The most pairs that one row puts into a band.
const DEPTH: usize = 64;
/// The price of sorting, paid first so that a hopeless product is refused at once.
const PRICE_A_PAIR: u64 = 50;

struct Pair {
    exponent: i64,
    row: u32,
    column: u32,
}

pub fn multiply(mut factors: [&[Term]; 2], product: &mut Product) -> Result<(), Refusal> {
    factors.sort_by_key(|terms| terms.len());
    let [rows, columns] = factors;
    product.budget.spend(rows.len() as u64 * columns.len() as u64 * PRICE_A_PAIR)?;
    let exponents: Vec<i64> = columns.iter().map(|term| term.exponent).collect();
    let mut next_columns = vec![0; rows.len()];
    let mut band = Vec::new();
    loop {
        let deepest = |(row, next): (&Term, &usize)| Some(row.exponent + exponents.get(next + DEPTH - 1)?);
        let floor = rows.iter().zip(&next_columns).filter_map(deepest).max().unwrap_or(i64::MIN);
        band.clear();
        for ((row, term), next) in (0..).zip(rows).zip(&mut next_columns) {
            let start = band.len();
            let pairs = (*next as u32..).zip(&exponents[*next..]);
            let pairs = pairs.map(|(column, other)| Pair { exponent: term.exponent + other, row, column });
            band.extend(pairs.take_while(|pair| pair.exponent >= floor));
            *next += band.len() - start;
        }
        if band.is_empty() {
            return Ok(());
        }
        band.sort_unstable_by_key(|pair| Reverse(pair.exponent));
        for like in band.chunk_by(|a, b| a.exponent == b.exponent) {
            let factors = |pair: &Pair| {
                (&rows[pair.row as usize].coefficient, &columns[pair.column as usize].coefficient)
            };
            let (a, b) = factors(&like[0]);
            let mut coefficient = product.budget.product(a, b)?;
            for (a, b) in like[1..].iter().map(factors) {
                let more = product.budget.product(a, b)?;
                coefficient = product.budget.sum(&coefficient, &more)?;
            }
            product.push(Term { coefficient, exponent: like[0].exponent })?;
        }
    }
}
