//! The judges' and textbooks' formats: how each lays out A and B, and which results it asks for.

use std::borrow::Cow;
use std::fmt::{self, Display, Formatter};

use serde::{Deserialize, Serialize};

use super::{
    Cause, Expression, Notation, Numeral, Operands, Polynomial, Precision, Refusal, Term, print, read,
};
use crate::core::lab::{self, Misread};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Format {
    #[default]
    Course,
    Pta,
    PtaL2018,
    Pat1002,
    Pat1009,
    Patb1010,
    Wengkai,
    Yan,
}

impl lab::Format for Format {
    const NAMED: &[(Self, &str, &str)] = &[
        (Self::Course, "course", "Course: A, B, A+B, A-B"),
        (Self::Pta, "pta", "PTA 一元多项式的乘法与加法运算"),
        (Self::PtaL2018, "pta-l2018", "PTA L2-018"),
        (Self::Pat1002, "pat1002", "PAT A1002"),
        (Self::Pat1009, "pat1009", "PAT A1009"),
        (Self::Patb1010, "patb1010", "PAT B1010"),
        (Self::Wengkai, "wengkai", "翁恺 多项式加法"),
        (Self::Yan, "yan", "严蔚敏 题集 1.5"),
    ];
}

/// What an input asks for, where it can choose.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Operator {
    #[default]
    Plus,
    Minus,
    Times,
}

/// An input, as its format understands it.
#[derive(Default)]
pub struct Task {
    pub format: Format,
    pub operands: Operands,
    pub operator: Operator,
}

impl Format {
    /// Whether its input is the plain one, which may be written in any of the page's notations.
    pub fn reads_plainly(self) -> bool {
        matches!(self, Self::Course | Self::Pta)
    }

    /// The formats that share its input, itself among them.
    pub fn alike(self) -> Vec<Self> {
        match self {
            Self::Pat1002 | Self::Pat1009 | Self::PtaL2018 => {
                vec![Self::Pat1002, Self::Pat1009, Self::PtaL2018]
            }
            _ => vec![self],
        }
    }

    /// Whether it prints a count, and then pairs with the exponent first.
    pub fn puts_exponents_first(self) -> bool {
        matches!(self, Self::Pat1002 | Self::Pat1009 | Self::PtaL2018)
    }

    pub fn read(self, text: &str) -> Result<Task, Misread<Cause>> {
        Task::read(Some(self), text)
    }

    /// The terms as the judge would send them, in the order given.
    pub fn input(self, [a, b]: [&[Term]; 2], operator: Operator) -> String {
        let one = |terms: &[Term]| {
            let pairs = terms.iter().map(|term| {
                let coefficient = Numeral::new(&term.coefficient, Precision::Exact).to_string();
                match self {
                    Self::Pat1002 | Self::Pat1009 if term.coefficient.is_int() => {
                        format!("{} {coefficient}.0", term.exponent)
                    }
                    Self::Pat1002 | Self::Pat1009 | Self::PtaL2018 | Self::Wengkai => {
                        format!("{} {coefficient}", term.exponent)
                    }
                    _ => format!("{coefficient} {}", term.exponent),
                }
            });
            let counted =
                || std::iter::once(terms.len().to_string()).chain(pairs.clone()).collect::<Vec<_>>();
            let has_constant = terms.last().is_some_and(|term| term.exponent == 0);
            match self {
                Self::Course => counted().join("\n"),
                Self::Pta | Self::PtaL2018 | Self::Pat1002 | Self::Pat1009 => counted().join(" "),
                Self::Patb1010 => self.line(&Polynomial::unchecked(terms.to_vec())).to_string(),
                Self::Wengkai => {
                    pairs.chain((!has_constant).then(|| "0 0".into())).collect::<Vec<_>>().join("\n")
                }
                Self::Yan => compact(&Polynomial::unchecked(terms.to_vec())),
            }
        };
        match self {
            Self::Patb1010 => format!("{}\n", one(a)),
            Self::Yan => format!("({}){}({})\n", one(a), ['+', '-', '*'][operator as usize], one(b)),
            _ => format!("{}\n{}\n", one(a), one(b)),
        }
    }

