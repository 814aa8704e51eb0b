//! The product in machine integers, where no sum of products can overflow them.

use dashu_int::ops::BitTest;

use super::{Grid, Product, Refusal, Term, bands};

/// The price of a pair that is added to its slot.
const PRICE_A_PAIR: u64 = 3;
/// The most slots in a table of sums: 32 MB.
const MAX_SLOTS: u64 = 4_000_000;

pub struct Small<'a> {
    factors: [&'a [Term]; 2],
    coefficients: [Vec<i64>; 2],
}

impl<'a> Small<'a> {
    pub fn new(factors: [&'a [Term]; 2]) -> Option<Self> {
        let small = |term: &Term| {
            i64::try_from(term.coefficient.numerator()).ok().filter(|_| term.coefficient.is_int())
        };
        let [a, b] = factors.map(|terms| terms.iter().map(small).collect::<Option<Vec<_>>>());
        let coefficients = [a?, b?];
        let [a, b] =
            coefficients.each_ref().map(|all| all.iter().fold(0, |bits, one| bits | one.unsigned_abs()));
        let like_pairs = factors[0].len().min(factors[1].len());
        (a.bit_len() + b.bit_len() + like_pairs.bit_len() < 64).then_some(Self { factors, coefficients })
    }

    pub fn multiply(&self, grid: Grid, product: &mut Product) -> Result<(), Refusal> {
        let [rows, columns] = &self.coefficients;
        if grid.slots > grid.pairs.min(MAX_SLOTS) {
            return bands::merge(
                self.factors,
                product,
                |row, column| rows[row] * columns[column],
                |like, _| Ok(like.iter().map(|pair| pair.1).sum::<i64>().into()),
            );
        }
        product.budget.spend(PRICE_A_PAIR * grid.pairs)?;
        let [row_slots, column_slots] = self.factors.map(|terms| grid.slots_of(terms).collect::<Vec<_>>());
        let mut sums = vec![0; grid.slots as usize];
        for (&first, a) in row_slots.iter().zip(rows) {
            let sums = &mut sums[first..];
            column_slots.iter().zip(columns).for_each(|(&slot, b)| sums[slot] += a * b);
        }
        product.terms.reserve(sums.len());
        let mut filled = sums.into_iter().enumerate().filter(|&(_, sum)| sum != 0);
        filled.try_for_each(|(slot, sum)| product.push(Term::new(sum, grid.exponent(slot))))
    }
}
