//! Tests for sparse polynomials.

use std::borrow::Cow;
use std::collections::BTreeSet;

use super::shrink::{ranking, shortened};
use super::{Dialect, Exercise, Key, Link, Mistake};
use crate::core::polynomial::{Coefficient, Expression, Format, Notation, Operands, Polynomial, Precision};
use crate::core::polynomial::{Operator, Refusal, Task, Term, Typed};
use crate::core::random::{Random, below};

/// Coefficients are counted in thousandths.
const ONE: i64 = 1000;
const HALF: i64 = ONE / 2;
const TENTH: i64 = ONE / 10;

/// A coefficient in thousandths, and an exponent.
type Pair = (i64, i64);

#[derive(Clone)]
pub struct Case {
    pairs: [Vec<Pair>; 2],
    operator: Operator,
}

/// Each format takes those that keep to its limits.
#[rustfmt::skip]
const EDGE_CASES: [(&str, [&[Pair]; 2]); 22] = [
    ("sample", [&[(3000, 4), (-2000, 2), (5000, 0)], &[(1000, 3), (2000, 2), (-5000, 0)]]),
    ("decimals", [&[(2400, 1), (3200, 0)], &[(1500, 2), (500, 1)]]),
    ("both-zero", [&[], &[]]),
    ("one-zero", [&[], &[(1000, 1), (-1000, 0)]]),
    ("constants", [&[(7000, 0)], &[(-2000, 0)]]),
    ("sum-cancels", [&[(1000, 3), (1000, 1)], &[(-1000, 3), (-1000, 1)]]),
    ("highest-cancels", [&[(2000, 3), (-3000, 1)], &[(-2000, 3), (1000, 0)]]),
    ("difference-cancels", [&[(2000, 2), (1000, 0)], &[(2000, 2), (1000, 0)]]),
    ("product-cancels", [&[(1000, 1), (1000, 0)], &[(1000, 1), (-1000, 0)]]),
    ("ones", [&[(1000, 5), (-1000, 2), (1000, 1)], &[(-1000, 7), (1000, 0)]]),
    ("hundredth-power", [&[(100_000, 100)], &[(100_000, 100), (-100_000, 0)]]),
    ("thousandth-power", [&[(1_000_000, 1000)], &[(-1_000_000, 1000), (1_000_000, 0)]]),
    ("negative-exponents", [&[(4000, 2), (-1000, 1), (6000, -3)], &[(5000, -1), (-6000, -3)]]),
    ("zero-coefficient", [&[(0, 5), (4000, 0)], &[(-1000, 1)]]),
    ("unsorted-and-repeated", [&[(1000, 0), (2000, 7), (3000, 0), (-2000, 7)], &[(1000, 1), (1000, 2), (1000, 1)]]),
    ("tenths-cancel", [&[(100, 2), (200, 2)], &[(300, 2)]]),
    ("huge-exponents", [&[(1000, 1_000_000_000), (1000, 0)], &[(1000, -1_000_000_000)]]),
    ("huge-coefficients", [&[(2_000_000_000_000, 1)], &[(2_000_000_000_000, 1)]]),
    ("rounds-to-zero", [&[(1000, 4), (-3000, 2), (-1000, 1), (-1000, 0)], &[(3000, 2), (-2000, 1), (1000, 0)]]),
    ("no-remainder", [&[(1000, 3), (-1000, 0)], &[(1000, 1), (-1000, 0)]]),
    ("rounds-to-a-tenth", [&[(1000, 0)], &[(14_000, 0)]]),
    ("all-rounds-to-zero", [&[(1000, 2)], &[(30_000, 2), (1000, 0)]]),
];

struct Limits {
    terms: std::ops::RangeInclusive<usize>,
    exponents: std::ops::RangeInclusive<i64>,
    /// Coefficients are multiples of this, up to `largest` in size.
    step: i64,
    largest: i64,
}

