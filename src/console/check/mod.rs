//! `paizhuo check` and `paizhuo grade`, which test students' programs on a format's tests.

mod build;
pub mod grade;
mod local;
pub mod one;
mod process;
mod progress;
mod report;
mod system;

use std::io::Write;
use std::process::ExitCode;

use super::Failure;
use super::fishing::RulesFlag;
use super::input::FormatFlag;
use crate::core::check::{Exercise, Ruled, Settings, Source};
use crate::core::doudizhu::judge;
use crate::core::lab::Format;
use crate::core::{missiles, polynomial};

/// A command that works on any lab's exercise.
pub trait Task: clap::Args {
    /// `status` is set before anything is printed, so that it holds even if nobody reads the report.
    fn run<E: Exercise>(
        &self,
        exercise: E,
        options: &Options,
        out: &mut impl Write,
        status: &mut ExitCode,
    ) -> Result<(), Failure>;
}

#[derive(clap::Subcommand)]
pub enum Lab<T: Task> {
    /// Missile interception
    Missiles(Args<missiles::Format, T>),
    /// Sparse polynomials
    Poly(Args<polynomial::Format, T>),
    /// Kitten fishing
    Fishing {
        #[command(flatten)]
        args: Args<Ruled, T>,
        #[command(flatten)]
        rules: RulesFlag,
    },
    /// Comparing two Dou Dizhu plays
    Judge(Args<judge::Format, T>),
}

#[derive(clap::Args)]
#[group(skip)]
pub struct Args<F: Format, T: Task> {
    #[command(flatten)]
    format: FormatFlag<F>,
    #[command(flatten)]
    options: Options,
    #[command(flatten)]
    task: T,
}

#[derive(clap::Args)]
pub struct Options {
    /// Pass right answers, whatever the prompts, the layout and the exit status
    #[arg(long)]
    answers_only: bool,
    /// Which random cases to try: any by default for check, which prints it, and 1 for grade
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// How many random cases to try
    #[arg(long, value_name = "N", default_value_t = Settings::CASES as u32)]
    #[arg(value_parser = clap::value_parser!(u32).range(..=100_000))]
    cases: u32,
    /// The processor time that one test may take [default: 1, or 3 for a Java or Python source]
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    time_limit: Option<f64>,
}

impl Options {
    fn settings<'a>(&self, seed: u64, source: Option<&'a Source>) -> Settings<'a> {
        Settings {
            seed,
            cases: self.cases as usize,
            time_limit: self.time_limit.unwrap_or(source.map_or(1.0, |source| source.language.time_limit())),
            answers_only: self.answers_only,
            counts_all: false,
            source,
        }
    }
}

fn seconds(text: &str) -> Result<f64, &'static str> {
    text.parse().ok().filter(|seconds| (0.01..=600.0).contains(seconds)).ok_or("expected 0.01 to 600 seconds")
}

pub fn run(lab: &Lab<impl Task>, out: &mut impl Write, status: &mut ExitCode) -> Result<(), Failure> {
    match lab {
        Lab::Missiles(args) => args.task.run(args.format.chosen(), &args.options, out, status),
        Lab::Poly(args) => args.task.run(args.format.chosen(), &args.options, out, status),
        Lab::Judge(args) => args.task.run(args.format.chosen(), &args.options, out, status),
        Lab::Fishing { args, rules } => {
            let format = args.format.chosen().format;
            args.task.run(Ruled { format, rules: rules.under(format) }, &args.options, out, status)
        }
    }
}
