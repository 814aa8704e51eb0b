//! The jobs of the polynomial page.
//!
//! [`Load`] leaves A and B in the worker, and the other jobs ask about them. So a million terms are sent
//! and read once, and the page only ever holds the few that it shows.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use serde::{Deserialize, Serialize};
use serde_bytes::ByteBuf;

use super::{Context, Job};
use crate::core::lab::{Misread, Source};
use crate::core::polynomial::list::{Operation, Step, leading};
use crate::core::polynomial::{
    self, Cause, Expression, Format, Notation, Numeral, Operands, Polynomial, Precision, Refusal, Shape,
    Task, Term, TermText, Typed,
};

super::jobs!(Labs: Load, Rewrite, Separate, Show, Export, Evaluate, Plot, Trace);

pub const TERMS_A_PAGE: usize = 20;
/// A result with more terms or digits is downloaded, not copied.
const MAX_COPIED_TERMS: usize = 2_000;
const MAX_COPIED_DIGITS: usize = 100_000;
/// How many terms of each list the step view takes.
const MAX_STEPPED_TERMS: usize = 16;
/// A plot has this many samples on each side of its centre.
const HALF_SAMPLES: i32 = 128;

thread_local! {
    static TASK: RefCell<Task> = RefCell::default();
    /// Counts the inputs that were read without fault.
    static REVISION: Cell<u32> = const { Cell::new(0) };
}

pub(super) fn with_task<T>(work: impl FnOnce(&Task) -> T) -> T {
    TASK.with_borrow(work)
}

fn with_result<T>(expression: Expression, work: impl FnOnce(&Polynomial) -> T) -> Result<T, Refusal> {
    with_task(|task| task.operands.result(expression).map(|result| work(&result)))
}

/// Some terms of a polynomial, and how many it has.
#[derive(PartialEq, Eq, Serialize, Deserialize)]
pub struct Excerpt {
    pub terms: Vec<TermText>,
    pub start: usize,
    pub total: usize,
}

impl Excerpt {
    fn new(terms: &[Term], start: usize, total: usize, precision: Precision) -> Self {
        let terms = terms.iter().skip(start).take(TERMS_A_PAGE).map(|term| TermText::new(term, precision));
        Self { terms: terms.collect(), start, total }
    }
}

/// Reads A and B. If either is at fault, the worker keeps the pair that it had.
#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Load {
    pub fields: Fields,
    /// How the numbers are read, and what a right program prints.
    pub named: Option<Format>,
}

#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
pub enum Fields {
    Apart([Rc<str>; 2]),
    /// Both from one file or recipe.
    Together(Source<Shape>),
}

#[derive(Serialize, Deserialize)]
pub struct Loaded {
    /// Changes with the worker's A and B, and is 0 until it has any.
    pub revision: u32,
    /// Each operand as it was typed.
    pub previews: [Result<Excerpt, Misread<Cause>>; 2],
}

type Operand = Result<Typed, Misread<Cause>>;

impl Load {
    pub fn format(&self) -> Format {
        self.named.unwrap_or_default()
    }

    /// The same input, to be read in `format`. The lab's own is what the page starts with, so it settles no doubt.
    pub fn in_format(&self, format: Format) -> Self {
        Self { fields: self.fields.clone(), named: (format != Format::default()).then_some(format) }
    }

    /// The task, or else each operand or its fault.
    fn read(&self) -> Result<Task, Box<[Operand; 2]>> {
        let read = match &self.fields {
            // This format has no B, so what that field holds is in nobody's way.
            Fields::Apart([a, b]) if self.named == Some(Format::Patb1010) => {
                let b =
                    polynomial::read_operand(self.named, b).or_else(|_| polynomial::read_operand(None, b));
                [polynomial::read_operand(self.named, a), Ok(b.unwrap_or_default())]
            }
            Fields::Apart(texts) => texts.each_ref().map(|text| polynomial::read_operand(self.named, text)),
            Fields::Together(Source::Text(text)) => {
                return Task::read(self.named, text)
                    .map_err(|fault| Box::new([Err(fault.clone()), Err(fault)]));
            }
            Fields::Together(Source::Recipe(recipe)) => {
                recipe.pair().map(|terms| Ok(Typed::new(terms).expect("a recipe has no like terms to merge")))
            }
        };
        match read {
            [Ok(a), Ok(b)] => {
                Ok(Task { format: self.format(), operands: Operands::new([a, b]), ..Task::default() })
            }
            read => Err(Box::new(read)),
        }
    }
}