fn limits(format: Format) -> Limits {
    let (terms, exponents, step, largest) = match format {
        Format::Course => (0..=1000, -1_000_000_000..=1_000_000_000, TENTH, 2_000_000_000),
        Format::Pta => (0..=100, 0..=1000, ONE, 1000),
        Format::PtaL2018 => (1..=100, 0..=1000, ONE, 100),
        Format::Pat1002 | Format::Pat1009 => (1..=10, 0..=1000, TENTH, 1000),
        Format::Patb1010 => (0..=100, 0..=1000, ONE, 1000),
        Format::Wengkai => (0..=101, 0..=100, ONE, 100),
        Format::Yan => (1..=20, -1000..=1000, TENTH, 1000),
    };
    Limits { terms, exponents, step, largest: largest * ONE }
}

impl Case {
    fn all(&self) -> impl Iterator<Item = Pair> {
        self.pairs.iter().flatten().copied()
    }

    fn map(&self, change: impl Fn(Pair) -> Option<Pair>) -> Self {
        Self {
            pairs: self.pairs.each_ref().map(|it| it.iter().copied().filter_map(&change).collect()),
            ..*self
        }
    }

    fn fits(&self, format: Format) -> bool {
        let Limits { terms, exponents, step, largest } = limits(format);
        let is_normal =
            |pairs: &Vec<Pair>| pairs.is_sorted_by(|a, b| a.1 > b.1) && pairs.iter().all(|it| it.0 != 0);
        // PAT's data never leave a product's term at the mercy of floating point, by cancelling or by being tiny.
        let is_safe =
            self.all().all(|(size, _)| size % HALF == 0) || self.all().all(|(size, _)| size > 2 * TENTH);
        self.pairs
            .iter()
            .all(|pairs| terms.contains(&pairs.len()) && (format == Format::Course || is_normal(pairs)))
            && self
                .all()
                .all(|(size, power)| size % step == 0 && size.abs() <= largest && exponents.contains(&power))
            && (format != Format::Pat1009 || is_safe)
            && (format != Format::PtaL2018 || self.divides_safely())
    }

    /// Whether floating point is enough: no term grows large, or lies just where it would round to zero.
    fn divides_safely(&self) -> bool {
        let is_safe = |term: &Term| {
            let size = term.coefficient.to_f64_fast().abs();
            size < 10_000.0 && (size - 0.05).abs() > 1e-6
        };
        let task = self.task(Format::PtaL2018);
        task.results().is_ok_and(|results| results.iter().flat_map(|result| result.terms()).all(is_safe))
    }

    /// `count` terms each, with exponents up to `highest` and coefficients up to `largest` in size.
    fn random(format: Format, counts: [usize; 2], highest: i64, largest: i64, rng: &mut Random) -> Self {
        let limits = limits(format);
        let step = if format == Format::Pat1009 { HALF } else { limits.step };
        let (highest, largest) = (highest.min(*limits.exponents.end()), largest.min(limits.largest));
        let pairs = counts.map(|count| {
            let mut exponents = BTreeSet::new();
            while exponents.len() < count.clamp(*limits.terms.start(), *limits.terms.end()) {
                exponents.insert(below(rng, highest as usize + 1) as i64);
            }
            let mut size =
                || step * (1 + below(rng, (largest / step) as usize) as i64) * [1, -1][below(rng, 2)];
            exponents.into_iter().rev().map(|exponent| (size(), exponent)).collect()
        });
        Self { pairs, operator: [Operator::Minus, Operator::Plus][below(rng, 2)] }
    }

    fn terms(&self) -> [Vec<Term>; 2] {
        let term =
            |&(size, exponent): &Pair| Term::new(Coefficient::from(size) / Coefficient::from(ONE), exponent);
        self.pairs.each_ref().map(|pairs| pairs.iter().map(term).collect())
    }

    fn task(&self, format: Format) -> Task {
        let typed = self.terms().map(|terms| Typed::new(terms).expect("a test's numbers are short"));
        Task { format, operands: Operands::new(typed), operator: self.operator }
    }

    /// The exponents that a program meets while it works out `expression`.
    fn exponents_of(&self, expression: Expression) -> BTreeSet<i64> {
        let [a, b] = self.pairs.each_ref().map(|pairs| pairs.iter().map(|&(_, exponent)| exponent));
        match expression {
            Expression::A => a.collect(),
            Expression::B => b.collect(),
            Expression::Sum | Expression::Difference => a.chain(b).collect(),
            Expression::Product => a.flat_map(|a| b.clone().map(move |b| a + b)).collect(),
            Expression::DerivativeOfA => a.map(|exponent| exponent - 1).collect(),
            Expression::DerivativeOfB => b.map(|exponent| exponent - 1).collect(),
            Expression::Quotient | Expression::Remainder => BTreeSet::new(),
        }
    }
}

