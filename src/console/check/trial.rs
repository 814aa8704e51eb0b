//! One run of the program on one case, and its verdict.

use std::ffi::OsString;
use std::time::Duration;

use super::process::{self, End, Run};
use crate::console::Failure;
use crate::core::check::{Exercise, Key, Mark};

/// How long a run may last while an endless loop is being narrowed down.
const SHORT_PATIENCE: Duration = Duration::from_millis(500);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Right,
    WrongLayout,
    WrongAnswer,
    Crash,
    Timeout,
    Flood,
}

pub struct Trial {
    pub verdict: Verdict,
    pub key: Key,
    pub run: Run,
}

pub struct Bench<'a, E> {
    pub exercise: E,
    pub command: &'a [OsString],
    pub time_limit: Duration,
}

impl<E: Exercise> Bench<'_, E> {
    /// The limit is on processor time, so a busy machine fails nobody. The clock only stops what never ends.
    pub fn try_case(&self, case: &E::Case) -> Result<Trial, Failure> {
        self.try_within(case, 2 * (self.time_limit + Duration::from_secs(1)))
    }

    /// A quick opinion, which [`Self::try_case`] should confirm.
    pub fn still_fails(&self, case: &E::Case, verdict: Verdict) -> Result<bool, Failure> {
        let trial = if verdict == Verdict::Timeout {
            self.try_within(case, SHORT_PATIENCE)
        } else {
            self.try_case(case)
        };
        Ok(trial?.verdict == verdict)
    }

    fn try_within(&self, case: &E::Case, patience: Duration) -> Result<Trial, Failure> {
        let run = process::run(self.command, self.exercise.write(case), patience)?;
        let key = self.exercise.key(case);
        let verdict = match run.end {
            End::Flooded => Verdict::Flood,
            End::Stopped => Verdict::Timeout,
            End::Exited(status) if !status.success() => Verdict::Crash,
            End::Exited(_) if run.processor_time > self.time_limit => Verdict::Timeout,
            End::Exited(_) => match key.mark(&run.output) {
                Mark::Right => Verdict::Right,
                Mark::WrongLayout => Verdict::WrongLayout,
                Mark::WrongAnswer => Verdict::WrongAnswer,
            },
        };
        Ok(Trial { verdict, key, run })
    }
}
