//! The judges' layouts, and how to know them from the plain one.

use super::{Cause, Fault, Line, Terms, Typed, pairs, written};
use crate::core::lab::{self, Span, rows};
use crate::core::polynomial::{Format, Operator, Term};

/// A longer text is no judge's input.
const MAX_LOOKALIKE_BYTES: usize = 1 << 16;

/// The terms of A and of B.
pub type Both = [Vec<Term>; 2];

fn data_rows(text: &str) -> impl Iterator<Item = Span<'_>> + Clone {
    rows(text).filter_map(Line::new).filter(|line| !line.is_heading()).map(|line| line.body)
}

fn end(text: &str) -> Span<'_> {
    Span::whole(text.trim_end()).end()
}

/// Reads `N` polynomials from one stream of items, which they must use up.
fn read_each<'a, const N: usize, Items: Iterator<Item = Span<'a>>>(
    mut items: Items,
    end: Span<'a>,
    read_one: impl Fn(Span<'a>, &mut Items) -> Result<Vec<Term>, Fault<'a>>,
) -> Result<[Vec<Term>; N], Fault<'a>> {
    let mut all = std::array::from_fn(|_| Vec::new());
    for terms in &mut all {
        *terms = read_one(items.next().ok_or(lab::Fault(end, Cause::Missing))?, &mut items)?;
    }
    items.next().map_or(Ok(all), |extra| Err(lab::Fault(extra, Cause::Extra)))
}

/// PAT A1002 and A1009: each polynomial is a count and its exponent-coefficient pairs.
pub fn pat<const N: usize>(text: &str) -> Result<[Vec<Term>; N], Fault<'_>> {
    read_each(data_rows(text).flat_map(Span::items), end(text), |count, items| {
        let swapped = std::iter::from_fn(|| items.next().zip(items.next())).flat_map(|(e, c)| [c, e]);
        pairs::read_counted(count, std::iter::once(count).chain(swapped))
    })
}

/// 翁恺's course: each polynomial is exponent-coefficient pairs, down to the exponent 0.
pub fn wengkai<const N: usize>(text: &str) -> Result<[Vec<Term>; N], Fault<'_>> {
    read_each(data_rows(text).flat_map(Span::items), end(text), |first, items| {
        let (mut terms, mut exponent) = (Terms::default(), first);
        loop {
            let coefficient = items.next().ok_or(lab::Fault(exponent, Cause::Unpaired))?;
            if pairs::read_pair(coefficient, exponent, &mut terms)? == 0 {
                return Ok(terms.terms);
            }
            exponent = items.next().ok_or(lab::Fault(first, Cause::Unended))?;
        }
    })
}

/// PAT B1010: one polynomial, as coefficient-exponent pairs without a count. Any other is zero.
pub fn uncounted<const N: usize>(text: &str) -> Result<[Vec<Term>; N], Fault<'_>> {
    let (mut terms, mut items) = (Terms::default(), data_rows(text).flat_map(Span::items));
    while let Some(coefficient) = items.next() {
        let exponent = items.next().ok_or(lab::Fault(coefficient, Cause::Unpaired))?;
        pairs::read_pair(coefficient, exponent, &mut terms)?;
    }
    if terms.terms.is_empty() {
        Err(lab::Fault(end(text), Cause::Missing))
    } else {
        Ok(std::array::from_fn(|_| std::mem::take(&mut terms.terms)))
    }
}