/// The task's output, with the terms of each result changed.
fn changed_output(task: &Task, change: impl Fn(Expression, &[Term]) -> Vec<Term>) -> Result<String, Refusal> {
    let results = task.results()?;
    let changed = (task.format.asks(task.operator).iter().zip(&results))
        .map(|(&expression, result)| Cow::Owned(Polynomial::unchecked(change(expression, result.terms()))));
    Ok(task.format.output(changed.collect()).to_string())
}

impl Key {
    pub fn of_task(task: &Task) -> Result<Self, Refusal> {
        let strict = !matches!(task.format, Format::Course | Format::Wengkai | Format::Yan);
        let mut key = Self {
            text: task.output()?.to_string(),
            ties: Vec::new(),
            strict,
            dialect: Dialect::Polynomials(task.format),
        };
        let Some(places) = task.format.places() else { return Ok(key) };
        let halves = Coefficient::from(2 * 10_i64.pow(places as u32));
        let is_tie = |term: &Term| {
            let in_halves = &term.coefficient * &halves;
            in_halves.is_int() && !(in_halves / Coefficient::from(2)).is_int()
        };
        if task
            .results()?
            .iter()
            .any(|result| result.terms().iter().filter(|term| !term.coefficient.is_int()).any(is_tie))
        {
            for way in [-1, 1] {
                let nudge = |term: &Term| {
                    Coefficient::from(way * i64::from(is_tie(term))) / &halves / Coefficient::from(2)
                };
                let nudged = |term: &Term| Term::new(&term.coefficient + nudge(term), term.exponent);
                key.ties.push(changed_output(task, |_, terms| terms.iter().map(nudged).collect())?);
            }
        }
        Ok(key)
    }
}

impl Exercise for Format {
    type Case = Case;

    fn write(self, case: &Case) -> String {
        self.input(case.terms().each_ref().map(Vec::as_slice), case.operator)
    }

    fn key(self, case: &Case) -> Key {
        Key::of_task(&case.task(self)).expect("a test is within the limits")
    }

    fn edge_cases(self) -> Vec<(&'static str, Case)> {
        let case = |(name, pairs): (&'static str, [&[Pair]; 2])| {
            let operator = if name == "difference-cancels" { Operator::Minus } else { Operator::Plus };
            (name, Case { pairs: pairs.map(<[_]>::to_vec), operator })
        };
        EDGE_CASES.into_iter().map(case).filter(|(_, case)| case.fits(self)).collect()
    }

    fn random_case(self, size: usize, rng: &mut Random) -> Case {
        if self == Self::PtaL2018 {
            let size = size.min(12);
            let mut draw =
                || Case::random(self, [1 + below(rng, size), 1 + below(rng, 3)], size as i64, 9 * ONE, rng);
            return std::iter::repeat_with(&mut draw)
                .find(|case| case.fits(self))
                .expect("the draws never end");
        }
        // Few exponents and small coefficients make terms meet and cancel.
        let counts = [(); 2].map(|()| 1 + below(rng, size));
        let highest = [size as i64, 1000][below(rng, 4) / 3];
        Case::random(self, counts, highest, [ONE, 3 * ONE, 99 * ONE][below(rng, 3)], rng)
    }

    fn largest_cases(self, rng: &mut Random) -> Vec<Case> {
        let mut case = Case::random(self, [usize::MAX; 2], 1_000_000, 1000 * ONE, rng);
        if self == Self::PtaL2018 {
            // Under most divisors, the coefficients grow beyond floating point.
            case.pairs[1] = vec![(ONE, 7), (-ONE, 0)];
        }
        vec![case]
    }

    fn weight(self, case: &Case) -> (usize, u64) {
        let size = |(size, exponent): Pair| size.abs().abs_diff(ONE) + exponent.unsigned_abs();
        (case.all().count(), case.all().map(size).sum())
    }

