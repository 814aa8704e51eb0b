//! What every reader of typed or pasted text shares: folding look-alike characters, and places.

use std::ops::Range;

use serde::{Deserialize, Serialize};

/// Maps full-width forms, dashes, Chinese punctuation and invisible characters to plain ASCII.
///
/// One character becomes one character, so a place in folded text is a place in the original.
pub fn fold(c: char) -> char {
    match c {
        _ if c.is_ascii() => c,
        '！'..='～' => char::from((c as u32 - 0xFEE0) as u8),
        '\u{2010}'..='\u{2015}' | '−' | '﹣' => '-',
        '、' | '﹐' => ',',
        '。' => '.',
        '【' | '〔' => '[',
        '】' | '〕' => ']',
        '“' | '”' | '「' | '」' => '"',
        '‘' | '’' => '\'',
        '\u{FEFF}' | '\u{200B}'..='\u{200F}' | '\u{2060}' => ' ',
        _ if c.is_whitespace() => ' ',
        _ => c,
    }
}

/// Whether a folded character only separates or wraps the items of a list.
pub fn is_separator(c: char) -> bool {
    c.is_ascii_whitespace() || matches!(c, ',' | ';' | '|' | '[' | ']' | '(' | ')' | '{' | '}' | '"' | '\'')
}

/// The lines that hold more than separators, each with the byte offset at which it starts.
pub fn filled_lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let mut next = 0;
    text.split(['\n', '\r'])
        .map(move |line| {
            let start = next;
            next += line.len() + 1;
            (start, line)
        })
        .filter(|(_, line)| !line.chars().map(fold).all(is_separator))
}

/// Where a fault lies in a text.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Place {
    /// Counted from 1.
    pub line: usize,
    /// Counted from 1, in characters.
    pub column: usize,
    pub bytes: Range<usize>,
    /// The start of the text at fault.
    pub excerpt: String,
}

impl Place {
    const EXCERPT_CHARS: usize = 24;

    /// The place of `bytes`, which must lie on character boundaries of `text`.
    pub fn new(text: &str, bytes: Range<usize>) -> Self {
        let before = &text[..bytes.start];
        let breaks = before.matches(['\n', '\r']).count() - before.matches("\r\n").count();
        let line_start = before.rfind(['\n', '\r']).map_or(0, |at| at + 1);
        Self {
            line: breaks + 1,
            column: before[line_start..].trim_start_matches('\u{FEFF}').chars().count() + 1,
            excerpt: text[bytes.clone()].chars().take(Self::EXCERPT_CHARS).collect(),
            bytes,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn folds_look_alikes() {
        assert_eq!("１０，Ｊ、−３\u{3000}【】".chars().map(fold).collect::<String>(), "10,J,-3 []");
    }

    #[test]
    fn skips_blank_lines_under_any_line_ending() {
        let lines: Vec<_> = filled_lines("1 2\r\n\r\n,,\r3\n").collect();
        assert_eq!(lines, [(0, "1 2"), (10, "3")]);
    }

    #[test]
    fn places_count_lines_and_characters() {
        let place = Place::new("1\r\n王 Z", 7..8);
        assert_eq!((place.line, place.column, place.excerpt.as_str()), (2, 3, "Z"));
    }
}
