//! The worker that examines a student's program for `static/scripts/judge`.
//!
//! It never runs the program. It asks the page for each run, and the page has the sandbox make it.

use std::cell::RefCell;

use js_sys::{Function, Promise};
use serde::{Deserialize, Serialize};
use serde_bytes::ByteBuf;
use wasm_bindgen::JsValue;
use wasm_bindgen_futures::JsFuture;

use super::check::Shown;
use super::{Context, Job, causes, files, serve};
use crate::core::check::{
    self, Cause, Diagnostic, End, Exercise, HEADERS, Language, Mistake, Program, Ruled, Run, Settings,
    Source, Stage, examine,
};
use crate::core::doudizhu::judge;
use crate::core::encoding::decode;
use crate::core::fishing::Rules;
use crate::core::lab::{Difference, Format};
use crate::core::{missiles, polynomial};

super::jobs!(Judge: Plan, Explain, Examine, Ran);

/// The tests are those of `paizhuo check --seed 1`.
const SEED: u64 = 1;

thread_local! {
    /// Resumes the examination, and the run that it waits for.
    static WAITING: RefCell<Option<Function>> = const { RefCell::new(None) };
    static RAN: RefCell<Option<Run>> = const { RefCell::new(None) };
}

/// The ways to build a source, to be tried in turn. Without a language, it is guessed.
#[derive(Serialize, Deserialize)]
pub struct Plan {
    text: String,
    language: Option<Language>,
}

#[derive(Serialize, Deserialize)]
pub struct Attempt {
    language: Language,
    name: String,
    /// Each path and its text.
    files: Vec<(String, String)>,
    flags: Vec<String>,
    /// The most bytes of memory, of output and of files.
    limits: [u32; 3],
}

impl Job for Plan {
    type Progress = ();
    type Output = Vec<Attempt>;

    async fn run(self, _: &Context<Self>) -> Vec<Attempt> {
        let languages = self.language.map_or_else(|| Language::guesses(&self.text).into(), |it| vec![it]);
        let attempt = |language, flags: Vec<&str>| {
            let source = Source::new(language, &self.text);
            let headers = HEADERS.map(|(name, text)| (format!("include/{name}"), text.to_owned()));
            Attempt {
                language,
                name: source.file_name(),
                files: [(source.file_name(), source.buildable())].into_iter().chain(headers).collect(),
                flags: flags.into_iter().map(str::to_owned).collect(),
                limits: [check::MAX_MEMORY_BYTES, check::MAX_OUTPUT_BYTES, check::MAX_FILE_BYTES]
                    .map(|it| it as u32),
            }
        };
        let attempts =
            |language: Language| language.attempts().into_iter().map(move |flags| (language, flags));
        languages.into_iter().flat_map(attempts).map(|(language, flags)| attempt(language, flags)).collect()
    }
}

/// The log and the errors of the attempt that came nearest to building.
#[derive(Serialize, Deserialize)]
pub struct Explain {
    /// Each attempt's file name and log.
    logs: Vec<(String, String)>,
}

impl Job for Explain {
    type Progress = ();
    type Output = (Shown, Vec<Diagnostic>);