    fn simpler(self, case: &Case) -> impl Iterator<Item = Case> {
        const MOST_EDITED: usize = 16;
        let shorter = (0..2).flat_map(move |side| {
            shortened(&case.pairs[side]).map(move |pairs| {
                let mut case = case.clone();
                case.pairs[side] = pairs;
                case
            })
        });
        let ranked = [0, 1].map(|from| {
            let rank = ranking(case.all().map(|(_, exponent)| exponent), from);
            case.map(|(size, exponent)| Some((size, rank(exponent))))
        });
        // Like terms change together, so that what cancelled still does.
        let edited = case.all().take(MOST_EDITED).flat_map(move |(own, power)| {
            let sized = |to: i64| {
                case.map(|(size, at)| {
                    Some((if size.abs() == own.abs() { size.signum() * to } else { size }, at))
                })
            };
            [case.map(|pair| (pair.1 != power).then_some(pair)), sized(ONE), sized(own.abs() / 2 / ONE * ONE)]
        });
        shorter.chain(ranked).chain(edited).filter(move |case| case.fits(self))
    }

    fn halved(self, case: &Case) -> Option<Case> {
        let pairs = case.pairs.each_ref().map(|pairs| pairs[..pairs.len() / 2].to_vec());
        pairs.iter().all(|pairs| pairs.len() > 10).then_some(Case { pairs, ..*case })
    }

    fn mistaken(self, case: &Case) -> Vec<(Mistake, String)> {
        let task = case.task(self);
        let right = self.key(case).text;
        let kept = changed_output(&task, |expression, terms| {
            let term = |exponent| {
                let found = terms.binary_search_by(|term| i64::cmp(&exponent, &term.exponent));
                found.map_or(Term::new(0, exponent), |index| terms[index].clone())
            };
            case.exponents_of(expression).into_iter().rev().map(term).collect()
        });
        let wrapped = |bits: u32| {
            let wrap = |term: &Term| match i64::try_from(term.coefficient.numerator()) {
                Ok(size) if term.coefficient.is_int() => {
                    Term::new(size << (64 - bits) >> (64 - bits), term.exponent)
                }
                _ => term.clone(),
            };
            let output = changed_output(&task, |_, terms| terms.iter().map(wrap).collect());
            (Mistake::Overflow(bits), output.unwrap_or_default())
        };
        let without_zero = |line: &str| match line.split_inclusive("= ").last() {
            Some(zero @ ("0" | "0 0" | "0 0 0.0")) => format!("{}\n", &line[..line.len() - zero.len()]),
            _ => format!("{line}\n"),
        };
        let mut outputs = vec![
            (Mistake::ZeroNotPrinted, right.lines().map(without_zero).collect()),
            (Mistake::CancelledTermsKept, kept.unwrap_or_default()),
            wrapped(32),
            wrapped(16),
        ];
        let reversed = changed_output(&task, |expression, terms| {
            let sign = Coefficient::from(if expression == Expression::Difference { -1 } else { 1 });
            terms.iter().map(|term| Term::new(&term.coefficient * &sign, term.exponent)).collect()
        });
        outputs.push((Mistake::ReversedDifference, reversed.unwrap_or_default()));
        if self == Self::PtaL2018 {
            let unrounded = task.results().map(|results| Self::Pat1002.output(results).to_string());
            let line = |line: &str| format!("{}\n", if line == "0" { "0 0 0.0" } else { line });
            outputs[1] = (Mistake::TinyTermsKept, unrounded.unwrap_or_default().lines().map(line).collect());
        }
        if self == Self::Wengkai {
            let marked = format!("+{right}").replace("+x", "+1x");
            let both = marked.replace("-x", "-1x");
            let negative = format!("+{right}").replace("-x", "-1x");
            outputs.extend(
                [both, marked, negative].map(|output| (Mistake::CoefficientOnePrinted, output[1..].into())),
            );
        }
        outputs
    }

    fn link(self, case: &Case) -> Link {
        let [a, b] = case
            .terms()
            .map(|it| Polynomial::unchecked(it).display(Notation::Text, Precision::Exact).to_string());
        ("polynomial", vec![("v", "1".into()), ("tab", "list".into()), ("a", a), ("b", b)])
    }
}
