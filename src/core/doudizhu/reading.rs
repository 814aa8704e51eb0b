//! Reads cards as people type them: `10 J Q K A`, `78910j`, `大王 小王`, `[♠3, ♥3]`.

use std::ops::Range;

use super::{Counts, Play, Rank};
use crate::core::doubt::Doubt;
use crate::core::typed::{self, Place};

/// The longest text that is read.
pub const MAX_TEXT_BYTES: usize = 4096;

const PASSES: [&str; 8] = ["N", "P", "PASS", "不出", "不要", "要不起", "过", "过牌"];
/// Names of more than one letter, tried before the letters of `3456789TJQKA2BR`.
const NAMES: [(&str, &[Rank]); 15] = [
    ("10", &[Rank::TEN]),
    ("SJ", &[Rank::SMALL_JOKER]),
    ("BJ", &[Rank::BIG_JOKER]),
    ("SMALL JOKER", &[Rank::SMALL_JOKER]),
    ("BLACK JOKER", &[Rank::SMALL_JOKER]),
    ("BIG JOKER", &[Rank::BIG_JOKER]),
    ("RED JOKER", &[Rank::BIG_JOKER]),
    ("小王", &[Rank::SMALL_JOKER]),
    ("大王", &[Rank::BIG_JOKER]),
    ("小鬼", &[Rank::SMALL_JOKER]),
    ("大鬼", &[Rank::BIG_JOKER]),
    ("大小王", &[Rank::SMALL_JOKER, Rank::BIG_JOKER]),
    ("双王", &[Rank::SMALL_JOKER, Rank::BIG_JOKER]),
    ("火箭", &[Rank::SMALL_JOKER, Rank::BIG_JOKER]),
    ("王炸", &[Rank::SMALL_JOKER, Rank::BIG_JOKER]),
];

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ReadError {
    pub place: Place,
    pub cause: Cause,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    NotACard,
    /// The word may stand for either of these: `joker` for either joker, `RJ` for the red one or for `R` and `J`.
    Doubt(Doubt<Counts>),
    /// More of this rank than a deck holds.
    TooMany(Rank),
    /// Over [`MAX_TEXT_BYTES`].
    TooLong,
}

/// The cards that `text` names, held against one deck. A word for passing, or nothing, is no cards.
pub fn read(text: &str) -> Result<Counts, ReadError> {
    read_part(text, 0..text.len())
}

/// [`read`] on part of a text, which may start with a label such as `Player 1:`.
pub fn read_part(text: &str, part: Range<usize>) -> Result<Counts, ReadError> {
    let fail = |bytes, cause| ReadError { place: Place::new(text, bytes), cause };
    if part.len() > MAX_TEXT_BYTES {
        return Err(fail(part, Cause::TooLong));
    }
    let (starts, chars): (Vec<_>, Vec<_>) = text[part.clone()]
        .char_indices()
        .map(|(at, c)| (part.start + at, typed::fold(c).to_ascii_uppercase()))
        .unzip();
    let bytes = |from: usize, to: usize| starts[from]..starts.get(to).copied().unwrap_or(part.end);
    let start = label_len(&chars);
    let mut at = start;
    let cards: String = chars[at..].iter().filter(|&&c| !is_filler(c)).collect();
    if PASSES.contains(&cards.as_str()) {
        return Ok(Counts::EMPTY);
    }
    // Two jokers are one of each, whatever they are called.
    if ["JOKERJOKER", "王王"].contains(&cards.as_str()) {
        return Ok(Counts::JOKERS);
    }
    let mut hand = Counts::EMPTY;
    while let Some(&next) = chars.get(at) {
        let rest = &chars[at..];
        let letter = Rank::from_letter(next);
        if let Some((len, doubt)) = doubtful_joker(rest, &cards) {
            return Err(fail(bytes(at, at + len), Cause::Doubt(doubt)));
        }
        let (len, ranks) = match NAMES.iter().find(|(name, _)| starts_with(rest, name)) {
            Some((name, ranks)) => (name.chars().count(), *ranks),
            None if letter.is_some() || is_filler(next) => (1, letter.as_slice()),
            None => {
                let word = rest.iter().take_while(|&&c| !is_filler(c)).count();
                return Err(fail(bytes(at, at + word), Cause::NotACard));
            }
        };
        for &rank in ranks {
            hand = hand.with(rank).map_err(|_| fail(bytes(at, at + len), Cause::TooMany(rank)))?;
        }
        at += len;
    }
    // A lone dash may stand for the cards between its ends, as in `3-7`, or lie between two plays.
    let dashes: Vec<_> = (start..chars.len()).filter(|&at| chars[at] == '-').collect();
    match dashes[..] {
        [dash] if Play::read(hand).is_none() => Err(fail(bytes(dash, dash + 1), Cause::NotACard)),
        [dash, ..] if hand.is_empty() => Err(fail(bytes(dash, chars.len()), Cause::NotACard)),
        _ => Ok(hand),
    }
}

