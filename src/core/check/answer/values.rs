//! A folded text as values, and what stands between them.

/// What comes before a value, from the least to the most dividing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Gap {
    /// Blanks, commas and the like, which join a list.
    Blank,
    /// A line break, a colon or a bracket.
    Break,
    Words,
}

#[derive(Clone, Copy, Debug)]
pub struct Value {
    pub number: f64,
    pub gap: Gap,
    /// Whether words stand right before it, or after it on its line.
    pub is_worded: bool,
}

/// Is given the text before a place and from it on. Reads the values there, and says how many bytes they take.
pub type Reader = fn(&str, &str) -> Option<(Vec<f64>, usize)>;

pub fn values(text: &str, read: Reader) -> Vec<Value> {
    let (mut found, mut gap, mut at) = (Vec::<Value>::new(), Gap::Break, 0);
    // The first value of this line that no word has followed yet.
    let mut unworded = 0;
    while let Some(c) = text[at..].chars().next() {
        if let Some((numbers, length)) = read(&text[..at], &text[at..]) {
            for number in numbers {
                found.push(Value { number, gap, is_worded: gap == Gap::Words });
                gap = Gap::Blank;
            }
            at += length;
            continue;
        }
        if c.is_alphabetic() {
            found[unworded..].iter_mut().for_each(|value| value.is_worded = true);
            (gap, unworded) = (Gap::Words, found.len());
        } else if c == '\n' {
            (gap, unworded) = (gap.max(Gap::Break), found.len());
        } else if ":=;()[]{}".contains(c) {
            gap = gap.max(Gap::Break);
        }
        at += c.len_utf8();
    }
    found
}

pub fn digits(text: &str) -> usize {
    text.bytes().take_while(u8::is_ascii_digit).count()
}

/// A number without a sign, as `printf` writes it, and its length.
pub fn unsigned(text: &str) -> Option<(f64, usize)> {
    let mut end = Some(digits(text)).filter(|&length| length > 0)?;
    for marks in [&["."][..], &["e+", "e-", "E"]] {
        let marked =
            marks.iter().find_map(|mark| Some((mark.len(), digits(text[end..].strip_prefix(mark)?))));
        if let Some((mark, length @ 1..)) = marked {
            end += mark + length;
        }
    }
    Some((text[..end].parse().ok()?, end))
}

/// Whether the number after `before` only says which one, as in `第1问` and `Test #1`.
pub fn is_ordinal(before: &str) -> bool {
    before.ends_with(['第', '#'])
}

pub fn number(before: &str, text: &str) -> Option<(Vec<f64>, usize)> {
    let is_signed = text.starts_with('-') && !before.ends_with(|c: char| c == '-' || c.is_ascii_digit());
    let (size, length) = unsigned(&text[usize::from(is_signed)..])?;
    let numbers = if is_ordinal(before) { Vec::new() } else { vec![if is_signed { -size } else { size }] };
    Some((numbers, usize::from(is_signed) + length))
}

/// A card from 1 to 9, which needs no blank before the next.
pub fn digit(_: &str, text: &str) -> Option<(Vec<f64>, usize)> {
    Some((vec![text.chars().next()?.to_digit(10)?.into()], 1))
}

/// The ASCII word that starts here.
fn word<'a>(before: &str, text: &'a str) -> Option<&'a str> {
    if before.ends_with(|c: char| c.is_ascii_alphanumeric()) {
        return None;
    }
    Some(&text[..text.bytes().take_while(u8::is_ascii_alphanumeric).count()]).filter(|word| !word.is_empty())
}

/// A word that is all cards, with `X` or `10` for ten, or the `-1` of an endless game.
pub fn card(before: &str, text: &str) -> Option<(Vec<f64>, usize)> {
    if text.starts_with("-1") && digits(&text[1..]) == 1 {
        return Some((vec![-1.0], 2));
    }
    let word = word(before, text)?;
    let cards = word.replace("10", "X");
    let ranks = cards.chars().map(|c| "A23456789XJQK".find(c).map(|rank| rank as f64));
    Some((ranks.collect::<Option<_>>()?, word.len()))
}

/// Cards of Dou Dizhu, or the word for two plays that cannot be compared.
pub fn play_card(before: &str, text: &str) -> Option<(Vec<f64>, usize)> {
    const WORDS: [(&str, f64); 7] = [
        ("joker", 20.0),
        ("JOKER", 21.0),
        ("ERROR", -1.0),
        ("Error", -1.0),
        ("error", -1.0),
        ("无法比较", -1.0),
        ("不能比较", -1.0),
    ];
    let named = WORDS.iter().find(|(word, _)| text.starts_with(word));
    let cards = || card(before, text).filter(|_| !text.starts_with('-'));
    named.map(|&(word, value)| (vec![value], word.len())).or_else(cards)
}

/// The longest of the `words` that `text` starts with, and its meaning. One in Latin letters must stand alone.
fn keyword<T: Copy>(before: &str, text: &str, words: &[(T, &'static str)]) -> Option<(T, usize)> {
    let is_letter = |c: char| c.is_ascii_alphabetic();
    let stands_here = |word: &str| {
        text.get(..word.len()).is_some_and(|start| start.eq_ignore_ascii_case(word))
            && !(word.starts_with(is_letter) && before.ends_with(is_letter))
            && !(word.ends_with(is_letter) && text[word.len()..].starts_with(is_letter))
    };
    if !text.starts_with(char::is_alphanumeric) {
        return None;
    }
    let all = words.iter().flat_map(|&(meaning, words)| words.split('|').map(move |word| (meaning, word)));
    let found = all.filter(|(_, word)| stands_here(word)).max_by_key(|(_, word)| word.len());
    found.map(|(meaning, word)| (meaning, word.len()))
}

/// The meaning of every keyword in `text`.
pub fn keywords<T: Copy>(text: &str, words: &[(T, &'static str)]) -> Vec<T> {
    let (mut found, mut at) = (Vec::new(), 0);
    while let Some(c) = text[at..].chars().next() {
        let word = keyword(&text[..at], &text[at..], words);
        found.extend(word.map(|(meaning, _)| meaning));
        at += word.map_or(c.len_utf8(), |(_, length)| length);
    }
    found
}
