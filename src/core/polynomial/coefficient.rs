//! Exact rationals, with a fast path for integers and a bound on their size.

use dashu_int::ops::{BitTest, EstimatedLog2, UnsignedAbs};
use dashu_int::{IBig, UBig};

use super::{MAX_DIGITS, Refusal};
use crate::core::lab::Decimal;

pub type Coefficient = dashu_ratio::RBig;

/// Enough for every number of [`MAX_DIGITS`] digits.
const MAX_BITS: usize = (MAX_DIGITS as f64 * std::f64::consts::LOG2_10) as usize + 1;

pub(super) fn sum(a: &Coefficient, b: &Coefficient) -> Coefficient {
    if a.is_int() && b.is_int() { (a.numerator() + b.numerator()).into() } else { a + b }
}

pub(super) fn product(a: &Coefficient, b: &Coefficient) -> Coefficient {
    if a.is_int() && b.is_int() { (a.numerator() * b.numerator()).into() } else { a * b }
}

pub(super) fn quotient(a: &Coefficient, b: &Coefficient) -> Result<Coefficient, Refusal> {
    if b.is_zero() { Err(Refusal::DivisionByZero) } else { bounded(a / b) }
}

/// Refuses a result that is too long before working it out. Zero to the power 0 is 1.
pub(super) fn power(base: &Coefficient, exponent: i128) -> Result<Coefficient, Refusal> {
    let larger = base.numerator().unsigned_abs().max(base.denominator().clone());
    let exponent = match exponent {
        ..0 if base.is_zero() => return Err(Refusal::DivisionByZero),
        0 => return Ok(Coefficient::ONE),
        // The powers of 0, 1 and −1 depend on parity alone.
        _ if larger.is_one() => 2 - exponent.rem_euclid(2),
        _ if larger.log2_bounds().0 * exponent.unsigned_abs() as f32 > MAX_BITS as f32 => {
            return Err(Refusal::NumberTooLong);
        }
        _ => exponent,
    };
    bounded(base.pow(exponent as isize))
}

pub(super) fn from_decimal(decimal: Decimal) -> Result<Coefficient, Refusal> {
    if let Some(small) = decimal.scaled(0) {
        return Ok(small.into());
    }
    let digits: String = decimal.digits().take(MAX_DIGITS + 1).map(char::from).collect();
    let size = digits.parse::<UBig>().ok().filter(|_| digits.len() <= MAX_DIGITS);
    let size = IBig::from(size.ok_or(Refusal::NumberTooLong)?);
    let scale = power(&10.into(), decimal.power.into())?;
    bounded(scale * if decimal.negative { -size } else { size })
}

pub(super) fn bounded(number: Coefficient) -> Result<Coefficient, Refusal> {
    if bits(&number) <= MAX_BITS { Ok(number) } else { Err(Refusal::NumberTooLong) }
}

/// What a number costs to store and to work with: 1 for each 128 bits, or part of them.
pub(super) fn weight(number: &Coefficient) -> usize {
    bits(number).div_ceil(128)
}

fn bits(number: &Coefficient) -> usize {
    number.numerator().bit_len().max(number.denominator().bit_len())
}