/// The length and both meanings of the word at the start of `rest`, if it may name a joker in two ways.
/// `cards` is the whole play.
fn doubtful_joker(rest: &[char], cards: &str) -> Option<(usize, Doubt<Counts>)> {
    const ROCKET_OR_MORE: [&[Rank]; 2] = [
        &[Rank::SMALL_JOKER, Rank::BIG_JOKER],
        &[Rank::JACK, Rank::JACK, Rank::SMALL_JOKER, Rank::BIG_JOKER],
    ];
    let [small, big] = [Rank::SMALL_JOKER, Rank::BIG_JOKER];
    let runs_on = !cards.contains("SJ") && rest.get(2).is_some_and(|c| "JT19876543".contains(*c));
    let gap = rest.iter().skip(2).take_while(|&&c| is_filler(c)).count();
    let next = rest.get(2 + gap..).unwrap_or_default();
    let (len, meanings): (usize, [&[Rank]; 2]) = match rest {
        // Beside the red joker, `BJ` may be the black one, and cannot be the big one.
        ['B', 'J', ..] if starts_with(next, "RJ") => (gap + 4, ROCKET_OR_MORE),
        ['R', 'J', ..] if starts_with(next, "BJ") => (gap + 4, ROCKET_OR_MORE),
        ['B', 'J', ..] if cards.contains("RJ") => (2, [&[small], &[small, Rank::JACK]]),
        // Once spelled `BJ`, this word could not be told from the later one, so that is settled first.
        ['R', 'J', ..] if rest.windows(2).any(|pair| pair == ['B', 'J']) => return None,
        ['R', 'J', ..] => (2, [&[big], &[big, Rank::JACK]]),
        // In one letter a card and from high to low, `BJJ9` is the small joker, two jacks and a nine.
        ['B', 'J', ..] if runs_on => (2, [&[big], &[small, Rank::JACK]]),
        ['J', 'O', 'K', 'E', 'R', ..] => (5, [&[small], &[big]]),
        ['王', ..] if !starts_with(rest, "王炸") => (1, [&[small], &[big]]),
        _ => return None,
    };
    let counts =
        |ranks: &[Rank]| ranks.iter().fold(Counts::EMPTY, |all, &rank| all.with(rank).unwrap_or(all));
    Some((len, Doubt(meanings.map(counts))))
}

/// `text` with its doubtful word at `place` spelled as the cards that were `meant`.
pub fn respell(text: &str, place: &Place, meant: Counts) -> String {
    let (before, after) = (&text[..place.bytes.start], &text[place.bytes.end..]);
    [before.trim_end(), &write(meant), after.trim_start()].join(" ").trim().to_owned()
}

/// Cards as the console prints them, which [`read`] takes back: `3 3 10 J SJ`.
pub fn write(hand: Counts) -> String {
    hand.iter().map(Rank::symbol).collect::<Vec<_>>().join(" ")
}

/// A label ends in a colon and has a word in it, so that `3:4` loses no card.
fn label_len(chars: &[char]) -> usize {
    let is_word = |&c: &char| c.is_alphabetic() && Rank::from_letter(c).is_none();
    chars.iter().position(|&c| c == ':').filter(|&at| chars[..at].iter().any(is_word)).map_or(0, |at| at + 1)
}

fn starts_with(chars: &[char], name: &str) -> bool {
    name.chars().eq(chars.iter().copied().take(name.chars().count()))
}

/// Separators, and suits with the marks that make them emoji.
fn is_filler(c: char) -> bool {
    typed::is_separator(c) || matches!(c, '.' | '/' | '+' | '-' | '♠'..='♧' | '\u{FE0E}' | '\u{FE0F}')
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::core::doudizhu::cards;

    #[test]
    fn takes_what_people_type() {
        for (text, hand) in [
            ("10 J Q K A", "TJQKA"),
            ("78910j", "789TJ"),
            ("１０，ｊ、Ｑ", "TJQ"),
            ("['3', '3']", "33"),
            ("♠️3 ♥3", "33"),
            ("sjbj", "BR"),
            ("BJ", "R"),
            ("B J", "JB"),
            ("王炸", "BR"),
            ("joker JOKER", "BR"),
            ("333BJ", "333R"),
            ("B JJ993", "399JJB"),
            ("大王 小王", "BR"),
            ("3-4-5-6-7", "34567"),
            ("10—10", "TT"),
            ("R J", "JR"),
            ("red joker", "R"),
            ("Player 1: 3 4", "34"),
            ("上一手：不出", ""),
            (" n ", ""),
        ] {
            assert_eq!(read(text), Ok(cards(hand)), "{text}");
        }
        assert_eq!(read(&write(Counts::DECK)), Ok(Counts::DECK));
    }

    #[test]
    fn a_doubtful_joker_is_refused_until_it_is_respelled() {
        for (text, meanings) in [
            ("RJ", ["R", "JR"]),
            ("333ｒｊ", ["333R", "333JR"]),
            ("RJJJ", ["JJR", "JJJR"]),
            ("BJJ993", ["399JR", "399JJB"]),
            ("BJ RJ", ["BR", "JJBR"]),
            ("3333 rj, bj", ["3333BR", "3333JJBR"]),
            ("2 joker", ["2B", "2R"]),
            ("王", ["B", "R"]),
        ] {
            let Err(ReadError { place, cause: Cause::Doubt(Doubt(readings)) }) = read(text) else {
                panic!("{text} is not in doubt");
            };
            let respelled = readings.map(|meant| read(&respell(text, &place, meant)));
            assert_eq!(respelled, meanings.map(|hand| Ok(cards(hand))), "{text}");
        }
        let apart = read("RJ 3333 BJ").unwrap_err();
        assert_eq!((apart.place.column, apart.cause), (9, Cause::Doubt(Doubt([cards("B"), cards("JB")]))));
    }

    #[test]
    fn points_at_the_fault() {
        let fault = |text| read(text).map_err(|error| (error.place.column, error.place.excerpt, error.cause));
        assert_eq!(fault("3 Z"), Err((3, "Z".into(), Cause::NotACard)));
        assert_eq!(fault("3 11 4"), Err((3, "11".into(), Cause::NotACard)));
        assert_eq!(fault("3:4"), Err((2, ":4".into(), Cause::NotACard)));
        assert_eq!(fault("3-7"), Err((2, "-".into(), Cause::NotACard)));
        assert_eq!(fault("大王大王"), Err((3, "大王".into(), Cause::TooMany(Rank::BIG_JOKER))));
    }
}
