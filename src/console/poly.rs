//! `paizhuo poly`.

use std::io::Write;

use super::input::{FormatFlag, Input, advice};
use super::{Failure, Way, doubtful};
use crate::core::lab::Misread;
use crate::core::polynomial::{
    Cause, Coefficient, Expression, Format, MAX_DIGITS, MAX_PRODUCT_TERMS, MAX_TERMS, Notation, Numeral,
    Precision, Refusal, Task, read_number,
};

const MAX_BYTES: usize = 128 << 20;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    format: FormatFlag<Format>,
    /// Also print A*B
    #[arg(long)]
    product: bool,
    /// Also print the derivatives A' and B'
    #[arg(long)]
    derivative: bool,
    /// Also print the quotient A/B and the remainder A%B
    #[arg(long)]
    divide: bool,
    /// Also print the values of A and B at this number, such as 2, -1.5 or 2/3
    #[arg(long, value_name = "X", allow_hyphen_values = true, value_parser = point)]
    at: Option<Coefficient>,
    #[command(flatten)]
    input: Input,
}

fn point(text: &str) -> Result<Coefficient, &'static str> {
    read_number(text).map_err(|_| "expected a number, such as 2, -1.5 or 2/3")
}

fn name(expression: Expression) -> &'static str {
    match expression {
        Expression::A => "A",
        Expression::B => "B",
        Expression::Sum => "A+B",
        Expression::Difference => "A-B",
        Expression::Product => "A*B",
        Expression::DerivativeOfA => "A'",
        Expression::DerivativeOfB => "B'",
        Expression::Quotient => "A/B",
        Expression::Remainder => "A%B",
    }
}

pub fn run(args: &Args, out: &mut impl Write) -> Result<(), Failure> {
    let task = Task::read(args.format.named, &args.input.read(MAX_BYTES)?).map_err(explain)?;
    let refused = |name: &str, refusal| Failure::Refused(format!("{name}: {}", limit(refusal)));
    let lines = task.output().map_err(|refusal| match task.format.asks(task.operator)[0] {
        Expression::DerivativeOfA => refused("the derivative", refusal),
        expression => refused(name(expression), refusal),
    })?;
    let asked = [
        (args.product, Expression::Product),
        (args.derivative, Expression::DerivativeOfA),
        (args.derivative, Expression::DerivativeOfB),
        (args.divide, Expression::Quotient),
        (args.divide, Expression::Remainder),
    ];
    let mut results = Vec::new();
    for (_, expression) in asked.into_iter().filter(|&(is_asked, _)| is_asked) {
        let name = name(expression);
        results.push((name, task.operands.result(expression).map_err(|refusal| refused(name, refusal))?));
    }
    let mut values = String::new();
    if let Some(x) = &args.at {
        for (name, polynomial) in ["A", "B"].into_iter().zip(task.operands.polynomials()) {
            let name = format!("{name}({})", Numeral::new(x, Precision::Exact));
            let value = polynomial.value_at(x).map_err(|refusal| refused(&name, refusal))?;
            values += &format!("{name} = {}\n", Numeral::new(&value, Precision::TwoDecimals));
        }
    }
    write!(out, "{lines}")?;
    for (name, result) in results {
        writeln!(out, "{name} = {}", result.display(Notation::Text, Precision::TwoDecimals))?;
    }
    Ok(write!(out, "{values}")?)
}

/// The formats that read as `format` does.
fn formats(format: Format) -> String {
    match format {
        Format::Pat1002 => {
            let [sum, product, quotient] = [format, Format::Pat1009, Format::PtaL2018].map(advice);
            format!("{sum} for the sum, {product} for the product, or {quotient} for the quotient")
        }
        _ => advice(format),
    }
}

fn explain(Misread { place, cause }: Misread<Cause>) -> Failure {
    let text = &place.excerpt;
    let found = if text.is_empty() { "the end of the line".to_owned() } else { format!("{text:?}") };
    let message = match cause {
        Cause::Missing => {
            "a polynomial is missing: give two, each as a line of maths or a count and pairs".into()
        }
        Cause::Extra => {
            format!("{found} comes after the second polynomial; check the counts and line breaks")
        }
        Cause::ExpectedTerm => format!("expected a number or x, found {found}"),
        Cause::ExpectedOperator => format!("expected + or -, found {found}"),
        Cause::ExpectedExponent => format!("expected an exponent, found {found}"),
        Cause::FractionalExponent => "an exponent must be an integer".into(),
        Cause::UnknownSymbol => format!("{found} is not part of a polynomial in x"),
        Cause::UnclosedBracket => "this bracket is not closed".into(),
        Cause::UnexpandedBracket => "brackets may hold one term only; expand them first".into(),
        Cause::NotANumber => format!("{found} is not a number"),
        Cause::NotACount => format!("expected the count of terms, found {found}"),
        Cause::TooFewTerms { found } => {
            format!("the count says {text} terms, but the input ends after {found} pairs")
        }
        Cause::TooManyTerms => {
            format!("the polynomial is over the limit of {MAX_TERMS} terms")
        }
        Cause::Refused(refusal) => limit(refusal),
        Cause::OtherFormat(format) => format!(
            "this looks like an input for {}; otherwise give A and B a line each, as maths or as a count and \
             coefficient-exponent pairs",
            formats(format)
        ),
        Cause::Doubt(doubt) => doubtful("the input", doubt, |format| match format {
            Format::Course => Way::flag("it is A and B in coefficient-exponent pairs", "--format course"),
            Format::Patb1010 => Way::flag("it is one polynomial without a count", formats(format)),
            _ => Way::flag("each exponent comes first", formats(format)),
        }),
        Cause::CountsAgainstLines => {
            "the counts seem to be missing or wrong; put the count of terms before each polynomial, or 0 0 \
             after it; if the counts are right and only the line breaks are odd, pass --format course"
                .into()
        }
        Cause::Unpaired => format!("{found} has no partner; coefficients and exponents come in pairs"),
        Cause::Unended => "the polynomial that starts here does not end with the exponent 0".into(),
        Cause::NotTwoBrackets => "expected (A)+(B), (A)-(B) or (A)*(B)".into(),
    };
    Failure::at(&place, message)
}

fn limit(refusal: Refusal) -> String {
    match refusal {
        Refusal::ExponentOverflow => "an exponent overflows the limit of 64 bits".into(),
        Refusal::NumberTooLong => format!("a number is over the limit of {MAX_DIGITS} digits"),
        Refusal::ProductTooLarge => format!("the product is over the limit of {MAX_PRODUCT_TERMS} terms"),
        Refusal::TooManyDigits { limit } => {
            format!("the coefficients together are over the limit of {limit} digits")
        }
        Refusal::TooMuchWork => {
            "the arithmetic is over the limit of a few seconds' work; use shorter numbers or fewer terms"
                .into()
        }
        Refusal::DivisionByZero => "division by zero".into(),
    }
}
