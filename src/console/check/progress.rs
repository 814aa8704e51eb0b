//! One line of progress on a terminal's standard error. It is wiped when dropped.

use std::io::{IsTerminal, stderr};

const BAR_WIDTH: usize = 30;
const LINE_WIDTH: usize = 76;

pub struct Progress {
    shown: bool,
}

impl Progress {
    pub fn new() -> Self {
        Self { shown: stderr().is_terminal() }
    }

    pub fn bar(&self, done: usize, total: usize, name: &str) {
        self.note(&format!("[{:-<BAR_WIDTH$}] {done}/{total} {name}", "#".repeat(BAR_WIDTH * done / total)));
    }

    pub fn note(&self, note: &str) {
        if self.shown {
            eprint!("\r{note:LINE_WIDTH$}\r");
        }
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        self.note("");
    }
}
