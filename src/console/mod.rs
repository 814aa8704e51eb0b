//! The native program: one module a command, with the formats of `docs/console.md`.

mod check;
mod deal;
pub mod engine;
mod fishing;
mod input;
mod judge;
mod missiles;
mod poly;
mod review;

use std::io::{self, BufWriter, Write};
use std::process::ExitCode;

use clap::Parser;
pub use deal::ModeFlags;

use crate::core::doubt::Doubt;
use crate::core::typed::Place;

/// Dou Dizhu, kitten fishing, missile interception and sparse polynomials on the console.
#[derive(Parser)]
#[command(name = "paizhuo", version)]
enum Command {
    /// Plays two hands of kitten fishing (小猫钓鱼) to the end
    Fishing(fishing::Args),
    /// Finds the most missiles one system stops, and the fewest systems that stop all (拦截导弹)
    Missiles(missiles::Args),
    /// Adds, subtracts, multiplies and divides two sparse polynomials (一元稀疏多项式)
    Poly(poly::Args),
    /// Names two Dou Dizhu plays, and says whether the second beats the first
    Judge(judge::Args),
    /// Tests your own program, and finds a small input that it gets wrong (对拍)
    #[command(subcommand)]
    Check(check::Lab<check::one::Check>),
    /// Tests every source in a folder, and prints a table of the verdicts as CSV
    #[command(subcommand)]
    Grade(check::Lab<check::grade::Grade>),
    /// Deals three Dou Dizhu hands and the bottom cards
    Deal(deal::Args),
    /// Reviews a Dou Dizhu game that is written as text, or advises on a hand or a position
    Review(review::Args),
    /// Answers Dou Dizhu requests, one JSON object a line
    Engine(engine::Args),
}

/// Why a command gave no answer. A command writes nothing before it has accepted its input.
#[derive(Debug, thiserror::Error)]
enum Failure {
    #[error("{0}")]
    Refused(String),
    #[error(transparent)]
    Io(#[from] io::Error),
}

impl Failure {
    fn at(place: &Place, cause: impl std::fmt::Display) -> Self {
        Self::Refused(format!("line {}, column {}: {cause}", place.line, place.column))
    }
}

/// One reading of a doubtful input.
struct Way {
    meaning: String,
    /// What the user does to choose it.
    choice: String,
}

impl Way {
    fn flag(meaning: &str, flag: impl std::fmt::Display) -> Self {
        Self { meaning: meaning.to_owned(), choice: format!("pass {flag}") }
    }
}

/// Names both readings of `subject`, each with the way to choose it.
fn doubtful<R>(subject: &str, Doubt(readings): Doubt<R>, way: impl Fn(R) -> Way) -> String {
    let lines = readings.map(way).map(|Way { meaning, choice }| format!("\n  if {meaning}, {choice}"));
    format!("{subject} can be read in two ways:{}", lines.concat())
}

pub fn main() -> ExitCode {
    let out = &mut BufWriter::new(io::stdout().lock());
    let mut status = ExitCode::SUCCESS;
    let result = match Command::parse() {
        Command::Fishing(args) => fishing::run(&args, out),
        Command::Missiles(args) => missiles::run(&args, out),
        Command::Poly(args) => poly::run(&args, out),
        Command::Judge(args) => judge::run(&args, out),
        Command::Check(lab) => check::run(&lab, out, &mut status),
        Command::Grade(lab) => check::run(&lab, out, &mut status),
        Command::Deal(args) => deal::run(&args, out),
        Command::Review(args) => review::run(&args, out),
        Command::Engine(args) => engine::run(&args, out),
    };
    match result.and_then(|()| Ok(out.flush()?)) {
        Ok(()) => status,
        Err(Failure::Io(error)) if error.kind() == io::ErrorKind::BrokenPipe => status,
        Err(failure) => {
            eprintln!("paizhuo: {failure}");
            ExitCode::from(2)
        }
    }
}