impl Job for Load {
    type Progress = ();
    type Output = Loaded;

    async fn run(self, _: &Context<Self>) -> Loaded {
        let preview = |typed: &Typed| Excerpt::new(&typed.first_terms, 0, typed.count, Precision::Exact);
        let previews = match self.read() {
            Ok(task) => {
                let previews = task.operands.typed().each_ref().map(|typed| Ok(preview(typed)));
                TASK.set(task);
                REVISION.set(REVISION.get() + 1);
                previews
            }
            Err(read) => read.map(|read| read.map(|typed| preview(&typed))),
        };
        Loaded { revision: REVISION.get(), previews }
    }
}

/// Writes an input that is good in another format anew, in the chosen one.
#[derive(PartialEq, Eq, Serialize, Deserialize)]
pub struct Rewrite(pub Rc<Load>);

impl Job for Rewrite {
    type Progress = ();
    type Output = Option<Load>;

    async fn run(self, _: &Context<Self>) -> Option<Load> {
        let Self(input) = self;
        let others = [Format::Course, Format::Pat1002, Format::Wengkai, Format::Yan];
        let task = others.into_iter().find_map(|format| input.in_format(format).read().ok())?;
        let text = task.written_as(input.format())?;
        Some(Load { fields: Fields::Together(Source::Text(text.trim_end().into())), named: input.named })
    }
}

/// Turns a text that holds both A and B in the named format into a text for each.
#[derive(Serialize, Deserialize)]
pub struct Separate(pub Rc<str>, pub Option<Format>);

impl Separate {
    /// The text cut after its first line, unless that changes its meaning. A text at fault loses nothing either.
    fn texts(&self) -> [Rc<str>; 2] {
        let lines = self.0.trim().split_once('\n').map_or([self.0.trim(), ""], |(a, b)| [a.trim(), b.trim()]);
        let reads_as =
            |text, typed: &Typed| polynomial::read_operand(self.1, text).is_ok_and(|read| read == *typed);
        match Task::read(self.1, &self.0).as_ref().map(|task| task.operands.typed()) {
            Ok([a, b]) if !(reads_as(lines[0], a) && reads_as(lines[1], b)) => [a, b]
                .map(|typed| typed.polynomial.display(Notation::Text, Precision::Exact).to_string().into()),
            _ => lines.map(Rc::from),
        }
    }
}

impl Job for Separate {
    type Progress = ();
    type Output = [Rc<str>; 2];

    async fn run(self, _: &Context<Self>) -> Self::Output {
        self.texts()
    }
}

/// A result as text.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Export {
    pub expression: Expression,
    pub notation: Notation,
    pub precision: Precision,
}

impl Export {
    fn text(self, result: &Polynomial) -> String {
        result.display(self.notation, self.precision).to_string()
    }
}

impl Job for Export {
    type Progress = ();
    type Output = ByteBuf;

    async fn run(self, _: &Context<Self>) -> ByteBuf {
        with_result(self.expression, |result| self.text(result)).unwrap_or_default().into_bytes().into()
    }
}

/// One page of a result, or its last page if it has fewer.
#[derive(PartialEq, Eq, Serialize, Deserialize)]
pub struct Show {
    pub result: Export,
    pub page: usize,
}

impl Job for Show {
    type Progress = ();
    /// With the whole text if it is short, because a browser only copies at the moment of a tap.
    type Output = Result<(Excerpt, Option<Rc<str>>), Refusal>;

