//! Where a student's output first departs from the right one.

use serde::{Deserialize, Serialize};

use super::Span;
use crate::core::typed::Place;

/// How many words before the difference are kept, to show it in context.
const CONTEXT_WORDS: usize = 4;
/// A longer context loses its start, and a word that agrees for half as long is shown from where it differs.
const CONTEXT_CHARS: usize = 32;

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
            let mut context: String = context.map(|word| format!("{} ", word.folded())).collect();
            let (mut right, mut theirs) = (right, theirs);
            if let Some((agreed, rests)) = right.zip(theirs).and_then(|(a, b)| after_long_agreement(a, b)) {
                context += &agreed.folded();
                [right, theirs] = rests.map(Some);
            }
            if let Some((cut, _)) = context.char_indices().nth_back(CONTEXT_CHARS) {
                context.replace_range(..cut, "…");
            }
            return Some(Difference {
                found: place(found, theirs),
                expected: place(expected, right),
                context,
            });
        }
        right?;
        agreed += 1;
    }
}

/// The long start that two words share, and the rest of each, which is never empty.
fn after_long_agreement<'a>(a: Span<'a>, b: Span<'a>) -> Option<(Span<'a>, [Span<'a>; 2])> {
    let agreed = a.chars().zip(b.chars()).take_while(|(a, b)| a == b).count();
    let ends_here = [a, b].iter().any(|word| word.chars().nth(agreed).is_none());
    let rest =
        |word: Span<'a>| (usize::from(ends_here)..agreed).try_fold(word, |it, _| Some(it.split_first()?.1));
    let rests = [rest(a)?, rest(b)?];
    (2 * agreed > CONTEXT_CHARS).then(|| (a.before(rests[0]), rests))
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
    fn a_long_word_is_shown_where_it_differs() {
        let start = "3x9+".repeat(100);
        let difference = first_difference(&format!("{start}x+7"), &format!("{start}1x+7")).unwrap();
        assert_eq!([difference.found.excerpt, difference.expected.excerpt], ["1x+7", "x+7"]);
        assert_eq!(difference.found.column, 401);
        assert!(difference.context.starts_with('…') && difference.context.ends_with("3x9+"));
    }

    #[test]
    fn output_may_be_too_short_or_too_long() {
        let short = first_difference("6\n2", "6\n").unwrap();
        assert_eq!([short.found.excerpt, short.expected.excerpt], ["", "2"]);
        let long = first_difference("6\n2", "6 2 0").unwrap();
        assert_eq!([long.found.excerpt, long.expected.excerpt], ["0", ""]);
    }
}