    /// The results that are printed, a line each.
    pub fn asks(self, operator: Operator) -> &'static [Expression] {
        use Expression::{A, B, DerivativeOfA, Difference, Product, Quotient, Remainder, Sum};
        match self {
            Self::Course => &[A, B, Sum, Difference],
            Self::Pta => &[Product, Sum],
            Self::Pat1009 => &[Product],
            Self::Patb1010 => &[DerivativeOfA],
            Self::PtaL2018 => &[Quotient, Remainder],
            Self::Yan if operator == Operator::Minus => &[Difference],
            Self::Yan if operator == Operator::Times => &[Product],
            Self::Pat1002 | Self::Wengkai | Self::Yan => &[Sum],
        }
    }

    /// How many decimals are printed, unless the output is exact.
    pub fn places(self) -> Option<usize> {
        match self {
            Self::Course => Some(2),
            Self::Pat1002 | Self::Pat1009 | Self::PtaL2018 => Some(1),
            Self::Pta | Self::Patb1010 | Self::Wengkai | Self::Yan => None,
        }
    }

    /// The output for the results that [`Self::asks`] lists.
    pub fn output(self, results: Vec<Cow<'_, Polynomial>>) -> impl Display {
        fmt::from_fn(move |f| {
            results.iter().zip(["A = ", "B = ", "A+B = ", "A-B = "]).try_for_each(|(result, name)| {
                writeln!(f, "{}{}", if self == Self::Course { name } else { "" }, self.line(result))
            })
        })
    }

    fn line(self, result: &Polynomial) -> impl Display {
        let exact = |term: &Term| Numeral::new(&term.coefficient, Precision::Exact);
        fmt::from_fn(move |f: &mut Formatter<'_>| match (self, result.terms()) {
            (Self::Course, _) => result.display(Notation::Text, Precision::TwoDecimals).fmt(f),
            (Self::Pta | Self::Patb1010, terms) => print::pairs(terms, Precision::Exact).fmt(f),
            (Self::Pat1002 | Self::Pat1009, terms) => {
                write!(f, "{}", terms.len())?;
                terms.iter().try_for_each(|term| {
                    write!(f, " {} {}", term.exponent, Numeral::rounded(&term.coefficient, 1))
                })
            }
            (Self::PtaL2018, terms) => {
                let rounded =
                    terms.iter().map(|term| (term.exponent, Numeral::rounded(&term.coefficient, 1)));
                let shown: Vec<_> = rounded.filter(|(_, coefficient)| coefficient.digits != "0.0").collect();
                write!(f, "{}{}", shown.len(), if shown.is_empty() { " 0 0.0" } else { "" })?;
                shown.iter().try_for_each(|(exponent, coefficient)| write!(f, " {exponent} {coefficient}"))
            }
            (Self::Wengkai, _) => f.write_str(&compact(result).replace('^', "")),
            (Self::Yan, terms) => {
                write!(f, "{}", terms.len())?;
                terms.iter().try_for_each(|term| write!(f, ",{},{}", exact(term), term.exponent))
            }
        })
    }
}

/// `3x^2-x+9`
fn compact(polynomial: &Polynomial) -> String {
    polynomial.display(Notation::Text, Precision::Exact).to_string().replace(' ', "")
}

impl Task {
    /// Reads `text` in the `named` format. Without one, it is refused if it fits another better than the course's.
    pub fn read(named: Option<Format>, text: &str) -> Result<Self, Misread<Cause>> {
        let (typed, operator) = read::read_as(named, text)?;
        Ok(Self { format: named.unwrap_or_default(), operands: Operands::new(typed), operator })
    }

    /// A and B as an input of `format`, unless it cannot hold them: 翁恺's has no negative exponents.
    pub fn written_as(&self, format: Format) -> Option<String> {
        let own = self.operands.polynomials();
        let text = format.input(own.map(Polynomial::terms), self.operator);
        let reads_back = || format.read(&text).is_ok_and(|task| task.operands.polynomials() == own);
        (format != Format::Wengkai || reads_back()).then_some(text)
    }

    pub fn results(&self) -> Result<Vec<Cow<'_, Polynomial>>, Refusal> {
        self.format.asks(self.operator).iter().map(|&expression| self.operands.result(expression)).collect()
    }

    pub fn output(&self) -> Result<impl Display, Refusal> {
        self.results().map(|results| self.format.output(results))
    }
}
