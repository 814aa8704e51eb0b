//! `paizhuo poly`.

use std::io::Write;

use super::Failure;
use super::input::Input;
use crate::core::lab::Misread;
use crate::core::polynomial::{
    self, Cause, MAX_DIGITS, MAX_PRODUCT_TERMS, MAX_TERMS, Operands, Refusal, Report,
};

const MAX_BYTES: usize = 128 << 20;

#[derive(clap::Args)]
pub struct Args {
    /// What to print
    #[arg(long, default_value = "course")]
    format: Format,
    #[command(flatten)]
    input: Input,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Format {
    /// A, B, A+B and A-B, to two decimals
    Course,
    /// The product and the sum, as exact coefficient-exponent pairs
    Pta,
}

pub fn run(args: &Args, out: &mut impl Write) -> Result<(), Failure> {
    let operands = Operands::new(polynomial::read(&args.input.read(MAX_BYTES)?).map_err(explain)?);
    let report = match args.format {
        Format::Course => Report::Course,
        Format::Pta => Report::Pta,
    };
    let lines =
        report.display(&operands).map_err(|refusal| Failure::Refused(format!("A*B: {}", limit(refusal))))?;
    Ok(write!(out, "{lines}")?)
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
            format!(
                "the count says {text} terms, but the input ends after {found} coefficient-exponent pairs"
            )
        }
        Cause::TooManyTerms => {
            format!("the polynomial is over the limit of {MAX_TERMS} terms")
        }
        Cause::Refused(refusal) => limit(refusal),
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
