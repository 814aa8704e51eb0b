//! Coefficient-exponent pairs.

use super::{Cause, Terms};
use crate::core::lab::{Decimal, Fault, Span};
use crate::core::polynomial::budget::Budget;
use crate::core::polynomial::{Coefficient, MAX_TERMS, Refusal, Term};

/// Reads a count and that many pairs from `items`, which start on `line`.
pub fn read_counted<'a>(
    line: Span<'a>,
    mut items: impl Iterator<Item = Span<'a>>,
) -> Result<Vec<Term>, Fault<'a, Cause>> {
    let head = items.next().unwrap_or(line);
    let count = match integer(head) {
        Ok(count @ 0..) if count <= MAX_TERMS as i64 => count as usize,
        Ok(0..) => return Err(Fault(head, Cause::TooManyTerms)),
        _ => return Err(Fault(head, Cause::NotACount)),
    };
    let terms = read_pairs(items.take(2 * count))?;
    if terms.len() < count {
        return Err(Fault(head, Cause::TooFewTerms { found: terms.len() }));
    }
    Ok(terms)
}

pub fn read_uncounted(line: Span<'_>) -> Result<Vec<Term>, Fault<'_, Cause>> {
    read_pairs(line.items())
}

/// Whether every item of the line is one of two in their own brackets.
pub fn are_tuples(line: Span) -> bool {
    let is_bracket = |c| matches!(c, '(' | ')' | '[' | ']' | '{' | '}');
    let mut groups = line.split(is_bracket).map(|group| group.items().take(3).count());
    groups.next() == Some(0) && groups.all(|items| items == 0 || items == 2)
}

fn read_pairs<'a>(mut items: impl Iterator<Item = Span<'a>>) -> Result<Vec<Term>, Fault<'a, Cause>> {
    let mut terms = Terms::default();
    while let Some(coefficient) = items.next() {
        let Some(exponent) = items.next() else {
            self::coefficient(coefficient, &mut terms.budget).map_err(|cause| Fault(coefficient, cause))?;
            break;
        };
        read_pair(coefficient, exponent, &mut terms)?;
    }
    Ok(terms.terms)
}

/// Adds a term, and returns its exponent.
pub fn read_pair<'a>(first: Span<'a>, second: Span<'a>, terms: &mut Terms) -> Result<i64, Fault<'a, Cause>> {
    let coefficient = coefficient(first, &mut terms.budget).map_err(|cause| Fault(first, cause))?;
    let exponent = integer(second).map_err(|cause| Fault(second, cause))?;
    terms.push(Term { coefficient, exponent }, first).map(|()| exponent)
}

/// The pairs before a closing `0 0`. With a count, the line would hold an odd number of items.
pub fn before_zeros(line: Span<'_>) -> Option<Span<'_>> {
    let (count, last_two) =
        line.items().fold((0, [line; 2]), |(count, [_, last]), item| (count + 1, [last, item]));
    let is_ended = count % 2 == 0 && both_are(0, last_two);
    is_ended.then(|| line.before(last_two[0]))
}

pub fn both_are(number: i64, pair: [Span; 2]) -> bool {
    pair.into_iter().all(|item| integer(item) == Ok(number))
}

fn coefficient(item: Span, budget: &mut Budget) -> Result<Coefficient, Cause> {
    let text = item.folded();
    match text.split_once('/') {
        Some((above, below)) => {
            let (above, below) = (number(above, budget)?, number(below, budget)?);
            budget.quotient(&above, &below).map_err(Cause::Refused)
        }
        None => number(&text, budget),
    }
}

pub fn number(numeral: &str, budget: &mut Budget) -> Result<Coefficient, Cause> {
    budget.number(Decimal::parse(numeral).ok_or(Cause::NotANumber)?).map_err(Cause::Refused)
}

pub fn integer(item: Span) -> Result<i64, Cause> {
    exponent(&item.folded())
}

pub fn exponent(numeral: &str) -> Result<i64, Cause> {
    let decimal = Decimal::parse(numeral).ok_or(Cause::NotANumber)?;
    if decimal.places() > 0 {
        return Err(Cause::FractionalExponent);
    }
    decimal.scaled(0).ok_or(Cause::Refused(Refusal::ExponentOverflow))
}
