//! A student's program, wherever it runs, and what one run of it leaves.

use serde::{Deserialize, Serialize};

/// Many times the longest right output.
pub const MAX_OUTPUT_BYTES: usize = 1 << 20;
/// What a program that was built from its source may take.
pub const MAX_MEMORY_BYTES: usize = 512 << 20;
/// What it may write to files.
pub const MAX_FILE_BYTES: usize = 1 << 20;

#[allow(async_fn_in_trait, reason = "an examination stays on its thread")]
pub trait Program {
    /// Why it could not be run at all.
    type Error;

    /// Runs it once, and stops it after `patience` seconds by the clock.
    async fn run(&self, input: String, patience: f64) -> Result<Run, Self::Error>;

    fn announce(&self, stage: Stage);
}

/// How far an examination has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    Testing { done: usize, total: usize, name: &'static str },
    Shrinking { tries: usize },
    SeekingTheCause,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Run {
    pub end: End,
    pub output: String,
    /// The end of standard error.
    pub errors: String,
    /// Processor time, where that can be measured.
    pub seconds: f64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum End {
    Exited(i32),
    Crashed(Crash),
    /// It was still running when time was up.
    Stopped,
    Flooded,
    OutOfMemory,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
pub enum Crash {
    #[error("an index is outside its array, or an empty container is read")]
    OutOfBounds,
    #[error("a function ends without returning its value")]
    NoReturn,
    #[error("an index is outside its array, or a function ends without returning its value")]
    OutOfBoundsOrNoReturn,
    #[error("a null or stray pointer, an array that is too small, or recursion that goes too deep")]
    BadAccess,
    #[error("a null pointer is followed")]
    NullPointer,
    #[error("division by zero")]
    DivisionByZero,
    #[error("recursion that goes too deep, or a local array that is too large")]
    StackOverflow,
    #[error("an exception is thrown. The page cannot catch any, so if yours does, check it on the console")]
    Thrown,
    /// Nothing is known but what the program said.
    #[error("the program gave up")]
    Aborted,
}

impl Run {
    fn says(&self, signs: &[&str]) -> bool {
        signs.iter().any(|sign| self.errors.contains(sign))
    }

    pub(super) fn lacked_memory(&self) -> bool {
        let gave_up = matches!(self.end, End::Exited(1..) | End::Crashed(_));
        self.end == End::OutOfMemory || gave_up && self.says(&["bad_alloc", "MemoryError"])
    }

    pub(super) fn read_past_the_end(&self) -> bool {
        self.says(&["EOFError", "NoSuchElementException"])
    }

    pub(super) fn missed_a_file(&self) -> bool {
        self.says(&["FileNotFound", "NoSuchFileException"])
    }

    /// Why it crashed, by its language's own message or else by how it ended.
    pub(super) fn crash(&self) -> Option<Crash> {
        const MESSAGES: [(Crash, &[&str]); 4] = [
            (
                Crash::OutOfBounds,
                &[
                    "IndexError",
                    "IndexOutOfBounds",
                    "out_of_range",
                    "Assertion '__",
                    "empty()' failed",
                    "libc++ Hardening",
                ],
            ),
            (Crash::DivisionByZero, &["ZeroDivisionError", "/ by zero"]),
            (Crash::StackOverflow, &["RecursionError", "StackOverflowError"]),
            (Crash::NullPointer, &["NullPointerException"]),
        ];
        let said = MESSAGES.iter().find(|(_, signs)| self.says(signs)).map(|&(crash, _)| crash);
        said.or(match self.end {
            End::Crashed(crash) if crash != Crash::Aborted => Some(crash),
            _ => None,
        })
    }
}
