//! Running a program on a format's tests, and shrinking the first that it fails.

use super::bench::{Bench, Trial};
use super::{Cause, End, Exercise, Finding, Mistake, Program, Report, Settings, Stage, Test, Verdict};
use crate::core::lab::Difference;

/// Shrinking stops after this many runs, or after this many times the time limit.
const MOST_SHRINKING_RUNS: usize = 2_000;
const SHRINKING_TIME_LIMITS: f64 = 20.0;
/// Counting the tests that pass ends after this many runs that had to be stopped.
const MOST_RUNAWAYS: usize = 2;

pub async fn examine<E: Exercise, P: Program>(
    exercise: E,
    program: &P,
    settings: Settings<'_>,
) -> Result<Report, P::Error> {
    let bench = Bench { exercise, program, settings };
    let tests = exercise.tests(settings.seed, settings.cases);
    let total = tests.len();
    let mut report =
        Report { total, passed: 0, slowest: 0.0, failure: None, remarks: Vec::new(), fits: None };
    let (mut failed, mut mislaid, mut runaways) = (None, None, 0);
    for (index, Test { name, case }) in tests.iter().enumerate() {
        program.announce(Stage::Testing { done: index, total, name });
        let trial = bench.try_case(case).await?;
        report.slowest = report.slowest.max(trial.run.seconds);
        if !trial.verdict.has_the_answers() {
            runaways += usize::from(!matches!(trial.verdict, Verdict::WrongAnswer | Verdict::Crash));
            failed.get_or_insert((index, trial));
            if !settings.counts_all || runaways == MOST_RUNAWAYS {
                break;
            }
            continue;
        }
        report.passed += 1;
        if report.remarks.is_empty() && bench.exits_wrongly(&trial.run) {
            let cause = bench.cause_of_exit(&trial.run);
            report.remarks.push(Finding {
                verdict: Verdict::WrongExit,
                cause,
                ..bench.finding(&tests, index, &trial)
            });
        }
        if trial.verdict == Verdict::WrongLayout {
            mislaid.get_or_insert((index, trial));
        }
    }
    if failed.is_none() && !settings.answers_only {
        failed = mislaid.take();
    }
    if let Some((index, trial)) = mislaid {
        let cause = Some(bench.cause_of_layout(&trial));
        report.remarks.insert(0, Finding { cause, ..bench.finding(&tests, index, &trial) });
    }
    if let Some((index, trial)) = failed {
        // Another format has another sample, or smaller limits.
        if !trial.verdict.has_the_answers() && (index == 0 || tests[index].name == "largest") {
            report.fits = bench.other_format().await?.map(|format| (format.name(), format.title()));
        }
        let mut failure = bench.investigate(&tests, index, trial).await?;
        let is_explained = index == 0 && report.fits.is_some();
        failure
            .cause
            .take_if(|cause| is_explained && !matches!(cause, Cause::Mistake(Mistake::OtherRules { .. })));
        // It would point at a prompt.
        failure.difference.take_if(|it| failure.verdict == Verdict::WrongAnswer && is_in_the_wording(it));
        report.failure = Some(failure);
    } else if !settings.answers_only {
        report.failure = report.remarks.pop();
    }
    Ok(report)
}

fn is_in_the_wording(Difference { found, expected, .. }: &Difference) -> bool {
    let letters = |word: &str| word.chars().filter(|c| c.is_alphabetic()).count();
    letters(&found.excerpt) > letters(&expected.excerpt) + 1
}

