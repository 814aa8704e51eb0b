//! The jobs behind every page's check of a student's program.

use std::rc::Rc;

use serde::{Deserialize, Serialize};
use serde_bytes::ByteBuf;

use super::lab::archive;
use super::missiles::Solve;
use super::{Context, Job, causes};
use crate::core::check::{Exercise, Key, Mark, Mistake, Ruled, Test};
use crate::core::doudizhu::{Counts, judge};
use crate::core::fishing::{self, Deal, Ending};
use crate::core::lab::{Difference, Format};
use crate::core::polynomial::{self, Refusal};

super::jobs!(Labs: Check, Files);

/// A pack is the same for everyone, so that classmates can talk of "7.in".
const PACK_SEED: u64 = 1;
const RANDOM_TESTS: usize = 10;
/// Only the start of a longer text is shown.
const MAX_SHOWN_BYTES: usize = 2_000;

/// A format, and the page's own input.
#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
pub enum Problem {
    Missiles(Rc<Solve>),
    /// A and B are those that the worker has loaded.
    Polynomial(polynomial::Format),
    Fishing {
        format: fishing::Format,
        deal: Deal,
        max_plays: u32,
    },
    Judge(judge::Format, Option<[Counts; 2]>),
}

/// Why the page's input has no right output.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Unanswered {
    /// It cannot be written in the format.
    Unfit,
    Refused(Refusal),
}

/// A page, and its query.
pub type Link = (String, Vec<(String, String)>);

pub(super) fn owned((page, query): crate::core::check::Link) -> Link {
    (page.to_owned(), query.into_iter().map(|(key, value)| (key.to_owned(), value)).collect())
}

struct Solved {
    input: String,
    key: Key,
    link: Option<Link>,
    /// What would explain the student's output.
    mistake: Option<Mistake>,
}

impl Solved {
    fn new(input: String, key: Key) -> Self {
        Self { input, key, link: None, mistake: None }
    }

    fn files(self, name: impl std::fmt::Display) -> [(String, String); 2] {
        [(format!("{name}.in"), self.input), (format!("{name}.out"), self.key.text)]
    }
}

fn mistake<E: Exercise>(format: E, case: &E::Case, output: &str) -> Option<Mistake> {
    (!output.is_empty()).then(|| format.mistakes(case, output))?.first().copied()
}

/// A format's tests, whichever lab it belongs to.
trait Pack {
    fn names(&self) -> Vec<String>;
    fn solve(&self, test: usize, output: &str) -> Option<Solved>;
}

impl<E: Exercise> Pack for (E, Vec<Test<E::Case>>) {
    fn names(&self) -> Vec<String> {
        self.1.iter().map(|test| test.name.to_owned()).collect()
    }

    fn solve(&self, test: usize, output: &str) -> Option<Solved> {
        let (format, case) = (self.0, &self.1.get(test)?.case);
        let input = format.write(case);
        let link = format.short_link(case).map(owned);
        Some(Solved { input, key: format.key(case), link, mistake: mistake(format, case, output) })
    }
}

impl Problem {
    /// The lab's and the format's names on the console.
    pub fn names(&self) -> [&'static str; 2] {
        match self {
            Self::Missiles(input) => ["missiles", input.format().name()],
            Self::Polynomial(format) => ["poly", format.name()],
            Self::Fishing { format, .. } => ["fishing", format.name()],
            Self::Judge(format, _) => ["judge", format.name()],
        }
    }

    fn pack(&self) -> Box<dyn Pack> {
        fn of<E: Exercise>(format: E) -> Box<dyn Pack> {
            Box::new((format, format.tests(PACK_SEED, RANDOM_TESTS)))
        }
        match *self {
            Self::Missiles(ref input) => of(input.format()),
            Self::Polynomial(format) => of(format),
            Self::Fishing { format, .. } => of(Ruled::of(format)),
            Self::Judge(format, _) => of(format),
        }
    }

    fn own(&self, output: &str) -> Result<Solved, Unanswered> {
        let (solved, mistake) = match *self {
            Self::Missiles(ref input) => {
                let (format, cases) = (input.format(), input.read().map_err(|_| Unanswered::Unfit)?.0);
                let input = format.input(&cases);
                let case = cases.into_iter().map(|heights| heights.values).collect();
                (Solved::new(input, format.key(&case)), mistake(format, &case, output))
            }
            Self::Polynomial(_) => super::polynomial::with_task(|task| {
                let input = task.written_as(task.format).ok_or(Unanswered::Unfit)?;
                Ok((Solved::new(input, Key::of_task(task).map_err(Unanswered::Refused)?), None))
            })?,
            Self::Fishing { format, ref deal, max_plays } => {
                let input = format.input(deal);
                let deal = format.read(&input).map_err(|_| Unanswered::Unfit)?;
                let key = Ruled::of(format).key_of(&Ending::of(&deal, max_plays));
                (Solved::new(input, key), mistake(Ruled::of(format), &deal.ranks(), output))
            }
            Self::Judge(format, plays) => {
                let plays = plays.filter(|&plays| format.read(&format.input(plays)).is_ok());
                let plays = plays.ok_or(Unanswered::Unfit)?;
                (Solved::new(format.input(plays), format.key(&plays)), mistake(format, &plays, output))
            }
        };
        Ok(Solved { mistake, ..solved })
    }
}

/// Shows a test of the pack, or else the page's own input, and marks the student's output for it.
#[derive(PartialEq, Eq, Serialize, Deserialize)]
pub struct Check {
    pub problem: Problem,
    pub test: Option<usize>,
    pub output: Rc<str>,
}

#[derive(Serialize, Deserialize)]
pub struct Sheet {
    pub input: Shown,
    pub answer: Shown,
    pub link: Option<Link>,
    pub mark: Mark,
    pub difference: Option<Difference>,
    /// In Chinese and in English, so that the page need not hold the words.
    pub mistake: Option<[String; 2]>,
}

#[derive(Serialize, Deserialize)]
pub struct Shown {
    pub start: String,
    pub is_whole: bool,
}

impl Shown {
    pub(super) fn of(text: &str) -> Self {
        let end = text.floor_char_boundary(MAX_SHOWN_BYTES);
        Self { start: text[..end].to_owned(), is_whole: end == text.len() }
    }
}

impl Job for Check {
    type Progress = ();
    /// With the names of the pack's tests.
    type Output = (Vec<String>, Result<Sheet, Unanswered>);

    async fn run(self, _: &Context<Self>) -> Self::Output {
        let (pack, output) = (self.problem.pack(), &*self.output);
        let test = self.test.and_then(|test| pack.solve(test, output));
        let sheet = |Solved { input, key, link, mistake }| Sheet {
            input: Shown::of(&input),
            answer: Shown::of(&key.text),
            link,
            mark: key.mark(output),
            difference: key.difference(output),
            mistake: mistake.map(|mistake| [causes::mistake(mistake), mistake.to_string()]),
        };
        (pack.names(), test.map_or_else(|| self.problem.own(output), Ok).map(sheet))
    }
}

/// An archive of inputs and their right outputs: the pack, or else the page's own input.
#[derive(Serialize, Deserialize)]
pub struct Files {
    pub problem: Problem,
    pub own: bool,
}

impl Job for Files {
    type Progress = ();
    type Output = Result<ByteBuf, Unanswered>;

    async fn run(self, _: &Context<Self>) -> Self::Output {
        if self.own {
            return Ok(archive(self.problem.own("")?.files(1).into_iter()));
        }
        let pack = self.problem.pack();
        Ok(archive((0..).map_while(|test| Some(pack.solve(test, "")?.files(test + 1))).flatten()))
    }
}