    async fn run(self, _: &Context<Self>) -> Self::Output {
        let (log, errors) = Diagnostic::nearest(&self.logs);
        (Shown::of(log), errors)
    }
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Examine {
    lab: String,
    format: String,
    /// Kitten fishing's, if they are not the format's own.
    rules: Option<String>,
    answers_only: bool,
    language: Language,
    text: String,
}

#[derive(Serialize, Deserialize)]
#[serde(tag = "step")]
pub enum Step {
    /// To be answered with [`Ran`].
    Run {
        input: String,
        patience: f64,
    },
    Testing {
        done: u32,
        total: u32,
    },
    Shrinking,
    SeekingTheCause,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Report {
    total: u32,
    slowest: f64,
    time_limit: f64,
    failure: Option<Finding>,
    remarks: Vec<Finding>,
    /// The name and the title of a format that it fits.
    fits: Option<[String; 2]>,
    /// The rules that it seems to play by.
    rules: Option<String>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Finding {
    verdict: String,
    test: u32,
    is_shrunk: bool,
    input: Shown,
    expected: Shown,
    output: Shown,
    errors: String,
    /// The line and the column.
    difference: Option<[u32; 2]>,
    /// In Chinese and in English.
    cause: Option<[String; 2]>,
    link: Option<super::check::Link>,
}

impl From<check::Finding> for Finding {
    fn from(finding: check::Finding) -> Self {
        let place = |Difference { found, .. }| [found.line as u32, found.column as u32];
        Self {
            verdict: format!("{:?}", finding.verdict),
            test: finding.test.0 as u32,
            is_shrunk: finding.is_shrunk,
            input: Shown::of(&finding.input),
            expected: Shown::of(&finding.expected),
            output: Shown::of(&finding.run.output),
            errors: if finding.run.end == End::Exited(0) { String::new() } else { finding.run.errors },
            difference: finding.difference.map(place),
            cause: finding.cause.map(|cause| [causes::cause(cause), cause.to_string()]),
            link: finding.link.map(super::check::owned),
        }
    }
}

impl Examine {
    fn format<F: Format>(&self) -> F {
        F::from_name(&self.format).unwrap_or_default()
    }

    async fn on(&self, exercise: impl Exercise, context: &Context<Self>) -> Report {
        let (source, time_limit) = (Source::new(self.language, &self.text), self.language.time_limit());
        let settings = Settings {
            seed: SEED,
            cases: Settings::CASES,
            time_limit,
            answers_only: self.answers_only,
            counts_all: false,
            source: Some(&source),
        };
        let Ok(report) = examine(exercise, context, settings).await;
        Report {
            total: report.total as u32,
            slowest: report.slowest,
            time_limit,
            fits: report.fits.map(|(name, title)| [name.into(), title.into()]),
            rules: match report.failure.as_ref().and_then(|failure| failure.cause) {
                Some(Cause::Mistake(Mistake::OtherRules { theirs, .. })) => Some(theirs.code()),
                _ => None,
            },
            failure: report.failure.map(Finding::from),
            remarks: report.remarks.into_iter().map(Finding::from).collect(),
        }
    }
}

impl Job for Examine {
    type Progress = Step;
    type Output = Report;

    async fn run(self, context: &Context<Self>) -> Report {
        match &*self.lab {
            "missiles" => self.on(self.format::<missiles::Format>(), context).await,
            "poly" => self.on(self.format::<polynomial::Format>(), context).await,
            "judge" => self.on(self.format::<judge::Format>(), context).await,
            _ => {
                let own = self.format::<Ruled>();
                let rules = self.rules.as_deref().and_then(Rules::from_code).unwrap_or(own.rules);
                self.on(Ruled { rules, ..own }, context).await
            }
        }
    }
}

impl Program for Context<Examine> {
    /// If the sandbox fails, the page ends this worker.
    type Error = std::convert::Infallible;

    async fn run(&self, input: String, patience: f64) -> Result<Run, Self::Error> {
        let ran = Promise::new(&mut |resume, _| WAITING.set(Some(resume)));
        self.report(&Step::Run { input, patience });
        JsFuture::from(ran).await.ok();
        Ok(RAN.take().expect("a run is left before the examination is resumed"))
    }

    fn announce(&self, stage: Stage) {
        self.report(&match stage {
            Stage::Testing { done, total, .. } => Step::Testing { done: done as u32, total: total as u32 },
            Stage::Shrinking { .. } => Step::Shrinking,
            Stage::SeekingTheCause => Step::SeekingTheCause,
        });
    }
}

/// The run that was asked for.
#[derive(Serialize, Deserialize)]
pub struct Ran {
    end: End,
    output: ByteBuf,
    errors: ByteBuf,
    seconds: f64,
}

impl Job for Ran {
    type Progress = ();
    type Output = ();

    async fn run(self, _: &Context<Self>) {
        let Self { end, output, errors, seconds } = self;
        RAN.set(Some(Run { end, output: decode(&output), errors: decode(&errors), seconds }));
        WAITING.take().map(|resume| resume.call0(&JsValue::NULL));
    }
}

pub fn main() {
    serve(&[JOBS, files::JOBS]);
}
