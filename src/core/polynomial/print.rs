//! Polynomials as text that reads back: written maths, LaTeX, or a count and pairs.

use std::fmt::{self, Display, Formatter};

use dashu_int::UBig;
use dashu_int::ops::{BitTest, DivRem, UnsignedAbs};
use serde::{Deserialize, Serialize};

use super::{Coefficient, Polynomial, Term};

/// A fraction that ends in decimals is shown so, unless that takes this many digits more, as for 1/1024.
const MAX_EXTRA_PLACES: usize = 6;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Precision {
    Exact,
    /// Rounded from the exact value, ties to even.
    TwoDecimals,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Notation {
    /// `(1/3)x^4 - x`
    Text,
    /// `\frac{1}{3}x^{4} - x`
    Latex,
    /// `2 1/3 4 -1 1`
    Pairs,
}

/// A number as digits, which can be typeset without big-number code.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Numeral {
    pub negative: bool,
    /// An integer or a decimal; the numerator if there is a denominator.
    pub digits: String,
    pub denominator: Option<String>,
}

impl Numeral {
    pub fn new(number: &Coefficient, precision: Precision) -> Self {
        let (size, denominator) = (number.numerator().unsigned_abs(), number.denominator());
        let places = match precision {
            Precision::Exact => decimal_places(denominator),
            Precision::TwoDecimals => Some(2),
        };
        let (digits, denominator) = match places {
            Some(places) => (rounded(size, denominator, places), None),
            None => (size.to_string(), Some(denominator.to_string())),
        };
        Self { negative: number.sign() == dashu_int::Sign::Negative, digits, denominator }
    }

    /// To so many decimals, ties to even.
    pub fn rounded(number: &Coefficient, places: usize) -> Self {
        let digits = rounded(number.numerator().unsigned_abs(), number.denominator(), places);
        Self { negative: number.sign() == dashu_int::Sign::Negative, digits, denominator: None }
    }
}

impl Display for Numeral {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", if self.negative { "-" } else { "" }, self.digits)?;
        self.denominator.iter().try_for_each(|denominator| write!(f, "/{denominator}"))
    }
}

fn decimal_places(denominator: &UBig) -> Option<usize> {
    let twos = denominator.trailing_zeros()?;
    let mut rest = denominator >> twos;
    let fives = if rest.is_one() { 0 } else { rest.remove(&UBig::from(5_u8))? };
    (rest.is_one() && twos.abs_diff(fives) <= MAX_EXTRA_PLACES).then(|| twos.max(fives))
}

fn rounded(size: UBig, denominator: &UBig, places: usize) -> String {
    let (mut units, remainder) = (size * UBig::from(10_u8).pow(places)).div_rem(denominator);
    if (remainder * 2_u8 + u8::from(units.bit(0))) > *denominator {
        units += 1_u8;
    }
    let mut digits = format!("{units:0width$}", width = places + 1);
    if places > 0 {
        digits.insert(digits.len() - places, '.');
    }
    digits
}

/// A term as digits.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TermText {
    pub coefficient: Numeral,
    pub exponent: String,
}

impl TermText {
    pub fn new(term: &Term, precision: Precision) -> Self {
        Self { coefficient: Numeral::new(&term.coefficient, precision), exponent: term.exponent.to_string() }
    }

    pub fn has_variable(&self) -> bool {
        self.exponent != "0"
    }

    /// The exponent, unless it goes without saying.
    pub fn written_exponent(&self) -> Option<&str> {
        Some(self.exponent.as_str()).filter(|exponent| !matches!(*exponent, "0" | "1"))
    }

    /// The coefficient, unless it goes without saying.
    pub fn written_coefficient(&self) -> Option<&Numeral> {
        Some(&self.coefficient).filter(|c| c.digits != "1" || c.denominator.is_some() || !self.has_variable())
    }

    fn write(&self, f: &mut Formatter<'_>, is_first: bool, latex: bool) -> fmt::Result {
        f.write_str(match (is_first, self.coefficient.negative) {
            (true, false) => "",
            (true, true) => "-",
            (false, false) => " + ",
            (false, true) => " - ",
        })?;
        if let Some(Numeral { digits, denominator, .. }) = self.written_coefficient() {
            match denominator {
                Some(denominator) if latex => write!(f, "\\frac{{{digits}}}{{{denominator}}}"),
                Some(denominator) if self.has_variable() => write!(f, "({digits}/{denominator})"),
                Some(denominator) => write!(f, "{digits}/{denominator}"),
                None => f.write_str(digits),
            }?;
        }
        match self.written_exponent() {
            Some(exponent) if latex => write!(f, "x^{{{exponent}}}"),
            Some(exponent) => write!(f, "x^{exponent}"),
            None if self.has_variable() => f.write_str("x"),
            None => Ok(()),
        }
    }
}

impl Polynomial {
    pub fn display(&self, notation: Notation, precision: Precision) -> impl Display {
        fmt::from_fn(move |f| match notation {
            _ if self.terms.is_empty() => f.write_str("0"),
            Notation::Pairs => write!(f, "{} {}", self.terms.len(), pairs(&self.terms, precision)),
            _ => self.terms.iter().enumerate().try_for_each(|(index, term)| {
                TermText::new(term, precision).write(f, index == 0, notation == Notation::Latex)
            }),
        })
    }
}

/// `c e c e …`, or `0 0` for no terms.
pub(super) fn pairs(terms: &[Term], precision: Precision) -> impl Display {
    fmt::from_fn(move |f| {
        if terms.is_empty() {
            return f.write_str("0 0");
        }
        terms.iter().enumerate().try_for_each(|(index, term)| {
            let gap = if index == 0 { "" } else { " " };
            write!(f, "{gap}{} {}", Numeral::new(&term.coefficient, precision), term.exponent)
        })
    })
}
