//! `paizhuo grade`: every source in a folder, and a row of CSV for each.

use std::fs::File;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::sync::atomic::{AtomicUsize, Ordering};

use rayon::iter::{ParallelBridge, ParallelIterator};
use walkdir::WalkDir;

use super::build::{Unbuilt, build, language_of};
use super::progress::Progress;
use super::report::{advice, harmless};
use super::{Options, Task, system};
use crate::console::Failure;
use crate::core::check::{Diagnostic, Exercise, Report, Settings};
use crate::core::encoding;
use crate::core::typed::fold;

const COLUMNS: [&str; 9] =
    ["file", "verdict", "tests passed", "tests", "cause", "input", "expected output", "output", "notes"];
/// A longer text is cut short, so that a row stays readable.
const MOST_CHARS: usize = 2_000;

#[derive(clap::Args)]
#[command(
    after_help = "The programs run with your own rights. Exit status: 0 once the table is written, and otherwise 2."
)]
pub struct Grade {
    /// Where the C, C++, Java and Python sources are, at any depth
    folder: PathBuf,
    /// Write the table to this file, and not to standard output
    #[arg(long, value_name = "FILE")]
    output: Option<PathBuf>,
}

#[derive(Default)]
struct Row {
    verdict: String,
    /// How many tests passed, and how many there are.
    tests: Option<[usize; 2]>,
    cause: String,
    /// The input, the right output and the program's.
    case: [String; 3],
    notes: Vec<String>,
}

impl Task for Grade {
    fn run<E: Exercise>(
        &self,
        exercise: E,
        options: &Options,
        out: &mut impl Write,
        _: &mut ExitCode,
    ) -> Result<(), Failure> {
        let sources = self.sources()?;
        // The file is opened first, so that one that Excel holds open costs no wait.
        let file = self.output.as_ref().map(|path| {
            File::options()
                .write(true)
                .create(true)
                .truncate(false)
                .open(path)
                .map_err(|error| Failure::Refused(format!("cannot write {}: {error}", path.display())))
        });
        let file = file.transpose()?;
        let (progress, done) = (Progress::new(), AtomicUsize::new(0));
        progress.bar(0, sources.len(), "sources");
        let graded = sources.iter().par_bridge().map(|path| {
            let row = grade(exercise, options, path);
            progress.bar(done.fetch_add(1, Ordering::Relaxed) + 1, sources.len(), "sources");
            (!system::is_interrupted()).then(|| (path.strip_prefix(&self.folder).unwrap_or(path), row))
        });
        let mut rows: Vec<_> = graded
            .collect::<Option<_>>()
            .ok_or_else(|| Failure::Refused("the check was interrupted".into()))?;
        drop(progress);
        rows.sort_by_key(|&(path, _)| path);
        Ok(match file {
            Some(file) => file.set_len(0).and_then(|()| write(rows, file)),
            None => write(rows, out),
        }?)
    }
}

impl Grade {
    fn sources(&self) -> Result<Vec<PathBuf>, Failure> {
        let folder = self.folder.display();
        if !self.folder.is_dir() {
            return Err(Failure::Refused(format!("{folder} is not a folder")));
        }
        // Archives made on a Mac hold a `._main.cpp` beside each `main.cpp`.
        let is_shown = |entry: &walkdir::DirEntry| {
            entry.depth() == 0 || !entry.file_name().as_encoded_bytes().starts_with(b".")
        };
        let mut files = Vec::new();
        for entry in WalkDir::new(&self.folder).sort_by_file_name().into_iter().filter_entry(is_shown) {
            match entry {
                Ok(entry) => files.extend(Some(entry.into_path()).filter(|path| path.is_file())),
                Err(error) => eprintln!("paizhuo: skipped: {}", harmless(&error.to_string())),
            }
        }
        let (sources, others): (Vec<_>, Vec<_>) =
            files.into_iter().partition(|path| language_of(path).is_some());
        if sources.is_empty() {
            return Err(Failure::Refused(format!("{folder} holds no .c, .cpp, .java or .py file")));
        }
        for path in others {
            eprintln!("paizhuo: skipped {}, which is no source", harmless(&name(&path)));
        }
        Ok(sources)
    }
}

