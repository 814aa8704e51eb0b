//! The product pair by pair, in O(nm log min(n, m)).
//!
//! Each term of the shorter factor times the longer one is a row, sorted by exponent. The rows are merged
//! a band of exponents at a time. A band fits the processor's cache, where sorting is much faster than a heap.

use std::cmp::Reverse;

use super::{Budget, Coefficient, Product, Refusal, Term};

/// The most pairs that one row puts into a band.
const DEPTH: usize = 32;
/// The price of sorting, paid first so that a hopeless product is refused at once.
const PRICE_A_PAIR: u64 = 50;

/// Multiplies coefficients of any kind and length.
pub fn multiply([rows, columns]: [&[Term]; 2], product: &mut Product) -> Result<(), Refusal> {
    merge(
        [rows, columns],
        product,
        |row, column| [row as u32, column as u32],
        |like, budget| {
            let times = |&(_, [row, column]): &(i64, [u32; 2]), budget: &mut Budget| {
                budget.product(&rows[row as usize].coefficient, &columns[column as usize].coefficient)
            };
            like[1..].iter().try_fold(times(&like[0], budget)?, |sum, pair| {
                let more = times(pair, budget)?;
                budget.sum(&sum, &more)
            })
        },
    )
}

/// Sorts a `note` on each row and column by exponent, and makes a term from the `total` of each run.
pub fn merge<Note>(
    [rows, columns]: [&[Term]; 2],
    product: &mut Product,
    note: impl Fn(usize, usize) -> Note,
    total: impl Fn(&[(i64, Note)], &mut Budget) -> Result<Coefficient, Refusal>,
) -> Result<(), Refusal> {
    product.budget.spend(rows.len() as u64 * columns.len() as u64 * PRICE_A_PAIR)?;
    let [rows, columns] =
        [rows, columns].map(|terms| terms.iter().map(|term| term.exponent).collect::<Vec<_>>());
    let mut next_columns = vec![0; rows.len()];
    let mut band = Vec::new();
    loop {
        let deepest = |(row, next): (&i64, &usize)| Some(row + columns.get(next + DEPTH - 1)?);
        let floor = rows.iter().zip(&next_columns).filter_map(deepest).max().unwrap_or(i64::MIN);
        band.clear();
        for (row, next) in next_columns.iter_mut().enumerate() {
            while let Some(exponent) = columns.get(*next).map(|column| rows[row] + column)
                && exponent >= floor
            {
                band.push((exponent, note(row, *next)));
                *next += 1;
            }
        }
        if band.is_empty() {
            return Ok(());
        }
        band.sort_unstable_by_key(|&(exponent, _)| Reverse(exponent));
        for like in band.chunk_by(|a, b| a.0 == b.0) {
            let coefficient = total(like, &mut product.budget)?;
            product.push(Term { coefficient, exponent: like[0].0 })?;
        }
    }
}
