//! `paizhuo check`: runs a student's program on a format's tests, and shrinks the first that it fails.

mod process;
mod progress;
mod report;
mod trial;

use std::ffi::OsString;
use std::io::Write;
use std::path::PathBuf;
use std::process::ExitCode;
use std::time::{Duration, Instant};

use self::progress::Progress;
use self::trial::{Bench, Trial, Verdict};
use super::Failure;
use super::input::FormatFlag;
use crate::core::check::{Exercise, Mistake, Test, shrink};
use crate::core::doudizhu::judge;
use crate::core::lab::Format;
use crate::core::{fishing, missiles, polynomial};

/// Shrinking stops after this many runs, or after this many times the time limit.
const MOST_SHRINKING_RUNS: usize = 2_000;
const SHRINKING_TIME_LIMITS: u32 = 20;
/// How many further tests are run to bear out a mistake.
const WITNESSES: usize = 12;

#[derive(clap::Subcommand)]
pub enum Lab {
    /// Missile interception
    Missiles(Args<missiles::Format>),
    /// Sparse polynomials
    Poly(Args<polynomial::Format>),
    /// Kitten fishing
    Fishing(Args<fishing::Format>),
    /// Comparing two Dou Dizhu plays
    Judge(Args<judge::Format>),
}

#[derive(clap::Args)]
#[command(after_help = "Exit status: 0 if every test passes, 1 if one fails, 2 if the check could not run.")]
pub struct Args<F: Format> {
    #[command(flatten)]
    format: FormatFlag<F>,
    /// Write the failing input to this file
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
    /// Repeat the run that printed this seed
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// How many random cases to try
    #[arg(long, value_name = "N", default_value_t = 100)]
    #[arg(value_parser = clap::value_parser!(u32).range(..=100_000))]
    cases: u32,
    /// The processor time that one test may take
    #[arg(long, value_name = "SECONDS", default_value = "1", value_parser = seconds)]
    time_limit: Duration,
    /// Where the site is served, for the link to the step view
    #[arg(long, value_name = "URL", default_value = "http://localhost:8080/")]
    site: String,
    /// Your program and its arguments, which are run without a shell
    #[arg(last = true, required = true)]
    command: Vec<OsString>,
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().filter(|seconds| (0.01..=600.0).contains(seconds));
    seconds.map(Duration::from_secs_f64).ok_or("expected 0.01 to 600 seconds")
}

/// A failing case, and what is known of its cause.
struct Finding<Case> {
    case: Case,
    trial: Trial,
    mistake: Option<Mistake>,
    /// How many times longer the program takes on twice the input, where that was measured.
    growth: Option<f64>,
}

/// `status` is set before anything is printed, so that it holds even if nobody reads the report.
pub fn run(lab: &Lab, out: &mut impl Write, status: &mut ExitCode) -> Result<(), Failure> {
    match lab {
        Lab::Missiles(args) => check(args, out, status),
        Lab::Poly(args) => check(args, out, status),
        Lab::Fishing(args) => check(args, out, status),
        Lab::Judge(args) => check(args, out, status),
    }
}

fn check<E: Exercise>(args: &Args<E>, out: &mut impl Write, status: &mut ExitCode) -> Result<(), Failure> {
    let exercise = args.format.chosen();
    let seed = args.seed.unwrap_or_else(|| u64::from(rand::random::<u32>()));
    let tests = exercise.tests(seed, args.cases as usize);
    let bench = Bench { exercise, command: &args.command, time_limit: args.time_limit };
    let (progress, total) = (Progress::new(), tests.len());
    let mut slowest = Duration::ZERO;
    for (number, test) in (1..).zip(&tests) {
        progress.bar(number - 1, total, test.name);
        let trial = bench.try_case(&test.case)?;
        slowest = slowest.max(trial.run.processor_time);
        if trial.verdict == Verdict::Right {
            continue;
        }
        let finding = investigate(&bench, test.case.clone(), trial, &tests[number..], &progress)?;
        drop(progress);
        *status = ExitCode::FAILURE;
        let saved =
            args.save.as_ref().map(|path| (path, std::fs::write(path, exercise.write(&finding.case))));
        let heading = report::heading(&finding.trial, args.time_limit);
        writeln!(
            out,
            "{heading}\nTest {number} of {total} ({}) for {}, with --seed {seed}",
            test.name,
            exercise.title()
        )?;
        report::details(exercise, &finding, &args.site, out)?;
        return match saved {
            Some((path, Ok(()))) => Ok(writeln!(out, "Saved the input as {}", path.display())?),
            Some((path, Err(error))) => {
                Err(Failure::Refused(format!("cannot save {}: {error}", path.display())))
            }
            None => Ok(()),
        };
    }
    drop(progress);
    let (title, seconds) = (exercise.title(), slowest.as_secs_f64());
    Ok(writeln!(
        out,
        "Passed all {total} tests for {title}, with --seed {seed}. The slowest took {seconds:.2} s."
    )?)
}