/// 严蔚敏's exercise: `(A)+(B)`, `(A)-(B)` or `(A)*(B)`. A lone term needs no brackets.
pub fn bracketed(text: &str) -> Result<(Both, Operator), Fault<'_>> {
    let mut rows = data_rows(text);
    let row = rows.next().ok_or(lab::Fault(end(text), Cause::Missing))?;
    // The book prints each sum after its exercise.
    let row = row.split_while(|c| c != '=').0.trim(|c| " ?.;\"".contains(c));
    if let Some(extra) = rows.next() {
        return Err(lab::Fault(extra, Cause::Extra));
    }
    let (mut depth, mut previous, mut rest) = (0_isize, '^', row);
    let (mut signs, mut products) = (Vec::new(), Vec::new());
    while let Some((c, after)) = rest.split_first() {
        depth += isize::from(c == '(') - isize::from(c == ')');
        let next = || after.chars().find(|&c| c != ' ');
        match c {
            _ if depth != 0 || signs.len() > 1 => {}
            '+' | '-' if !matches!(previous, '^' | 'e' | 'E' | '*' | '×') => {
                signs.push((
                    row.before(rest),
                    if c == '+' { Operator::Plus } else { Operator::Minus },
                    after,
                ));
            }
            // Any other star is part of a term, as in `3*x**2`.
            '*' | '×' | '·'
                if products.len() < 2
                    && previous != '*'
                    && next() != Some('*')
                    && (previous == ')' || next() == Some('(')) =>
            {
                products.push((row.before(rest), Operator::Times, after));
            }
            _ => {}
        }
        (previous, rest) = (if c == ' ' { previous } else { c }, after);
    }
    match (&signs[..], &products[..]) {
        (&[(a, operator, b)], _) | ([], &[(a, operator, b)]) => {
            Ok(([written::read(a)?, written::read(b)?], operator))
        }
        _ => Err(lab::Fault(row, Cause::NotTwoBrackets)),
    }
}

/// Whether the text is bare numbers, and more than a constant.
pub fn is_pairs(text: &str) -> bool {
    data_rows(text).next().is_some_and(is_bare) && data_rows(text).flat_map(Span::items).nth(1).is_some()
}

fn is_bare(row: Span) -> bool {
    !written::is_written(row) && !pairs::are_tuples(row)
}

/// The items of each row of a short text that holds only lists of numbers.
fn number_rows(text: &str) -> Option<Vec<Vec<Span<'_>>>> {
    let rows = (text.len() <= MAX_LOOKALIKE_BYTES).then(|| data_rows(text))?;
    rows.map(|row| is_bare(row).then(|| row.items().collect())).collect()
}

/// Both counts on the first line, and then a line a polynomial or a line a term.
pub fn counts_first<'a>(text: &'a str) -> Option<Both> {
    let rows = number_rows(text)?;
    let (counts, rows) = rows.split_first()?;
    let [n, m] = <[Span; 2]>::try_from(&counts[..]).ok()?.map(|count| count.folded().parse::<u16>().ok());
    let (n, m) = (usize::from(n?), usize::from(m?));
    let widths: Vec<_> = rows.iter().map(Vec::len).collect();
    let a_line_each = widths.iter().copied().eq([2 * n, 2 * m].into_iter().filter(|&width| width > 0));
    if n + m == 0 || !a_line_each && widths != [2].repeat(n + m) {
        return None;
    }
    let mut items = rows.iter().flatten().copied();
    let mut read =
        |count: Span<'a>| pairs::read_counted(count, std::iter::once(count).chain(&mut items)).ok();
    Some([read(counts[0])?, read(counts[1])?])
}

/// `N` polynomials without counts, each closed by `0 0`, where they do not have a line each.
pub fn closed<const N: usize>(text: &str) -> Option<[Vec<Term>; N]> {
    let rows = number_rows(text)
        .filter(|rows| rows.len() != N && rows.iter().all(|row| row.len().is_multiple_of(2)))?;
    let read = read_each(rows.into_iter().flatten(), end(text), |first, items| {
        let (mut terms, mut coefficient) = (Terms::default(), first);
        loop {
            let exponent = items.next().ok_or(lab::Fault(coefficient, Cause::Unpaired))?;
            if pairs::both_are(0, [coefficient, exponent]) {
                return Ok(terms.terms);
            }
            pairs::read_pair(coefficient, exponent, &mut terms)?;
            coefficient = items.next().ok_or(lab::Fault(first, Cause::Unended))?;
        }
    });
    read.ok()
}

/// Whether the lines of a text that reads as A and B show that its counts are right only by chance.
pub fn is_counted_by_chance(text: &str) -> bool {
    let Some(rows) = number_rows(text) else { return false };
    let ends_with = |number, row: &[Span]| {
        row.len().is_multiple_of(2) && row.last_chunk().is_some_and(|&pair| pairs::both_are(number, pair))
    };
    if closed::<2>(text).is_some() {
        false
    } else if counts_first(text).is_some() {
        // Some programs close each polynomial with `-1 -1`.
        let closings = rows.iter().filter(|row| ends_with(-1, row)).count();
        closings == 2 && rows.last().is_some_and(|row| ends_with(-1, row))
    } else if let [first, _] = &rows[..] {
        let is_whole = first.len() % 2 == 1 && pairs::integer(first[0]) == Ok(first.len() as i64 / 2);
        first.len() > 1 && !is_whole && !ends_with(0, first)
    } else {
        !rows.is_empty() && rows.iter().all(|row| row.len() == 2)
    }
}