impl<E: Exercise, P: Program> Bench<'_, E, P> {
    fn finding(&self, tests: &[Test<E::Case>], index: usize, trial: &Trial<E::Case>) -> Finding {
        let (exercise, is_compared) =
            (self.exercise, matches!(trial.verdict, Verdict::WrongAnswer | Verdict::WrongLayout));
        let input = exercise.write(&trial.case);
        Finding {
            verdict: trial.verdict,
            test: (index + 1, tests[index].name),
            is_shrunk: input != exercise.write(&tests[index].case),
            link: exercise.short_link(&trial.case),
            input,
            expected: trial.key.text.clone(),
            run: trial.run.clone(),
            difference: is_compared.then(|| trial.key.difference(&trial.run.output)).flatten(),
            cause: None,
        }
    }

    /// Looks for a smaller case that fails in the same way, and for the cause. The sample is shown as it is.
    async fn investigate(
        &self,
        tests: &[Test<E::Case>],
        index: usize,
        first: Trial<E::Case>,
    ) -> Result<Finding, P::Error> {
        if first.verdict == Verdict::Timeout && self.exercise.halved(&first.case).is_some() {
            self.program.announce(Stage::SeekingTheCause);
            let (trial, cause) = self.time_halves(first).await?;
            return Ok(Finding { cause, ..self.finding(tests, index, &trial) });
        }
        let smaller = if index == 0 { None } else { self.shrink(&first).await? };
        self.program.announce(Stage::SeekingTheCause);
        let cause = self.cause(&first, smaller.as_ref(), &tests[index + 1..]).await?;
        Ok(Finding { cause, ..self.finding(tests, index, smaller.as_ref().unwrap_or(&first)) })
    }

    /// Takes simpler cases for as long as one of them still fails in the same way.
    async fn shrink(&self, first: &Trial<E::Case>) -> Result<Option<Trial<E::Case>>, P::Error> {
        let (exercise, limit) = (self.exercise, self.settings.time_limit);
        let (mut smallest, mut tries, mut seconds) = (None::<Trial<E::Case>>, 0, 0.0);
        'shrinking: loop {
            let case = smallest.as_ref().unwrap_or(first).case.clone();
            let weight = exercise.weight(&case);
            for simpler in exercise.simpler(&case).filter(|simpler| exercise.weight(simpler) < weight) {
                if tries == MOST_SHRINKING_RUNS || seconds >= SHRINKING_TIME_LIMITS * limit {
                    break 'shrinking;
                }
                tries += 1;
                self.program.announce(Stage::Shrinking { tries });
                let trial = match first.verdict {
                    Verdict::Timeout => self.try_briefly(&simpler).await?,
                    _ => self.try_case(&simpler).await?,
                };
                // A program that had to be stopped is slow to start again.
                let was_stopped = matches!(trial.run.end, End::Stopped | End::Flooded);
                seconds += trial.run.seconds.max(if was_stopped { 2.0 * limit } else { 0.0 });
                if trial.verdict == first.verdict {
                    smallest = Some(trial);
                    continue 'shrinking;
                }
            }
            break;
        }
        match smallest {
            Some(brief) if first.verdict == Verdict::Timeout => {
                Ok(Some(self.try_case(&brief.case).await?).filter(|trial| trial.verdict == first.verdict))
            }
            smallest => Ok(smallest),
        }
    }

    /// Runs ever longer starts of a case that timed out, up to the first that does so too.
    async fn time_halves(
        &self,
        mut slow: Trial<E::Case>,
    ) -> Result<(Trial<E::Case>, Option<Cause>), P::Error> {
        const MEASURABLE_SECONDS: f64 = 0.02;
        /// Twice the input takes a linear program twice as long, and a quadratic one four times.
        const QUADRATIC_GROWTH: f64 = 2.8;
        let halved = |case: &E::Case| self.exercise.halved(case);
        let halves: Vec<_> = std::iter::successors(halved(&slow.case), halved).collect();
        let mut seconds = Vec::new();
        for case in halves.iter().rev() {
            let trial = self.try_case(case).await?;
            if trial.verdict == Verdict::Timeout {
                slow = trial;
                break;
            }
            seconds.push(trial.run.seconds);
        }
        // The shortest run is mostly the program's start-up.
        let growth = match seconds[..] {
            [start, .., half, whole] if whole - start > MEASURABLE_SECONDS && half > start => {
                Some((whole - start) / (half - start))
            }
            _ => None,
        };
        Ok((slow, growth.filter(|&growth| growth > QUADRATIC_GROWTH).map(Cause::Quadratic)))
    }

    /// Another of the lab's formats, on all of whose tests the answers are right.
    async fn other_format(&self) -> Result<Option<E>, P::Error> {
        self.program.announce(Stage::SeekingTheCause);
        let sample = |exercise: E| exercise.edge_cases().swap_remove(0).1;
        let asked = self.exercise.key(&sample(self.exercise));
        'formats: for &(exercise, ..) in E::NAMED.iter().filter(|(_, name, _)| *name != self.exercise.name())
        {
            let other = Bench { exercise, ..*self };
            let Trial { verdict, key, run, .. } = other.try_briefly(&sample(exercise)).await?;
            if !verdict.has_the_answers() || key.overlooks(&asked, &run.output) {
                continue;
            }
            for test in &exercise.tests(self.settings.seed, self.settings.cases)[1..] {
                if !other.try_case(&test.case).await?.verdict.has_the_answers() {
                    continue 'formats;
                }
            }
            return Ok(Some(exercise));
        }
        Ok(None)
    }
}