/// Looks for a smaller case that fails in the same way, and for the mistake behind both.
fn investigate<E: Exercise>(
    bench: &Bench<E>,
    case: E::Case,
    trial: Trial,
    later: &[Test<E::Case>],
    progress: &Progress,
) -> Result<Finding<E::Case>, Failure> {
    let exercise = bench.exercise;
    let mut finding = Finding { case, trial, mistake: None, growth: None };
    if finding.trial.verdict == Verdict::Timeout && exercise.halved(&finding.case).is_some() {
        progress.note("timing shorter inputs");
        return time_halves(bench, finding);
    }
    let mistakes = |case, trial: &Trial| match trial.verdict {
        Verdict::WrongAnswer => exercise.mistakes(case, &trial.run.output),
        _ => Vec::new(),
    };
    let at_first = mistakes(&finding.case, &finding.trial);
    let (deadline, mut runs) = (Instant::now() + bench.time_limit * SHRINKING_TIME_LIMITS, 0);
    let smallest = shrink(exercise, finding.case.clone(), |case| {
        runs += 1;
        progress.note(&format!("shrinking the input, try {runs}"));
        let may_go_on = runs <= MOST_SHRINKING_RUNS && Instant::now() < deadline;
        may_go_on.then(|| bench.still_fails(case, finding.trial.verdict).ok())?
    });
    let mut in_the_end = at_first.clone();
    if exercise.weight(&smallest) < exercise.weight(&finding.case) {
        let trial = bench.try_case(&smallest)?;
        if trial.verdict == finding.trial.verdict {
            in_the_end = mistakes(&smallest, &trial);
            (finding.case, finding.trial) = (smallest.clone(), trial);
        }
    }
    // On a tiny input, a wrong output may match a mistake by chance, so larger ones must bear it out.
    finding.mistake = in_the_end.iter().copied().find(|mistake| at_first.contains(mistake));
    if finding.mistake.is_none() && !in_the_end.is_empty() {
        let mut witnesses = Vec::new();
        for Test { case, .. } in later.iter().take(WITNESSES) {
            let trial = bench.try_case(case)?;
            match trial.verdict {
                Verdict::WrongAnswer => witnesses.push(exercise.mistakes(case, &trial.run.output)),
                Verdict::Timeout => break,
                _ => {}
            }
        }
        let votes = |mistake: &Mistake| witnesses.iter().filter(|seen| seen.contains(mistake)).count();
        finding.mistake = in_the_end.into_iter().find(|mistake| votes(mistake) > 1.max(witnesses.len() / 2));
    }
    Ok(finding)
}

/// Runs ever longer starts of a case that timed out, up to the first that does so too.
fn time_halves<E: Exercise>(
    bench: &Bench<E>,
    mut finding: Finding<E::Case>,
) -> Result<Finding<E::Case>, Failure> {
    const MEASURABLE_SECONDS: f64 = 0.02;
    let halved = |case: &E::Case| bench.exercise.halved(case);
    let halves: Vec<_> = std::iter::successors(halved(&finding.case), halved).collect();
    let mut seconds = Vec::new();
    for case in halves.into_iter().rev() {
        let trial = bench.try_case(&case)?;
        if trial.verdict == Verdict::Timeout {
            (finding.case, finding.trial) = (case, trial);
            break;
        }
        seconds.push(trial.run.processor_time.as_secs_f64());
    }
    // The shortest run is mostly the program's start-up.
    if let [start, .., half, whole] = seconds[..]
        && whole - start > MEASURABLE_SECONDS
        && half > start
    {
        finding.growth = Some((whole - start) / (half - start));
    }
    Ok(finding)
}