/// How well a text fits a judge's format.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Fit {
    /// So well that the plain reading, if there is one, would be an accident.
    Surely,
    Perhaps,
}

/// Whether the exponents fall, and none is negative, as every judge promises.
fn is_usual(terms: &[Term]) -> bool {
    terms.is_sorted_by(|a, b| a.exponent > b.exponent) && terms.iter().all(|term| term.exponent >= 0)
}

pub fn fitting(text: &str) -> Option<(Format, Fit)> {
    let are_usual = |both: Both| both.iter().all(|terms| is_usual(terms));
    let Some(rows) = number_rows(text) else {
        let starts_with_bracket = data_rows(text).next()?.chars().next() == Some('(');
        let fits = text.len() <= MAX_LOOKALIKE_BYTES && starts_with_bracket && bracketed(text).is_ok();
        return fits.then_some((Format::Yan, Fit::Perhaps));
    };
    let has_point = |item: &Span| item.chars().any(|c| c == '.');
    let column = |offset| rows.iter().flat_map(move |row| row.iter().skip(offset).step_by(2));
    let are_counted = rows.len() <= 2 && rows.iter().all(|row| row.len() % 2 == 1);
    if are_counted && column(2).any(has_point) && !column(1).any(has_point) {
        Some((Format::Pat1002, Fit::Surely))
    } else if rows.len() > 2 && rows.iter().all(|row| row.len() == 2) && wengkai(text).is_ok_and(are_usual) {
        Some((Format::Wengkai, Fit::Surely))
    } else if matches!(&rows[..], [row] if row.len() > 2) && uncounted(text).is_ok_and(are_usual) {
        Some((Format::Patb1010, Fit::Surely))
    } else {
        pat(text).is_ok_and(are_usual).then_some((Format::Pat1002, Fit::Perhaps))
    }
}

/// A format that fits `text` better than the course's, in which it reads as `plain`, and its terms there.
pub fn rival<const N: usize>(text: &str, plain: &[Typed; N]) -> Option<(Format, [Vec<Term>; N])> {
    let rows = number_rows(text)?;
    let sure = fitting(text).filter(|&(_, fit)| fit == Fit::Surely).map(|(format, _)| format);
    match sure {
        Some(format @ Format::Wengkai) => return Some((format, wengkai(text).ok()?)),
        // Pairs that close with `0 0` are the same polynomial in both.
        Some(format @ Format::Patb1010) => return Some((format, uncounted(text).ok()?)),
        _ => {}
    }
    if closed::<N>(text).is_some() {
        return Some((Format::Wengkai, wengkai(text).ok().filter(|_| names_exponents_first(text))?));
    }
    let swapped = pat(text).ok().filter(|_| counts_first(text).is_none())?;
    // PAT's constant term, read the other way round, is a term with the coefficient 0.
    let has_zero = |terms: &[Term]| terms.iter().any(|term| term.coefficient.is_zero());
    let is_odd = |terms: &[Term]| has_zero(terms) || terms.len() > 1 && !is_usual(terms);
    let is_in_order_only_if_swapped = plain.iter().any(|typed| is_odd(&typed.first_terms))
        && swapped.iter().all(|terms| is_usual(terms) && !has_zero(terms));
    let is_a_term_a_line = rows.iter().all(|row| row.len() <= 2);
    let is_rival =
        sure.is_some() || names_exponents_first(text) || is_in_order_only_if_swapped && !is_a_term_a_line;
    is_rival.then_some((Format::Pat1002, swapped))
}

/// Whether a heading such as `指数,系数` stands above the numbers.
fn names_exponents_first(text: &str) -> bool {
    let heading = text[..start(text).bytes().start].to_ascii_lowercase();
    let last = |names: [&str; 2]| names.iter().filter_map(|name| heading.rfind(name)).max();
    last(["指数", "exp"])
        .zip(last(["系数", "coef"]))
        .is_some_and(|(exponent, coefficient)| exponent < coefficient)
}

/// Where a fault that concerns the whole text is reported.
pub fn start(text: &str) -> Span<'_> {
    data_rows(text).next().unwrap_or(end(text))
}
