//! One run of a program on one case, and its verdict.

use super::{End, Exercise, Key, Mark, Program, Run, Source, Verdict};

/// How an examination is held.
#[derive(Clone, Copy)]
pub struct Settings<'a> {
    pub seed: u64,
    /// How many random cases there are.
    pub cases: usize,
    /// The seconds that one test may take.
    pub time_limit: f64,
    /// Whether right answers pass, whatever the wording and the exit status.
    pub answers_only: bool,
    /// Whether the tests after a failure are run too, to count those that pass.
    pub counts_all: bool,
    /// What the program was built from, if that is known.
    pub source: Option<&'a Source>,
}

impl Settings<'_> {
    pub const CASES: usize = 100;
}

pub(super) struct Trial<Case> {
    pub case: Case,
    pub verdict: Verdict,
    pub key: Key,
    pub run: Run,
}

pub(super) struct Bench<'a, E, P> {
    pub exercise: E,
    pub program: &'a P,
    pub settings: Settings<'a>,
}

impl<E: Exercise, P: Program> Bench<'_, E, P> {
    /// The limit is on processor time, so a busy machine fails nobody. The clock only stops what never ends.
    pub async fn try_case(&self, case: &E::Case) -> Result<Trial<E::Case>, P::Error> {
        self.try_within(case, 2.0 * (self.settings.time_limit + 1.0)).await
    }

    /// For a short case on which the program may well never end.
    pub async fn try_briefly(&self, case: &E::Case) -> Result<Trial<E::Case>, P::Error> {
        self.try_within(case, (self.settings.time_limit / 2.0).clamp(0.5, 2.0)).await
    }

    async fn try_within(&self, case: &E::Case, patience: f64) -> Result<Trial<E::Case>, P::Error> {
        let run = self.program.run(self.exercise.write(case), patience).await?;
        let key = self.exercise.key(case);
        Ok(Trial { case: case.clone(), verdict: self.verdict(&key, &run), key, run })
    }

    fn verdict(&self, key: &Key, run: &Run) -> Verdict {
        let status = match run.end {
            _ if run.lacked_memory() => return Verdict::OutOfMemory,
            End::Exited(status) if run.seconds <= self.settings.time_limit => status,
            End::Exited(_) | End::Stopped => return Verdict::Timeout,
            End::Flooded => return Verdict::Flood,
            End::Crashed(_) | End::OutOfMemory => return Verdict::Crash,
        };
        // With `void main` the status is arbitrary, so on its own it is no sign of a crash.
        let threw = ["Error", "Exception", "panicked"].iter().any(|sign| run.errors.contains(sign));
        match key.mark(&run.output) {
            Mark::WrongAnswer if status != 0 && (threw || run.output.is_empty()) => Verdict::Crash,
            Mark::WrongAnswer => Verdict::WrongAnswer,
            Mark::WrongLayout => Verdict::WrongLayout,
            Mark::Right if self.exits_wrongly(run) => Verdict::WrongExit,
            Mark::Right => Verdict::Right,
        }
    }

    pub fn exits_wrongly(&self, run: &Run) -> bool {
        run.end != End::Exited(0) || self.settings.source.is_some_and(Source::has_void_main)
    }
}
