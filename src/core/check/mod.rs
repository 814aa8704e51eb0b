//! Checking a student's program: each format's tests, the right outputs, the usual mistakes, and the
//! examination that the console and the page share.
//!
//! Every generated or shrunk case keeps to its format's own limits, so a program that its judge accepts passes.

mod answer;
mod bench;
mod diagnosis;
mod examination;
mod fishing;
mod judge;
mod key;
mod missiles;
mod mistake;
mod polynomial;
mod report;
mod run;
mod shrink;
mod source;

use self::answer::Dialect;
pub use self::bench::Settings;
pub use self::examination::examine;
pub use self::fishing::Ruled;
pub use self::key::{Key, Mark};
pub use self::mistake::Mistake;
pub use self::report::{Cause, Finding, Report, Verdict};
pub use self::run::{Crash, End, MAX_FILE_BYTES, MAX_MEMORY_BYTES, MAX_OUTPUT_BYTES, Program, Run, Stage};
pub use self::source::{Diagnostic, HEADERS, Language, MAX_SOURCE_BYTES, Source};
use super::lab::Format;
use super::random::{Random, seeded};

/// A page, and its query.
pub type Link = (&'static str, Vec<(&'static str, String)>);

/// A format, as a problem that programs are tested on.
pub trait Exercise: Format {
    type Case: Clone + 'static;

    fn write(self, case: &Self::Case) -> String;

    fn key(self, case: &Self::Case) -> Key;

    /// The sample, and then cases aimed at the usual mistakes.
    fn edge_cases(self) -> Vec<(&'static str, Self::Case)>;

    /// A case of about `size` items, where the format leaves a choice.
    fn random_case(self, size: usize, rng: &mut Random) -> Self::Case;

    fn largest_cases(self, rng: &mut Random) -> Vec<Self::Case>;

    /// How hard a case is to follow by hand: its length, and then how large its numbers are.
    fn weight(self, case: &Self::Case) -> (usize, u64);

    /// Cases like this one within the limits, the boldest changes first.
    fn simpler(self, case: &Self::Case) -> impl Iterator<Item = Self::Case>;

    /// The first half of a long case, to see how a program's time grows.
    fn halved(self, _case: &Self::Case) -> Option<Self::Case> {
        None
    }

    /// What programs with the usual mistakes would print, the likeliest first.
    fn mistaken(self, case: &Self::Case) -> Vec<(Mistake, String)>;

    /// The usual mistakes under which a program would never be done with the case.
    fn derailing(self, _case: &Self::Case) -> Vec<Mistake> {
        Vec::new()
    }

    /// Where the case is shown step by step.
    fn link(self, case: &Self::Case) -> Link;

    /// The link, unless it is longer than chat apps and the page take.
    fn short_link(self, case: &Self::Case) -> Option<Link> {
        const MOST_LINKED_BYTES: usize = 2_000;
        (self.write(case).len() <= MOST_LINKED_BYTES).then(|| self.link(case))
    }

    /// The edge cases, `random` cases of growing size, and the largest ones.
    fn tests(self, seed: u64, random: usize) -> Vec<Test<Self::Case>> {
        const LONGEST_RANDOM: usize = 60;
        let rng = &mut seeded(seed);
        let mut tests: Vec<_> =
            self.edge_cases().into_iter().map(|(name, case)| Test { name, case }).collect();
        for step in 1..=random {
            let size = 2 + LONGEST_RANDOM * step / random * step / random;
            tests.push(Test { name: "random", case: self.random_case(size, rng) });
        }
        tests.extend(self.largest_cases(rng).into_iter().map(|case| Test { name: "largest", case }));
        tests
    }

    /// The usual mistakes that would turn the right output into `output`.
    fn mistakes(self, case: &Self::Case, output: &str) -> Vec<Mistake> {
        let key = self.key(case);
        let fitting =
            self.mistaken(case).into_iter().filter(|(_, mistaken)| key.is_spoilt_as(mistaken, output));
        fitting.map(|(mistake, _)| mistake).collect()
    }
}

pub struct Test<Case> {
    pub name: &'static str,
    pub case: Case,
}
