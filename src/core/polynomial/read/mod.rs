//! Polynomials as people type, paste and save them: a line of written maths, or a count and pairs.

mod judges;
mod lexer;
mod pairs;
mod written;

use serde::{Deserialize, Serialize};

use self::judges::Fit;
use super::budget::Budget;
use super::{Coefficient, Format, MAX_TERMS, Operator, Polynomial, Refusal, Term};
use crate::core::doubt::Doubt;
use crate::core::lab::{self, Misread, Span, rows};
use crate::core::typed::{without_answer, without_numbering};

/// How many terms are remembered in the order in which they were typed.
const KEPT_AS_TYPED: usize = 16;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Cause {
    /// The text ends where a polynomial should start.
    Missing,
    /// The text goes on after its last polynomial.
    Extra,
    ExpectedTerm,
    ExpectedOperator,
    ExpectedExponent,
    FractionalExponent,
    UnknownSymbol,
    UnclosedBracket,
    /// Brackets hold a sum, or are nested beyond reason.
    UnexpandedBracket,
    NotANumber,
    NotACount,
    /// The count promises more pairs than follow.
    TooFewTerms {
        found: usize,
    },
    /// Past [`MAX_TERMS`].
    TooManyTerms,
    Refused(Refusal),
    /// The text is laid out in this format.
    OtherFormat(Format),
    /// The last number has no partner.
    Unpaired,
    /// The polynomial that starts here never reaches the exponent 0.
    Unended,
    /// The line is not `(A)+(B)`, `(A)-(B)` or `(A)*(B)`.
    NotTwoBrackets,
    /// The text is good in the course's format and in another.
    Doubt(Doubt<Format>),
    /// The numbers read as counts and pairs, but their lines say that the counts are missing or wrong.
    CountsAgainstLines,
}

type Fault<'a> = lab::Fault<'a, Cause>;

/// A polynomial, and how it was written.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Typed {
    pub polynomial: Polynomial,
    /// The first terms, before sorting and merging.
    pub first_terms: Vec<Term>,
    /// How many terms there were before merging.
    pub count: usize,
}

impl Typed {
    pub fn new(terms: Vec<Term>) -> Result<Self, Refusal> {
        let first_terms = terms.iter().take(KEPT_AS_TYPED).cloned().collect();
        Ok(Self { first_terms, count: terms.len(), polynomial: Polynomial::new(terms)? })
    }
}

/// Reads exactly `N` polynomials, with each coefficient before its exponent.
pub fn read<const N: usize>(text: &str) -> Result<[Typed; N], Misread<Cause>> {
    let input = &*without_numbering(without_answer(text));
    let counted = || judges::counts_first(input).and_then(|both| <[_; N]>::try_from(Vec::from(both)).ok());
    let read =
        judges::closed(input).or_else(counted).map_or_else(|| read_all(input), |all| typed(all, input));
    read.map_err(|fault| match judges::fitting(input) {
        Some((format, fit)) if fit == Fit::Surely || fault.1 != Cause::Extra => {
            lab::Fault(judges::start(input), Cause::OtherFormat(format)).locate(text)
        }
        _ => fault.locate(text),
    })
}

/// [`read`] where no format was named, so that a judge's may be meant.
fn read_unless_doubtful<const N: usize>(text: &str) -> Result<[Typed; N], Misread<Cause>> {
    let plain = read(text)?;
    let input = &*without_numbering(without_answer(text));
    if N == 2 && judges::is_counted_by_chance(input) {
        let surely = judges::fitting(input).filter(|&(_, fit)| fit == Fit::Surely);
        if surely.is_none() {
            return Err(lab::Fault(judges::start(input), Cause::CountsAgainstLines).locate(text));
        }
    }
    let Some((format, rival)) = judges::rival(input, &plain) else { return Ok(plain) };
    let Ok(rival) = typed(rival, input) else { return Ok(plain) };
    Doubt([Format::Course, format])
        .unless_alike([&plain, &rival].map(|all| all.each_ref().map(|typed| &typed.polynomial)))
        .map_err(|doubt| lab::Fault(judges::start(input), Cause::Doubt(doubt)).locate(text))?;
    Ok(plain)
}

