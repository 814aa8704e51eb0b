//! `paizhuo missiles`.

use std::io::Write;

use super::Failure;
use super::input::Input;
use crate::core::lab::Misread;
use crate::core::missiles::{self, Cause, Count, Heights, Method};

const MAX_HEIGHTS: usize = 10_000_000;
const MAX_BYTES: usize = 256 << 20;

#[derive(clap::Args)]
pub struct Args {
    /// Whether the first number counts the heights; by default it does if it is alone on its line and right
    #[arg(long)]
    count: Option<CountFlag>,
    #[command(flatten)]
    input: Input,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum CountFlag {
    /// The first number is a count
    First,
    /// Every number is a height
    None,
}

pub fn run(args: &Args, out: &mut impl Write) -> Result<(), Failure> {
    let count = args.count.map(|flag| match flag {
        CountFlag::First => Count::First,
        CountFlag::None => Count::None,
    });
    let (heights, layout) =
        missiles::read(&args.input.read(MAX_BYTES)?, count, MAX_HEIGHTS).map_err(explain)?;
    if let Some(heading) = &layout.skipped {
        eprintln!("paizhuo: line {} ({:?}) was skipped as a heading", heading.line, heading.excerpt);
    }
    if count.is_none() && layout.could_be_count && layout.count == Count::None {
        let first = heights.numeral(heights.values[0]);
        eprintln!(
            "paizhuo: the first number, {first}, was read as a height; if it is the count, pass --count first"
        );
    }
    Ok(write!(out, "{}", Method::BinarySearch.solve(&heights.values))?)
}

fn explain(Misread { place, cause }: Misread<Cause>) -> Failure {
    let text = &place.excerpt;
    let message = match cause {
        Cause::Empty => "the input holds no heights".to_owned(),
        Cause::NotANumber => format!("{text:?} is not a number"),
        Cause::TooManyDigits => {
            format!("with {text:?}, the heights span more than {} digits", Heights::DIGITS)
        }
        Cause::TooMany { limit } => format!("the input is over the limit of {limit} heights"),
        Cause::WrongCount { following } => format!("the count is {text}, but {following} heights follow"),
        Cause::AmbiguousCount { following } => format!(
            "the first number is ambiguous: as a count it says {text}, but {following} heights follow; \
             correct it, or pass --count none if it is a height"
        ),
        Cause::AmbiguousComma => {
            format!("{text:?} could be one height or several; remove the comma, or put a space after it")
        }
        Cause::AmbiguousColumn => "the table has several columns; name one of them \"height\"".to_owned(),
    };
    Failure::at(&place, message)
}