fn grade<E: Exercise>(exercise: E, options: &Options, path: &Path) -> Row {
    let examined = build(path).and_then(|program| {
        let settings = options.settings(options.seed.unwrap_or(1), program.source.as_ref());
        Ok(program.examine(exercise, Settings { counts_all: true, ..settings }, &|_| {})?)
    });
    let untested = |verdict: &str, cause| Row { verdict: verdict.into(), cause, ..Row::default() };
    match examined {
        Ok(report) => Row::of(report),
        Err(Unbuilt::Refused(failure)) => untested("Not checked", failure.to_string()),
        Err(Unbuilt::Errors { log, first }) => untested(
            "Compile error",
            match first {
                Some(Diagnostic { line: Some(line), message }) => format!("line {line}: {message}"),
                first => first.map_or(log, |first| first.message),
            },
        ),
    }
}

impl Row {
    fn of(report: Report) -> Self {
        let remarks = report.remarks.iter().map(|remark| match remark.cause {
            Some(cause) => format!("{}: {cause}.", remark.verdict),
            None => format!("{}.", remark.verdict),
        });
        let mut row = Self {
            verdict: report.verdict().to_string(),
            tests: Some([report.passed, report.total]),
            notes: remarks.chain(advice(&report)).collect(),
            ..Self::default()
        };
        if let Some(failure) = report.failure {
            let last_message = || failure.run.errors.lines().last().unwrap_or("").to_owned();
            row.cause = match (failure.cause, report.fits) {
                (Some(cause), _) => cause.to_string(),
                (None, Some((name, title))) => format!("it was written for {title} ({name})"),
                (None, None) => last_message(),
            };
            row.case = [failure.input, failure.expected, failure.run.output];
        }
        row
    }
}

/// An archive from Windows unpacks to names in GBK.
fn name(path: &Path) -> String {
    let parts: Vec<_> = path.iter().map(|part| encoding::decode(part.as_encoded_bytes())).collect();
    parts.iter().collect::<PathBuf>().display().to_string()
}

/// With a byte order mark, without which Excel reads the system's own encoding.
fn write(rows: Vec<(&Path, Row)>, mut out: impl Write) -> io::Result<()> {
    write!(out, "\u{FEFF}")?;
    let mut table = csv::WriterBuilder::new().terminator(csv::Terminator::CRLF).from_writer(out);
    table.write_record(COLUMNS)?;
    for (path, Row { verdict, tests, cause, case: [input, expected, output], notes }) in rows {
        let [passed, total] = tests.map(|counts| counts.map(|count| count.to_string())).unwrap_or_default();
        let [file, cause, input, expected, output, notes] =
            [name(path), cause, input, expected, output, notes.join("\n")].map(|text| cell(&text));
        table.write_record([file, verdict, passed, total, cause, input, expected, output, notes])?;
    }
    table.flush()
}

/// `text` after an apostrophe, if a spreadsheet could take it for a formula, a number, a date or a truth value.
fn cell(text: &str) -> String {
    let lines: Vec<_> = text.trim_end().lines().map(harmless).collect();
    let mut text = lines.join("\n");
    if let Some((end, _)) = text.char_indices().nth(MOST_CHARS) {
        text.replace_range(end.., "…");
    }
    let first = text.chars().map(fold).find(|c| !c.is_whitespace());
    let is_formula = first.is_some_and(|c| "=+-@#".contains(c));
    let is_value = lines.len() == 1
        && (text.chars().all(|c| !c.is_alphabetic() || "eE".contains(c))
            || ["true", "false"].contains(&text.to_lowercase().trim()));
    if is_formula || is_value { format!("'{text}") } else { text }
}
