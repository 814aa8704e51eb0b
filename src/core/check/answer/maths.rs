//! Polynomials in an output: in the format's own numbers, as pairs, or written out in any way.

use super::values::{Reader, digits, is_ordinal, number, unsigned, values};
use super::{Group, folded, holds};
use crate::core::polynomial::Format;

/// A coefficient and an exponent, each as the least and the most that it may be.
type Term = [[f64; 2]; 2];

pub fn finds(format: Format, right: &[&str], output: &str) -> bool {
    let is_written = matches!(format, Format::Course | Format::Wengkai);
    let lines = lines(right, if is_written { term } else { number }, format.places());
    let polynomials: Vec<_> = lines.iter().map(|line| terms(format, line)).collect();
    let each = |group: fn(&[Term]) -> Group| polynomials.iter().map(|terms| group(terms)).collect::<Vec<_>>();
    let (falling, rising) =
        (each(<[_]>::concat), each(|terms| terms.iter().rev().flatten().copied().collect()));
    let paired = each(|terms| bare_zero(terms).unwrap_or_else(|| terms.concat()));
    let counted = each(|terms| {
        bare_zero(terms).unwrap_or_else(|| [vec![[terms.len() as f64; 2]], terms.concat()].concat())
    });
    let (numbers, written) = (values(output, number), values(output, term));
    holds(&written, &falling) && (is_written || output.contains(char::is_alphabetic))
        || holds(&written, &rising) && output.contains(['x', 'X'])
        || holds(&numbers, &lines) && !(is_written && output.contains(['x', 'X']))
        || is_written
            && !output.contains(['x', 'X'])
            && (holds(&numbers, &counted) || holds(&numbers, &paired))
}

/// A lone `0`, if the terms are those of zero.
fn bare_zero(terms: &[Term]) -> Option<Group> {
    matches!(terms, [[[least, most], _]] if (least..=most).contains(&&0.0)).then(|| vec![[0.0; 2]])
}

/// The values of each line. One that was rounded to so many `places` may be printed with more.
fn lines(right: &[&str], read: Reader, places: Option<usize>) -> Vec<Group> {
    let slack = places.map_or(0.0, |places| 0.5 / 10_f64.powi(places as i32)) + 1e-9;
    let mut groups: Vec<Group> = Vec::new();
    for text in right {
        for (index, line) in folded(text).lines().enumerate() {
            let numbers = values(line, read).into_iter().map(|it| [it.number - slack, it.number + slack]);
            match groups.get_mut(index) {
                Some(group) => group.iter_mut().zip(numbers).for_each(|(range, [least, most])| {
                    *range = [range[0].min(least), range[1].max(most)];
                }),
                None => groups.push(numbers.collect()),
            }
        }
    }
    groups.retain(|group| !group.is_empty());
    groups
}

/// The terms of a line of the format's output. Zero is one term.
fn terms(format: Format, line: &Group) -> Vec<Term> {
    let is_swapped = format.puts_exponents_first();
    let pairs = line[line.len() % 2..].as_chunks().0.iter();
    let terms: Vec<_> = pairs.map(|&[a, b]| if is_swapped { [b, a] } else { [a, b] }).collect();
    if terms.is_empty() { vec![[[0.0; 2]; 2]] } else { terms }
}

/// A term with its signs, as a coefficient and an exponent: `- 3.00x^2`, `+(-3)*X**(2)`, `x2`.
fn term(before: &str, text: &str) -> Option<(Vec<f64>, usize)> {
    const MOST_SIGNS: usize = 3;
    let (mut rest, mut sign, mut is_open) = (text, 1.0, false);
    for _ in 0..MOST_SIGNS {
        let Some(after) = rest.strip_prefix(['+', '-', '(']) else { break };
        sign = if rest.starts_with('-') { -sign } else { sign };
        is_open |= rest.starts_with('(');
        rest = after.trim_start_matches(' ');
    }
    let size = unsigned(rest);
    if let Some((_, length)) = size {
        rest = &rest[length..];
        rest = rest.strip_prefix(')').filter(|_| is_open).unwrap_or(rest);
    }
    let is_letter = |c: char| c.is_ascii_alphabetic();
    let variable = if size.is_some() { rest.trim_start_matches([' ', '*']) } else { rest };
    let is_in_a_word = size.is_none() && before.ends_with(is_letter) && !text.starts_with(['+', '-']);
    let exponent = match variable.strip_prefix(['x', 'X']) {
        Some(after) if !is_in_a_word && !after.starts_with(is_letter) => {
            let (exponent, after) = exponent(after).unwrap_or((1.0, after));
            rest = after;
            exponent
        }
        _ => size.map(|_| 0.0)?,
    };
    let pair = [sign * size.map_or(1.0, |(size, _)| size), exponent];
    Some((if is_ordinal(before) { Vec::new() } else { pair.into() }, text.len() - rest.len()))
}

/// The exponent that follows an `x`, and the text after it.
fn exponent(text: &str) -> Option<(f64, &str)> {
    let raised = ["^", "**"].iter().find_map(|mark| text.trim_start_matches(' ').strip_prefix(mark));
    let start = raised.map_or(text, |raised| raised.trim_start_matches([' ', '(', '{']));
    let sign = usize::from(raised.is_some() && start.starts_with('-'));
    let (numeral, rest) = start.split_at(sign + digits(&start[sign..]));
    let is_bracketed = raised.is_some_and(|raised| raised.starts_with(['(', '{']));
    Some((numeral.parse().ok()?, rest.strip_prefix([')', '}']).filter(|_| is_bracketed).unwrap_or(rest)))
}
