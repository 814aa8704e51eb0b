//! The right output, and how a program's compares with it.

use serde::{Deserialize, Serialize};

use super::answer::count_numbers;
use super::{Dialect, MAX_OUTPUT_BYTES};
use crate::core::lab::{Difference, first_difference};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Key {
    pub text: String,
    /// The same words with exact ties rounded down, and rounded up. C's `printf` may go either way.
    pub ties: Vec<String>,
    /// Whether the judge rejects a blank at the end of a line.
    pub strict: bool,
    pub(super) dialect: Dialect,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Mark {
    Right,
    /// The answer is there, but spaced, punctuated or labelled otherwise.
    WrongLayout,
    WrongAnswer,
}

impl From<String> for Key {
    fn from(text: String) -> Self {
        Self { text, ..Self::default() }
    }
}

impl Key {
    pub(super) fn new(text: String, dialect: Dialect) -> Self {
        Self { text, dialect, ..Self::default() }
    }

    /// The first wrong word, whatever the blanks around it.
    pub fn difference(&self, output: &str) -> Option<Difference> {
        first_difference(&self.rounded_as(output), output)
    }

    pub fn mark(&self, output: &str) -> Mark {
        let right = self.rounded_as(output);
        let lines = |text| lines(text).map(|line| if self.strict { line } else { line.trim_end() });
        let is_short = right.len().max(output.len()) <= MAX_OUTPUT_BYTES;
        let roundings: Vec<_> = std::iter::once(&self.text).chain(&self.ties).map(String::as_str).collect();
        if lines(&right).eq(lines(output)) {
            Mark::Right
        } else if first_difference(&right, output).is_none()
            || is_short && self.dialect.finds(&roundings, output)
        {
            Mark::WrongLayout
        } else {
            Mark::WrongAnswer
        }
    }

    /// Whether `output` is wrong, and has the answers of `mistaken`, or lines that are each right or as there.
    pub(super) fn is_spoilt_as(&self, mistaken: &str, output: &str) -> bool {
        let same = |a: &str, b: &str| a.split_whitespace().eq(b.split_whitespace());
        let mut found = lines(output);
        let by_lines =
            self.text.lines().zip(mistaken.lines().chain(std::iter::repeat(""))).all(|(right, wrong)| {
                let line = found.next().unwrap_or("");
                same(line, right) || same(line, wrong)
            });
        let is_worded_so =
            || output.len() <= MAX_OUTPUT_BYTES && self.dialect.finds_instead(&self.text, mistaken, output);
        let is_as_mistaken = same(output, mistaken) || by_lines && found.next().is_none();
        !same(output, &self.text) && !same(mistaken, &self.text) && (is_as_mistaken || is_worded_so())
    }

    /// Whether `output` has as many numbers as were `asked` for, of which this key checks only some.
    pub(super) fn overlooks(&self, asked: &Self, output: &str) -> bool {
        let [own, asked, printed] = [&self.text, &asked.text, output].map(count_numbers);
        self.dialect == Dialect::Numbers && own < asked && asked <= printed
    }

    /// The right output, with each tie rounded as in `output`.
    fn rounded_as(&self, output: &str) -> String {
        if self.ties.is_empty() {
            return self.text.clone();
        }
        let mut ties: Vec<_> = self.ties.iter().map(|text| text.split_whitespace()).collect();
        let mut found = output.split_whitespace();
        let words = self.text.split_inclusive(char::is_whitespace).flat_map(|piece| {
            let (word, blank) = piece.split_at(piece.trim_end().len());
            let theirs = found.next();
            let others: Vec<_> = ties.iter_mut().filter_map(Iterator::next).collect();
            [theirs.filter(|theirs| others.contains(theirs)).unwrap_or(word), blank]
        });
        words.collect()
    }
}

/// Without a byte order mark, carriage returns, or empty lines at the end.
fn lines(text: &str) -> impl Iterator<Item = &str> {
    text.trim_start_matches('\u{FEFF}').trim_end_matches(['\r', '\n']).lines()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn layout_is_told_from_the_answer() {
        let key = Key::from("6\n20\n".to_owned());
        for (output, mark) in [
            ("6 \r\n20", Mark::Right),
            ("6 20\n", Mark::WrongLayout),
            ("最多：6，最少：20.0", Mark::WrongLayout),
            ("62\n0", Mark::WrongAnswer),
            ("6\n2", Mark::WrongAnswer),
            ("6\n-20", Mark::WrongAnswer),
            ("", Mark::WrongAnswer),
        ] {
            assert_eq!(key.mark(output), mark, "{output:?}");
        }
        assert_eq!(Key { strict: true, ..key }.mark("6 \n20\n"), Mark::WrongLayout);
    }

    #[test]
    fn each_tie_may_go_either_way() {
        let ties = ["0.2 0.7\n", "0.3 0.8\n"].map(String::from).into();
        let key = Key { text: "0.2 0.8\n".into(), ties, strict: true, ..Key::default() };
        assert_eq!([key.mark("0.3 0.7"), key.mark("0.4 0.8")], [Mark::Right, Mark::WrongAnswer]);
        assert_eq!(key.difference("0.3\n0.7"), None);
    }
}
