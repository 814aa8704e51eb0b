//! The product by Kronecker's substitution, in close to O(s log s) for s slots.
//!
//! With its denominators cleared, a factor is written as one long integer that has a slot of bits for each
//! exponent. The slots are too wide to overflow, so those of the integers' product hold its coefficients.

use dashu_int::ops::{BitTest, Gcd};
use dashu_int::{IBig, Sign, UBig};

use super::super::budget::{Budget, reducing};
use super::{Coefficient, Grid, Product, Refusal, Term};

/// The price of the long multiplication, for each word of its result. It bounds the memory too.
pub const PRICE_A_WORD: u64 = 1_000;

pub struct Plan<'a> {
    factors: [Cleared<'a>; 2],
    grid: Grid,
    slot_bits: usize,
    price: u64,
}

/// A factor, as integers over one denominator.
struct Cleared<'a> {
    terms: &'a [Term],
    denominator: UBig,
}

impl<'a> Plan<'a> {
    /// `None` if it costs more than is left.
    pub fn new(factors: [&'a [Term]; 2], grid: Grid, budget: &mut Budget) -> Option<Self> {
        let [a, b] = [Cleared::new(factors[0], budget)?, Cleared::new(factors[1], budget)?];
        let like_pairs = a.terms.len().min(b.terms.len());
        let slot_bits = a.bits() + b.bits() + like_pairs.bit_len() + 1;
        let (slot_words, denominator_words) = (
            slot_bits.div_ceil(64) as u64,
            (a.denominator.bit_len() + b.denominator.bit_len()).div_ceil(64) as u64,
        );
        let price = PRICE_A_WORD * slot_bits as u64 / 64 + reducing(slot_words, denominator_words);
        let price = price.checked_mul(grid.slots).filter(|&price| budget.covers(price))?;
        Some(Self { factors: [a, b], grid, slot_bits, price })
    }

    pub fn multiply(self, product: &mut Product) -> Result<(), Refusal> {
        product.budget.spend(self.price)?;
        let [a, b] = &self.factors;
        // Half a slot's range is added to each, so that none is negative and borrows from the next.
        let half = UBig::ONE << (self.slot_bits - 1);
        let halves = UBig::from_chunks(std::iter::repeat_n(&half, self.grid.slots as usize), self.slot_bits);
        let (_, whole) = (self.pack(a) * self.pack(b) + halves).into_parts();
        let denominator = &a.denominator * &b.denominator;
        product.terms.reserve(self.grid.slots as usize);
        for (slot, chunk) in whole.to_chunks(self.slot_bits).into_iter().enumerate() {
            let numerator = IBig::from(chunk) - &half;
            let coefficient = match denominator.is_one() {
                true => numerator.into(),
                false => Coefficient::from_parts(numerator, denominator.clone()),
            };
            product.push(Term { coefficient, exponent: self.grid.exponent(slot) })?;
        }
        Ok(())
    }

    fn pack(&self, Cleared { terms, denominator }: &Cleared) -> IBig {
        let slots: Vec<_> = self.grid.slots_of(terms).collect();
        let [mut positive, mut negative] = [(); 2].map(|()| vec![UBig::ZERO; slots[slots.len() - 1] + 1]);
        for (term, slot) in terms.iter().zip(slots) {
            let (sign, size) =
                (term.coefficient.numerator() * (denominator / term.coefficient.denominator())).into_parts();
            let chunks = if sign == Sign::Positive { &mut positive } else { &mut negative };
            chunks[slot] = size;
        }
        let join = |chunks: Vec<UBig>| IBig::from(UBig::from_chunks(chunks.iter(), self.slot_bits));
        join(positive) - join(negative)
    }
}

impl<'a> Cleared<'a> {
    /// Spends a small share of the budget at most, which leaves the rest for the other method.
    fn new(terms: &'a [Term], budget: &mut Budget) -> Option<Self> {
        const MAX_PRICE: u64 = 400_000_000;
        let (mut denominator, mut spent) = (UBig::ONE, 0);
        for own in terms.iter().map(|term| term.coefficient.denominator()).filter(|own| !own.is_one()) {
            let [a, b] = [&denominator, own].map(|number| number.bit_len().div_ceil(64) as u64);
            spent += reducing(a, b);
            (spent <= MAX_PRICE).then(|| budget.spend(reducing(a, b)))?.ok()?;
            denominator *= own / (&denominator).gcd(own);
        }
        Some(Self { terms, denominator })
    }

    /// No integer is longer than this.
    fn bits(&self) -> usize {
        let bits = |Term { coefficient, .. }: &Term| {
            let scale = self.denominator.bit_len() + 1 - coefficient.denominator().bit_len();
            coefficient.numerator().bit_len() + if self.denominator.is_one() { 0 } else { scale }
        };
        self.terms.iter().map(bits).max().unwrap_or(0)
    }
}
