//! Where a student's output first departs from the right one.

use serde::{Deserialize, Serialize};

use super::Span;
use crate::core::typed::Place;

/// How many words before the difference are kept, to show it in context.
const CONTEXT_WORDS: usize = 4;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Difference {
    /// The wrong word of the output; its excerpt is empty where the output stops too soon.
    pub found: Place,
    /// The word that belongs there; its excerpt is empty where the output goes on too long.
    pub expected: Place,
    /// The last words on which both agree.
    pub context: String,
}

/// Compares word by word, so that blanks and line endings never count.
pub fn first_difference(expected: &str, found: &str) -> Option<Difference> {
    let (mut right_words, mut their_words) = (words(expected), words(found));
    let mut agreed = 0_usize;
    loop {
        let (right, theirs) = (right_words.next(), their_words.next());
        if right.map(Span::folded) != theirs.map(Span::folded) {
            let context = words(expected).take(agreed).skip(agreed.saturating_sub(CONTEXT_WORDS));
            return Some(Difference {
                found: place(found, theirs),
                expected: place(expected, right),
                context: context.map(|word| place(expected, Some(word)).excerpt + " ").collect(),
            });
        }
        right?;
        agreed += 1;
    }
}

fn words(text: &str) -> impl Iterator<Item = Span<'_>> {
    Span::whole(text).split(char::is_whitespace).filter(|word| !word.is_empty())
}

fn place(text: &str, word: Option<Span>) -> Place {
    Place::new(text, word.unwrap_or_else(|| Span::whole(text.trim_end()).end()).bytes())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn layout_is_no_difference() {
        assert_eq!(first_difference("6\n2\n", "\u{FEFF}6  \r\n\r\n２"), None);
    }

    #[test]
    fn names_the_first_wrong_word() {
        let difference = first_difference("A = 1.00x\nB = 2.00x + 3.00", "A = 1.00x\nB = 2x + 4").unwrap();
        assert_eq!((difference.found.line, difference.found.column), (2, 5));
        assert_eq!([difference.found.excerpt, difference.expected.excerpt], ["2x", "2.00x"]);
        assert_eq!(difference.context, "= 1.00x B = ");
    }

    #[test]
    fn output_may_be_too_short_or_too_long() {
        let short = first_difference("6\n2", "6\n").unwrap();
        assert_eq!([short.found.excerpt, short.expected.excerpt], ["", "2"]);
        let long = first_difference("6\n2", "6 2 0").unwrap();
        assert_eq!([long.found.excerpt, long.expected.excerpt], ["0", ""]);
    }
}