/// A and B as the `named` format lays them out, and what it asks for.
pub(super) fn read_as(named: Option<Format>, text: &str) -> Result<([Typed; 2], Operator), Misread<Cause>> {
    let input = without_answer(text);
    let added = |both| (both, Operator::Plus);
    let read = match named {
        None => return read_unless_doubtful(text).map(|both| (both, Operator::Plus)),
        Some(Format::Course | Format::Pta) => return read(text).map(|both| (both, Operator::Plus)),
        Some(Format::Pat1002 | Format::Pat1009 | Format::PtaL2018) => judges::pat(input).map(added),
        Some(Format::Patb1010) => judges::uncounted(input).map(added),
        Some(Format::Wengkai) => judges::wengkai(input).map(added),
        Some(Format::Yan) => judges::bracketed(input),
    };
    read.and_then(|(both, operator)| Ok((typed(both, input)?, operator))).map_err(|fault| fault.locate(text))
}

/// One polynomial on its own. Its pairs are laid out as the `named` format's, and written maths suits any.
pub fn read_operand(named: Option<Format>, text: &str) -> Result<Typed, Misread<Cause>> {
    let input = without_answer(text);
    let in_pairs = |terms: Result<_, Fault>| match terms {
        Ok(terms) => typed(terms, input).map_err(|fault| fault.locate(text)),
        Err(fault) => Err(fault.locate(text)),
    };
    let [operand] = match named {
        None => read_unless_doubtful(text),
        _ if !judges::is_pairs(input) => read(text),
        Some(Format::Course | Format::Pta | Format::Yan) => read(text),
        Some(Format::Pat1002 | Format::Pat1009 | Format::PtaL2018) => in_pairs(judges::pat(input)),
        Some(Format::Patb1010) => in_pairs(judges::uncounted(input)),
        Some(Format::Wengkai) => in_pairs(judges::wengkai(input)),
    }?;
    Ok(operand)
}

fn typed<const N: usize>(all: [Vec<Term>; N], text: &str) -> Result<[Typed; N], Fault<'_>> {
    let mut typed = std::array::from_fn(|_| Typed::default());
    for (typed, terms) in typed.iter_mut().zip(all) {
        *typed =
            Typed::new(terms).map_err(|refusal| lab::Fault(judges::start(text), Cause::Refused(refusal)))?;
    }
    Ok(typed)
}

/// Reads a number such as `-1.5`, `2/3` or `2^10`.
pub fn read_number(text: &str) -> Result<Coefficient, Misread<Cause>> {
    let span = Span::whole(text);
    let number = written::read(span).and_then(|terms| match <[Term; 1]>::try_from(terms) {
        Ok([Term { coefficient, exponent: 0 }]) => Ok(coefficient),
        _ => Err(lab::Fault(span, Cause::NotANumber)),
    });
    number.map_err(|fault| fault.locate(text))
}

fn read_all<'a, const N: usize>(text: &'a str) -> Result<[Typed; N], Fault<'a>> {
    let lines = rows(text).flat_map(written::split_list).filter_map(Line::new);
    let ended = |line: &Line<'a>| pairs::before_zeros(line.body);
    // A lone number is a constant where each polynomial has one line and none is a count and its pairs.
    let data: Vec<_> = lines.clone().filter(|line| !line.is_heading()).take(N + 1).collect();
    let line_each =
        data.len() <= N && data.iter().all(|line| line.form() != Form::Numbers || ended(line).is_some());

    let mut reader = Reader { lines, rest: None };
    let end = Span::whole(text.trim_end()).end();
    let mut polynomials = std::array::from_fn(|_| Typed::default());
    let mut names = [None; N];
    for (polynomial, name) in polynomials.iter_mut().zip(&mut names) {
        let line = reader.next_line().ok_or(lab::Fault(end, Cause::Missing))?;
        let terms = match line.form() {
            Form::Written => written::read(line.body),
            Form::Lone if line_each => written::read(line.body),
            Form::Tuples => pairs::read_uncounted(line.body),
            Form::Numbers
                if data.len() == N
                    && let Some(pairs) = ended(&line) =>
            {
                pairs::read_uncounted(pairs)
            }
            Form::Lone | Form::Numbers => {
                reader.rest = Some(line.body);
                pairs::read_counted(line.body, std::iter::from_fn(|| reader.next_item()))
            }
        }?;
        *polynomial = Typed::new(terms).map_err(|refusal| lab::Fault(line.body, Cause::Refused(refusal)))?;
        *name = line.name;
    }
    if let Some(extra) = reader.next_item() {
        return Err(lab::Fault(extra, Cause::Extra));
    }
    if names[..] == [Some('B'), Some('A')] {
        polynomials.reverse();
    }
    Ok(polynomials)
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Form {
    Written,
    /// `[(3, 4), (-2, 2)]`, which needs no count.
    Tuples,
    Lone,
    Numbers,
}