    async fn run(self, _: &Context<Self>) -> Self::Output {
        with_result(self.result.expression, |result| {
            let total = result.terms().len();
            let start = self.page.min(total.saturating_sub(1) / TERMS_A_PAGE) * TERMS_A_PAGE;
            let is_short = total <= MAX_COPIED_TERMS && result.digits() <= MAX_COPIED_DIGITS;
            let text = is_short.then(|| self.result.text(result).into());
            (Excerpt::new(result.terms(), start, total, self.result.precision), text)
        })
    }
}

/// The value of each of [`Expression::ALL`] at a point.
#[derive(PartialEq, Eq, Serialize, Deserialize)]
pub struct Evaluate {
    pub x: Rc<str>,
    pub precision: Precision,
}

impl Job for Evaluate {
    type Progress = ();
    type Output = Result<Vec<Result<Numeral, Refusal>>, Misread<Cause>>;

    async fn run(self, _: &Context<Self>) -> Self::Output {
        let x = polynomial::read_number(&self.x)?;
        let value = |expression| with_result(expression, |result| result.value_at(&x))?;
        Ok(Expression::ALL.map(|expression| Ok(Numeral::new(&value(expression)?, self.precision))).into())
    }
}

/// Points of some results, from `centre - radius` to `centre + radius`.
#[derive(PartialEq, Serialize, Deserialize)]
pub struct Plot {
    pub expressions: [Expression; 3],
    pub centre: f64,
    pub radius: f64,
}

impl Job for Plot {
    type Progress = ();
    /// No points for a result that was refused.
    type Output = Vec<Vec<(f64, f64)>>;

    async fn run(self, _: &Context<Self>) -> Self::Output {
        // Samples are whole steps from 0, so a line breaks at the one place where there can be a pole.
        let step = self.radius / f64::from(HALF_SAMPLES);
        let x = |index| ((self.centre / step).round() + f64::from(index)) * step;
        let points = |result: &Polynomial| {
            (-HALF_SAMPLES..=HALF_SAMPLES).map(x).map(|x| (x, result.approximate(x))).collect()
        };
        self.expressions.map(|expression| with_result(expression, points).unwrap_or_default()).into()
    }
}

/// The linked list's steps on the first few terms.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Trace {
    BuildA,
    BuildB,
    Add,
    Subtract,
}

/// The part of the input that a trace covers.
#[derive(PartialEq, Eq, Serialize, Deserialize)]
pub enum Coverage {
    Whole,
    /// The terms that were typed first.
    First(usize),
    /// The terms with this exponent or a higher one.
    DownTo(String),
}

impl Job for Trace {
    type Progress = ();
    type Output = (Vec<Step>, Coverage);

    async fn run(self, _: &Context<Self>) -> Self::Output {
        let build = |Typed { first_terms, count, .. }: &Typed| {
            let terms = &first_terms[..first_terms.len().min(MAX_STEPPED_TERMS)];
            let coverage = if terms.len() < *count { Coverage::First(terms.len()) } else { Coverage::Whole };
            (Operation::Insert.steps(&[], terms), coverage)
        };
        let combine = |operation: Operation, operands: &Operands| {
            let whole = operands.polynomials().map(Polynomial::terms);
            let [a, b] = leading(whole, MAX_STEPPED_TERMS);
            let lowest = a.iter().chain(b).map(|term| term.exponent).min().filter(|_| [a, b] != whole);
            (operation.steps(a, b), lowest.map_or(Coverage::Whole, |it| Coverage::DownTo(it.to_string())))
        };
        with_task(|Task { operands, .. }| match self {
            Self::BuildA => build(&operands.typed()[0]),
            Self::BuildB => build(&operands.typed()[1]),
            Self::Add => combine(Operation::Add, operands),
            Self::Subtract => combine(Operation::Subtract, operands),
        })
    }
}
