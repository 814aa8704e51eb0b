//! Written maths, by recursive descent.
//!
//! ```text
//! sum    = [sign] term { sign ["-"] term }
//! term   = factor { ["*" | "/"] factor }      left to right, so 1/3x is a third of x
//! factor = atom ["^" exponent | superscript]
//! atom   = number | "x" | "(" [sign] term ")" | "\frac" atom atom
//! ```

use super::lexer::{self, Symbol};
use super::{Cause, Terms, pairs};
use crate::core::lab::{Fault, Span};
use crate::core::polynomial::budget::{Budget, bounded};
use crate::core::polynomial::{Refusal, Term};
use crate::core::typed::is_separator;

/// Keeps the recursion far from the end of the stack.
const MAX_DEPTH: usize = 32;

type Parsed<'a, T> = Result<T, Fault<'a, Cause>>;

/// Whether a line holds something that a list of numbers cannot: `x`, a power, or a sign between terms.
pub fn is_written(line: Span) -> bool {
    let (mut previous, mut before) = (' ', ' ');
    line.chars().any(|c| {
        let is_operator = matches!(previous, '+' | '-') && (c == ' ' || before.is_ascii_digit());
        (before, previous) = (previous, c);
        is_operator
            || lexer::is_variable(c)
            || matches!(c, '^' | '*' | '\\' | '$')
            || lexer::lowered(c).is_some()
    })
}