#[derive(Clone, Copy)]
struct Line<'a> {
    /// The first letter of a label such as `A =` or `f(x) =`.
    name: Option<char>,
    body: Span<'a>,
}

impl<'a> Line<'a> {
    /// Returns `None` for the `A+B = …` lines of our own output, which repeat what A and B say.
    fn new(row: Span<'a>) -> Option<Self> {
        let Some((label, body)) = row.split_label() else { return Some(Self { name: None, body: row }) };
        let name = label.chars().find(|c| c.is_alphabetic()).map(|c| c.to_ascii_uppercase());
        match name {
            Some('A') if label.chars().any(|c| matches!(c, '+' | '-' | '*' | '×')) => None,
            Some('X') => Some(Self { name: None, body: row }),
            _ => Some(Self { name, body }),
        }
    }

    fn is_heading(self) -> bool {
        let is_word = |c: char| c.is_alphabetic() && !lexer::is_variable(c);
        let is_rule = self.body.chars().all(|c| matches!(c, '-' | '=')) && self.body.bytes().len() > 2;
        let is_maths = || self.body.chars().any(|c| matches!(c, '+' | '^' | '*' | '\\'));
        self.body.is_empty()
            || is_rule
            || self.body.is_heading() && self.body.chars().any(is_word) && !is_maths()
    }

    fn form(self) -> Form {
        if written::is_written(self.body) {
            Form::Written
        } else if pairs::are_tuples(self.body) {
            Form::Tuples
        } else if self.body.items().nth(1).is_none() {
            Form::Lone
        } else {
            Form::Numbers
        }
    }
}

/// Hands out the text by lines or by items, since a count and its pairs may be laid out in any way.
struct Reader<'a, Lines> {
    lines: Lines,
    /// What is left of a line whose items are being read.
    rest: Option<Span<'a>>,
}

impl<'a, Lines: Iterator<Item = Line<'a>>> Reader<'a, Lines> {
    /// The line on which the next polynomial starts.
    fn next_line(&mut self) -> Option<Line<'a>> {
        let rest = self.rest.take().filter(|rest| rest.items().next().is_some());
        rest.map(|body| Line { name: None, body }).or_else(|| self.lines.find(|line| !line.is_heading()))
    }

    fn next_item(&mut self) -> Option<Span<'a>> {
        loop {
            let line = self.rest.take().or_else(|| self.lines.next().map(|line| line.body))?;
            if let Some(item) = line.items().next() {
                self.rest = Some(line.after(item));
                return Some(item);
            }
        }
    }
}

/// The terms read so far, held within the limits.
#[derive(Default)]
struct Terms {
    terms: Vec<Term>,
    budget: Budget,
}

impl Terms {
    fn push<'a>(&mut self, term: Term, source: Span<'a>) -> Result<(), Fault<'a>> {
        if self.terms.len() == MAX_TERMS {
            return Err(lab::Fault(source, Cause::TooManyTerms));
        }
        self.budget.keep(&term.coefficient).map_err(|refusal| lab::Fault(source, Cause::Refused(refusal)))?;
        self.terms.push(term);
        Ok(())
    }
}
