//! What an examination found. The console and the page each put it into words.

use super::{Crash, Link, Mistake, Run};
use crate::core::lab::Difference;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Verdict {
    #[error("Passed")]
    Right,
    #[error("Wrong layout")]
    WrongLayout,
    #[error("Wrong exit")]
    WrongExit,
    #[error("Wrong answer")]
    WrongAnswer,
    #[error("Crash")]
    Crash,
    #[error("Timeout")]
    Timeout,
    #[error("Too much output")]
    Flood,
    #[error("Too much memory")]
    OutOfMemory,
}

impl Verdict {
    pub fn has_the_answers(self) -> bool {
        matches!(self, Self::Right | Self::WrongLayout | Self::WrongExit)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
pub enum Cause {
    #[error(transparent)]
    Mistake(Mistake),
    #[error(transparent)]
    Crash(Crash),
    #[error("quadratic time or worse. Twice the input took {0:.1} times as long")]
    Quadratic(f64),
    #[error("a loop that never ends, or one that waits for more input after the last")]
    EndlessLoop,
    #[error("the program uses files, as with freopen. Read standard input and print to standard output")]
    Files,
    #[error("nothing is printed. If freopen sends the output to a file, remove it")]
    Silent,
    #[error("every test gets the same output. Work it out from the input, with no freopen or fixed data")]
    IgnoresInput,
    #[error("a menu or a prompt loops after the input has ended. Read one input, print its answer and stop")]
    Menu,
    #[error("a loop prints without end. If it reads, stop it at the end of the input (EOF)")]
    PrintsForEver,
    #[error("the program reads on after the input has ended")]
    ReadsPastTheEnd,
    #[error("void main. Write int main, and return 0")]
    VoidMain,
    #[error("main does not return 0, as with void main. Write int main, and return 0")]
    ExitStatus,
    #[error("system(\"pause\") prints a line of its own. Remove it")]
    Pause,
    #[error("prompts, labels or other words that were not asked for. Print only the answer, as shown")]
    Wording,
    #[error("other blanks, line breaks, punctuation or digits than were asked for")]
    Punctuation,
    #[error("the output is neither UTF-8 nor GBK. Save the source as UTF-8")]
    Garbled,
}

/// A test that did not go as it should.
pub struct Finding {
    pub verdict: Verdict,
    /// Which test it was, from 1, and its name.
    pub test: (usize, &'static str),
    /// Whether the input is a smaller one that fails in the same way.
    pub is_shrunk: bool,
    pub input: String,
    pub expected: String,
    pub run: Run,
    pub difference: Option<Difference>,
    pub cause: Option<Cause>,
    /// Where the input is shown step by step, unless it is too long.
    pub link: Option<Link>,
}

pub struct Report {
    pub total: usize,
    /// How many tests got the right answers.
    pub passed: usize,
    /// The seconds of the slowest test.
    pub slowest: f64,
    pub failure: Option<Finding>,
    /// What a judge would reject though the answers are right, each kind once.
    pub remarks: Vec<Finding>,
    /// The name and the title of another format, on all of whose tests the answers are right.
    pub fits: Option<(&'static str, &'static str)>,
}

impl Report {
    pub fn verdict(&self) -> Verdict {
        self.failure.as_ref().map_or(Verdict::Right, |failure| failure.verdict)
    }
}