/// Splits `[x + 1, x - 1]` or `x + 1; x - 1` into its polynomials. Any other row stays whole.
pub fn split_list(row: Span<'_>) -> impl Iterator<Item = Span<'_>> + Clone {
    let in_brackets = row.chars().next() == Some('[') && row.chars().next_back() == Some(']');
    let divider = if in_brackets { ',' } else { ';' };
    let is_list = row.chars().any(|c| c == divider) && !row.chars().any(|c| c == '\\') && is_written(row);
    let list = if is_list { row.trim(|c| matches!(c, '[' | ']')) } else { row };
    list.split(move |c| is_list && c == divider).filter(|piece| !piece.is_empty())
}

pub fn read(line: Span<'_>) -> Parsed<'_, Vec<Term>> {
    let mut parser = Parser::new(unwrapped(line));
    let mut negative = parser.sign();
    loop {
        let source = parser.span;
        let term = signed(parser.term()?, negative);
        parser.terms.push(term, source)?;
        match parser.symbol {
            Symbol::End => return Ok(parser.terms.terms),
            Symbol::Plus | Symbol::Minus => negative = parser.sign() ^ parser.eat(Symbol::Minus),
            _ => return Err(parser.fault(Cause::ExpectedOperator)),
        }
    }
}

/// The line without the quotes, closing punctuation or one pair of brackets around all of it.
fn unwrapped(line: Span) -> Span {
    // A square bracket without its partner belongs to a list that spans several lines.
    let is_paired = ['[', ']'].iter().all(|bracket| line.chars().any(|c| c == *bracket));
    let is_kept = |c| "({})".contains(c) || is_paired && "[]".contains(c);
    let mut line = line.trim(|c| is_separator(c) && !is_kept(c));
    if let Some(('.', sentence)) = line.split_last() {
        line = sentence;
    }
    let Some(('(' | '[' | '{', opened)) = line.split_first() else { return line };
    let Some((')' | ']' | '}', inside)) = opened.split_last() else { return line };
    let depth = inside.chars().try_fold(0_usize, |depth, c| match c {
        '(' | '[' | '{' => Some(depth + 1),
        ')' | ']' | '}' => depth.checked_sub(1),
        _ => Some(depth),
    });
    if depth.is_some() { inside } else { line }
}

fn signed(term: Term, negative: bool) -> Term {
    if negative { term.negated() } else { term }
}

struct Parser<'a> {
    line: Span<'a>,
    symbol: Symbol,
    span: Span<'a>,
    rest: Span<'a>,
    depth: usize,
    terms: Terms,
}

impl<'a> Parser<'a> {
    fn new(line: Span<'a>) -> Self {
        let (symbol, span, rest) = lexer::next(line);
        Self { line, symbol, span, rest, depth: 0, terms: Terms::default() }
    }

    /// Moves on, and returns the text of the symbol that was passed.
    fn advance(&mut self) -> Span<'a> {
        let passed = self.span;
        (self.symbol, self.span, self.rest) = lexer::next(self.rest);
        passed
    }

    fn eat(&mut self, symbol: Symbol) -> bool {
        let found = self.symbol == symbol;
        if found {
            self.advance();
        }
        found
    }

    /// Passes a sign if there is one, and says whether it was a minus.
    fn sign(&mut self) -> bool {
        !self.eat(Symbol::Plus) && self.eat(Symbol::Minus)
    }

    fn fault(&self, cause: Cause) -> Fault<'a, Cause> {
        Fault(self.span, if self.symbol == Symbol::Unknown { Cause::UnknownSymbol } else { cause })
    }

    fn term(&mut self) -> Parsed<'a, Term> {
        let mut term = self.factor()?;
        loop {
            let operator = self.symbol;
            let negative = match operator {
                Symbol::Times | Symbol::Over => {
                    self.advance();
                    self.eat(Symbol::Minus)
                }
                Symbol::Variable | Symbol::Open | Symbol::Fraction => false,
                _ => return Ok(term),
            };
            let source = self.span;
            let factor = signed(self.factor()?, negative);
            let combine = if operator == Symbol::Over { divide } else { multiply };
            term = combine(&term, &factor, &mut self.terms.budget).map_err(refused(source))?;
        }
    }

    fn factor(&mut self) -> Parsed<'a, Term> {
        let base = self.atom()?;
        let source = self.span;
        let exponent = match self.symbol {
            Symbol::Superscript => {
                let digits: String = self.advance().chars().filter_map(lexer::lowered).collect();
                pairs::exponent(&digits).map_err(|cause| Fault(source, cause))?
            }
            Symbol::Power => {
                self.advance();
                self.exponent()?
            }
            _ => return Ok(base),
        };
        raise(&base, exponent, &mut self.terms.budget).map_err(refused(source))
    }

    fn exponent(&mut self) -> Parsed<'a, i64> {
        let bracket = (self.symbol == Symbol::Open).then(|| self.advance());
        let sign = if self.sign() { "-" } else { "" };
        if self.symbol != Symbol::Number {
            return Err(Fault(self.span, Cause::ExpectedExponent));
        }
        let digits = self.advance();
        let exponent =
            pairs::exponent(&[sign, &digits.folded()].concat()).map_err(|cause| Fault(digits, cause))?;
        match (bracket, self.symbol) {
            (Some(_), Symbol::Over) => Err(self.fault(Cause::FractionalExponent)),
            (Some(bracket), _) => self.close(bracket).map(|()| exponent),
            (None, _) => Ok(exponent),
        }
    }

    fn atom(&mut self) -> Parsed<'a, Term> {
        match self.symbol {
            Symbol::Number => {
                let numeral = self.advance();
                let number = pairs::number(&numeral.folded(), &mut self.terms.budget)
                    .map_err(|cause| Fault(numeral, cause))?;
                Ok(Term::new(number, 0))
            }
            Symbol::Variable => {
                self.advance();
                Ok(Term::new(1, 1))
            }
            Symbol::Open | Symbol::Fraction if self.depth == MAX_DEPTH => {
                Err(self.fault(Cause::UnexpandedBracket))
            }
            Symbol::Open | Symbol::Fraction => {
                self.depth += 1;
                let term = if self.symbol == Symbol::Open { self.bracketed() } else { self.fraction() };
                self.depth -= 1;
                term
            }
            _ => Err(self.fault(Cause::ExpectedTerm)),
        }
    }

    fn bracketed(&mut self) -> Parsed<'a, Term> {
        let bracket = self.advance();
        let negative = self.sign();
        let term = self.term()?;
        self.close(bracket)?;
        Ok(signed(term, negative))
    }

    fn fraction(&mut self) -> Parsed<'a, Term> {
        let command = self.advance();
        divide(&self.argument()?, &self.argument()?, &mut self.terms.budget).map_err(refused(command))
    }

    /// LaTeX takes one digit where there are no braces, so `\frac12x` is half of x.
    fn argument(&mut self) -> Parsed<'a, Term> {
        if let (Symbol::Number, Some((_, others))) = (self.symbol, self.span.split_first()) {
            self.span = self.span.before(others);
            self.rest = self.line.after(self.span);
        }
        self.atom()
    }

    fn close(&mut self, bracket: Span<'a>) -> Parsed<'a, ()> {
        if self.eat(Symbol::Close) {
            return Ok(());
        }
        match self.symbol {
            Symbol::Plus | Symbol::Minus if self.rest.chars().any(|c| ")]}".contains(c)) => {
                Err(Fault(bracket, Cause::UnexpandedBracket))
            }
            Symbol::Plus | Symbol::Minus | Symbol::End => Err(Fault(bracket, Cause::UnclosedBracket)),
            _ => Err(self.fault(Cause::ExpectedOperator)),
        }
    }
}

fn refused<'a>(source: Span<'a>) -> impl Fn(Refusal) -> Fault<'a, Cause> {
    move |refusal| Fault(source, Cause::Refused(refusal))
}

fn multiply(a: &Term, b: &Term, budget: &mut Budget) -> Result<Term, Refusal> {
    let exponent = a.exponent.checked_add(b.exponent).ok_or(Refusal::ExponentOverflow)?;
    Ok(Term::new(bounded(budget.product(&a.coefficient, &b.coefficient)?)?, exponent))
}

fn divide(a: &Term, b: &Term, budget: &mut Budget) -> Result<Term, Refusal> {
    let exponent = a.exponent.checked_sub(b.exponent).ok_or(Refusal::ExponentOverflow)?;
    Ok(Term::new(budget.quotient(&a.coefficient, &b.coefficient)?, exponent))
}

fn raise(base: &Term, times: i64, budget: &mut Budget) -> Result<Term, Refusal> {
    let exponent = base.exponent.checked_mul(times).ok_or(Refusal::ExponentOverflow)?;
    Ok(Term::new(budget.power(&base.coefficient, times.into())?, exponent))
}
