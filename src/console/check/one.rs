//! `paizhuo check`: one program, and a report on the first test that it fails.

use std::ffi::OsString;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use super::build::{Unbuilt, build, language_of};
use super::local::Local;
use super::progress::Progress;
use super::{Options, Task, report};
use crate::console::Failure;
use crate::core::check::{Exercise, Stage};

#[derive(clap::Args)]
#[command(after_help = "Exit status: 0 if every test passes, 1 if one fails, 2 if the check could not run.")]
pub struct Check {
    /// Write the failing input to this file
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
    /// Where the site is served, for the link to the step view
    #[arg(long, value_name = "URL", default_value = "http://localhost:8080/")]
    site: String,
    /// A C, C++, Java or Python source, or else a program and its arguments, which are run without a shell
    #[arg(last = true, required = true)]
    command: Vec<OsString>,
}

impl Check {
    /// The source to build. A script that can be run as it is stays a command.
    fn source(&self) -> Option<&Path> {
        let [path] = &self.command[..] else { return None };
        let is_script =
            || which::which(path).is_ok() && std::fs::read(path).is_ok_and(|it| it.starts_with(b"#!"));
        Some(Path::new(path)).filter(|path| language_of(path).is_some() && !is_script())
    }
}

impl Task for Check {
    fn run<E: Exercise>(
        &self,
        exercise: E,
        options: &Options,
        out: &mut impl Write,
        status: &mut ExitCode,
    ) -> Result<(), Failure> {
        let progress = Progress::new();
        let built = self.source().inspect(|_| progress.note("building")).map(build).transpose();
        let program = match built {
            Ok(built) => built.unwrap_or_else(|| Local::command(&self.command)),
            Err(Unbuilt::Refused(failure)) => return Err(failure),
            Err(Unbuilt::Errors { log, .. }) => {
                drop(progress);
                *status = ExitCode::FAILURE;
                return Ok(report::compile_error(&log, out)?);
            }
        };
        let seed = options.seed.unwrap_or_else(|| u64::from(rand::random::<u32>()));
        let settings = options.settings(seed, program.source.as_ref());
        let found = program.examine(exercise, settings, &|stage| match stage {
            Stage::Testing { done, total, name } => progress.bar(done, total, name),
            Stage::Shrinking { tries } => progress.note(&format!("shrinking the input, try {tries}")),
            Stage::SeekingTheCause => progress.note("looking for the cause"),
        })?;
        drop(progress);
        if found.failure.is_some() {
            *status = ExitCode::FAILURE;
        }
        let saved = (self.save.as_ref().zip(found.failure.as_ref()))
            .map(|(path, failure)| (path.display(), std::fs::write(path, &failure.input)));
        report::write(&found, exercise.title(), settings, &self.site, out)?;
        match saved {
            Some((path, Ok(()))) => Ok(writeln!(out, "Saved the input as {path}")?),
            Some((path, Err(error))) => Err(Failure::Refused(format!("cannot save {path}: {error}"))),
            None => Ok(()),
        }
    }
}
