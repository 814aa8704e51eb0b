//! A program on this computer, as the examination sees it.

use std::ffi::OsString;
use std::process::Command;
use std::time::Duration;

use tempfile::TempDir;

use super::process::{self, Errors};
use super::system;
use crate::console::Failure;
use crate::core::check::{
    Crash, End, Exercise, Language, MAX_FILE_BYTES, MAX_MEMORY_BYTES, Program, Report, Run, Settings, Source,
    Stage, examine,
};

pub struct Local {
    pub command: Vec<OsString>,
    /// What it was built from, and the folder in which it was built and runs.
    pub source: Option<Source>,
    pub folder: Option<TempDir>,
    /// What it means when one of the checks that were compiled in stops the program.
    pub trap: Option<Crash>,
}

impl Local {
    pub fn command(command: &[OsString]) -> Self {
        Self { command: command.to_vec(), source: None, folder: None, trap: None }
    }

    pub fn examine<E: Exercise>(
        &self,
        exercise: E,
        settings: Settings,
        on_stage: &dyn Fn(Stage),
    ) -> Result<Report, Failure> {
        // Windows scans a new program when it first starts, and only the clock can time it there.
        if cfg!(windows) {
            const WARMING_SECONDS: f64 = 10.0;
            self.run(exercise.write(&exercise.edge_cases()[0].1), WARMING_SECONDS)?;
        }
        pollster::block_on(examine(exercise, &Watched(self, on_stage), settings))
    }

    fn run(&self, input: String, patience: f64) -> Result<Run, Failure> {
        let mut command = Command::new(&self.command[0]);
        command.args(&self.command[1..]);
        if let Some((source, folder)) = self.source.as_ref().zip(self.folder.as_ref()) {
            command.current_dir(folder);
            // Java reserves far more than it uses, and has a limit of its own.
            system::limit(
                &mut command,
                (source.language != Language::Java).then_some(MAX_MEMORY_BYTES),
                Some(MAX_FILE_BYTES),
            );
        }
        let (mut run, ending) =
            process::run(command, input, Duration::from_secs_f64(patience), Errors::Apart)?;
        if matches!(run.end, End::Crashed(_)) && self.source.is_some() {
            match self.trap {
                Some(crash) if ending.is_trap => run.end = End::Crashed(crash),
                _ if ending.peak_bytes > MAX_MEMORY_BYTES / 4 * 3 => run.end = End::OutOfMemory,
                _ => {}
            }
        }
        Ok(run)
    }
}

struct Watched<'a>(&'a Local, &'a dyn Fn(Stage));

impl Program for Watched<'_> {
    type Error = Failure;

    async fn run(&self, input: String, patience: f64) -> Result<Run, Failure> {
        self.0.run(input, patience)
    }

    fn announce(&self, stage: Stage) {
        self.1(stage);
    }
}
