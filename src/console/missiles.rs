//! `paizhuo missiles`.

use std::io::{Read, Write};

use super::input::{CHUNK_BYTES, FormatFlag, Input, advice, read_on};
use super::{Failure, Way, doubtful};
use crate::core::encoding::Arrival;
use crate::core::lab::Misread;
use crate::core::missiles::{Cause, Count, Format, Heights, Layout, Method, Proof, Reading, Skim, Stated};

const MAX_HEIGHTS: usize = 10_000_000;
const MAX_BYTES: usize = 256 << 20;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    format: FormatFlag<Format>,
    /// Whether the first number counts the heights; by default it does if it is alone on its line and right
    #[arg(long)]
    count: Option<CountFlag>,
    /// After the answers, print a longest interception and the heights that each system stops
    #[arg(long)]
    show: bool,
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
    let format = args.format.chosen();
    let stated = Stated { format: args.format.named, count };
    if !args.show && !format.has_cases() {
        let mut input = args.input.open(Arrival::AtOnce)?.take(MAX_BYTES as u64 + 1);
        let (skim, start) = Skim::read(&mut input, MAX_HEIGHTS, CHUNK_BYTES)?;
        let text = read_on(input, start, MAX_BYTES, |text, place| skim.locate(text, place))?;
        let (answers, layout) = skim.solve(&text, stated, MAX_HEIGHTS).map_err(explain)?;
        mention_skipped(&layout);
        return Ok(write!(out, "{}", format.output([answers]))?);
    }
    let (cases, layout) = stated.read(&args.input.read(MAX_BYTES)?, MAX_HEIGHTS).map_err(explain)?;
    if let Some(layout) = &layout {
        // The systems' heights differ even where the answers do not.
        layout.settle(|count| count).map_err(explain)?;
        mention_skipped(layout);
    }
    write!(
        out,
        "{}",
        format.output(cases.iter().map(|heights| Method::BinarySearch.solve(&heights.values)))
    )?;
    for (number, heights) in (1..).zip(&cases).filter(|_| args.show) {
        writeln!(out)?;
        if format.has_cases() {
            writeln!(out, "Case {number}")?;
        }
        show(heights, out)?;
    }
    Ok(())
}

fn show(heights: &Heights, out: &mut impl Write) -> std::io::Result<()> {
    let proof = Proof::new(&heights.values);
    let line = |values| Heights { values, places: heights.places }.line();
    let longest = proof.interception.iter().map(|&missile| heights.values[missile as usize]).collect();
    writeln!(out, "Longest interception: {}", line(longest))?;
    let mut systems = vec![Vec::new(); proof.answers().fewest_systems];
    for (&system, &height) in proof.systems.iter().zip(&heights.values) {
        systems[system as usize].push(height);
    }
    (1..).zip(systems).try_for_each(|(number, values)| writeln!(out, "System {number}: {}", line(values)))
}

fn mention_skipped(layout: &Layout) {
    if let Some(row) = &layout.skipped {
        eprintln!("paizhuo: line {} ({:?}) was skipped as a heading or a total", row.line, row.excerpt);
    }
}

fn way(reading: Reading) -> Way {
    match reading {
        Reading::Count(Count::First) => Way::flag("the first number is a count", "--count first"),
        Reading::Count(Count::None) => Way::flag("every number is a height", "--count none"),
        Reading::Format(format) => Way::flag("it holds a judge's cases", advice(format)),
    }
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
            format!(
                "{text:?} could be one height or several; for one, remove the comma or make it a point, \
                 and for several, put a space after it"
            )
        }
        Cause::AmbiguousColumn => "the table has several columns; name one of them \"height\"".to_owned(),
        Cause::EmptyCell => {
            "this row of the table is incomplete; fill it in, or remove it if it is a total".into()
        }
        Cause::Numbered => {
            "some numbers seem to number the others; remove them, or write each line as \"1. 389\" \
             (--count none reads two plain columns as heights)"
                .into()
        }
        Cause::OtherFormat(format) => format!("this looks like several cases; use {}", advice(format)),
        Cause::Doubt(doubt) => doubtful("the input", doubt, way),
        Cause::NotACount => format!("a case starts with its count, and {text:?} is not one"),
        Cause::Unended => "the case that starts here has no -1 after it".into(),
        Cause::Extra => "this -1 ends the input, but more follows".into(),
    };
    Failure::at(&place, message)
}
