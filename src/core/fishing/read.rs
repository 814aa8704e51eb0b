//! Hands as people type and paste them.

use std::ops::Range;

use super::{Card, Deal, Format, Kitten, MAX_HAND, Reading, Stated};
use crate::core::doubt::Doubt;
use crate::core::lab::{Decimal, Span};
use crate::core::typed::{Place, filled_lines, fold, is_separator};

/// The longest text that is read at all.
pub const MAX_TEXT_BYTES: usize = 64 * 1024;

/// Why a text is not a deal.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ReadError {
    TooLong,
    UnknownCard(Place),
    /// Digits such as `241`, which may be several cards and cannot be told from `2 4 1` or `24 1`.
    RunTogether(Place),
    EmptyHand(Kitten),
    /// The place is that of the first card past [`MAX_HAND`].
    TooManyCards(Kitten, Place),
    /// The cards are not laid out as two hands, and this many cannot be halved.
    OddCount(usize),
    /// A short line stands where counts would, but the hands have these sizes.
    WrongCounts(Place, [usize; 2]),
    /// The textbook's program reads six cards a hand, and these are the sizes.
    NotSixEach([usize; 2]),
    /// What cannot be read at this place could be read in that format.
    OtherFormat(Format, Place),
    /// A format of two strings was given this many.
    NotTwoStrings(usize),
    /// A row of a table lacks a card, and either its column goes on or nothing says whose it is.
    ShortRow(Place),
    /// The text does not have the layout that it was said to have.
    NotLaidOut,
    Doubt(Doubt<Reading>),
}

/// Reads a hand from each of two texts. A fault comes with the kitten in whose text it lies.
///
/// Several lines in the first text and nothing in the second are both hands.
pub fn read_hands(texts: [&str; 2]) -> Result<Deal, (Kitten, ReadError)> {
    if texts[1].trim().is_empty() && filled_lines(texts[0]).nth(1).is_some() {
        return read_deal(texts[0]).map_err(|error| (Kitten::First, error));
    }
    let [first, second] = Kitten::BOTH.map(|kitten| {
        let text = texts[kitten];
        rows(text).and_then(|rows| hand(text, kitten, &all_cards(&rows))).map_err(|error| (kitten, error))
    });
    Ok(join(first?, second?))
}

/// Reads two lines or two bracketed lists as a hand each, and splits any other list of cards in half.
///
/// A title line is skipped, and so are counts on lines of their own. A label such as `小哼：` starts a hand, which may then run over several lines.
///
/// ```
/// use paizhuo::core::fishing::read_deal;
///
/// assert_eq!(read_deal("小哼：１０，j，Q\n小哈：k a").unwrap().written(), ["10 J Q", "K A"]);
/// ```
pub fn read_deal(text: &str) -> Result<Deal, ReadError> {
    Stated::default().read(text)
}

/// Reads two strings with one character a card, where `X` is ten.
pub(super) fn read_strings(text: &str) -> Result<Deal, ReadError> {
    let lines = filled_lines(text).map(|(start, line)| start + label(line).len()..start + line.len());
    let mut lines: Vec<_> = lines.filter(|line| words(text, line.clone()).next().is_some()).collect();
    let is_wordy = |line: &Range<usize>| {
        let strangers = text[line.clone()].chars().filter(|&c| c.is_alphabetic() && string_card(c).is_none());
        strangers.count() > 1
    };
    lines
        .drain(..lines.iter().take(lines.len().saturating_sub(2)).take_while(|&line| is_wordy(line)).count());
    if let [line] = &lines[..] {
        lines = words(text, line.clone()).collect();
    }
    let [first, second] = <[_; 2]>::try_from(lines).map_err(|lines| ReadError::NotTwoStrings(lines.len()))?;
    let read = |kitten, line| {
        let symbols = words(text, line).flat_map(|word| {
            text[word.clone()]
                .char_indices()
                .map(move |(at, c)| (word.start + at..word.start + at + c.len_utf8(), c))
        });
        let cards = symbols.map(|(bytes, c)| match string_card(c) {
            Some(card) => Ok(TypedCard { card, bytes }),
            None => Err(ReadError::UnknownCard(Place::new(text, bytes))),
        });
        hand(text, kitten, &cards.collect::<Result<Vec<_>, _>>()?)
    };
    Ok(join(read(Kitten::First, first)?, read(Kitten::Second, second)?))
}

fn string_card(symbol: char) -> Option<Card> {
    match fold(symbol).to_ascii_uppercase() {
        'X' => Card::from_label("10"),
        '1' => None,
        symbol => Card::from_label(&symbol.to_string()),
    }
}

/// [`read_deal`] on a text that holds nothing but the hands.
pub(super) fn read_cards(text: &str) -> Result<Deal, ReadError> {
    let rows = rows(text)?;
    let cards = all_cards(&rows);
    let lists = lists(text, &cards);
    let (first, second) = match (&rows[..], &lists[..]) {
        ([a, b], _) if a.owner == Some(Kitten::Second) && b.owner == Some(Kitten::First) => {
            (&b.cards[..], &a.cards[..])
        }
        ([a, b], _) => (&a.cards[..], &b.cards[..]),
        ([Row { owner: Some(owner), .. }], _) => return Err(ReadError::EmptyHand(owner.other())),
        (_, &[a, b]) => (a, b),
        _ if cards.len().is_multiple_of(2) => cards.split_at(cards.len() / 2),
        _ => return Err(ReadError::OddCount(cards.len())),
    };
    deal(text, first, second)
}

/// All the cards, of which the first hand has `cut`.
pub(super) fn read_cut(text: &str, cut: usize) -> Result<Deal, ReadError> {
    let cards = all_cards(&rows(text)?);
    let (first, second) = cards.split_at_checked(cut).ok_or(ReadError::NotLaidOut)?;
    deal(text, first, second)
}

/// The first two lines of several cards, if there are two.
pub(super) fn read_first_deal(text: &str) -> Result<Option<Deal>, ReadError> {
    let lines = lines(text)?;
    let mut hands = lines.iter().filter(|cards| cards.len() > 1);
    hands.next().zip(hands.next()).map(|(first, second)| deal(text, first, second)).transpose()
}

/// How many lines of cards there are, which could be a hand each.
pub(super) fn count_lines(text: &str) -> Result<usize, ReadError> {
    Ok(lines(text)?.len())
}

/// The cards of each bracketed list, if there are several, or else of each row.
fn lines(text: &str) -> Result<Vec<Vec<TypedCard>>, ReadError> {
    let rows = rows(text)?;
    let lists: Vec<_> = lists(text, &all_cards(&rows)).into_iter().map(<[_]>::to_vec).collect();
    Ok(if lists.len() > 1 { lists } else { rows.into_iter().map(|row| row.cards).collect() })
}

fn lists<'a>(text: &str, cards: &'a [TypedCard]) -> Vec<&'a [TypedCard]> {
    cards.chunk_by(|a, b| !text[a.bytes.end..b.bytes.start].contains(closes)).collect()
}

/// Each hand from its cells of a table.
pub(super) fn read_cells(text: &str, hands: [Vec<Span>; 2]) -> Result<Deal, ReadError> {
    let card = |cell: Span| match cell_card(cell) {
        Some(card) => Ok(TypedCard { card, bytes: cell.bytes() }),
        None => Err(ReadError::UnknownCard(Place::new(text, cell.bytes()))),
    };
    let [first, second] = hands.map(|cells| cells.into_iter().map(card).collect::<Result<Vec<_>, _>>());
    deal(text, &first?, &second?)
}

/// A spreadsheet may write the card 2 as `2.0`.
pub(super) fn cell_card(cell: Span) -> Option<Card> {
    let label = cell.folded().to_ascii_uppercase();
    let number = Decimal::parse(&label).and_then(|number| number.scaled(0));
    Card::from_label(&number.map_or(label, |number| number.to_string()))
}

fn deal(text: &str, first: &[TypedCard], second: &[TypedCard]) -> Result<Deal, ReadError> {
    Ok(join(hand(text, Kitten::First, first)?, hand(text, Kitten::Second, second)?))
}

#[derive(Clone)]
struct TypedCard {
    card: Card,
    bytes: Range<usize>,
}

/// A line that stands for cards, though it may hold none, as `[]` and `小哈：` do.
struct Row {
    labelled: bool,
    /// The kitten that its label names.
    owner: Option<Kitten>,
    cards: Vec<TypedCard>,
}

fn join(first: Vec<Card>, second: Vec<Card>) -> Deal {
    let cut = first.len();
    Deal::new([first, second].concat(), cut)
}

fn hand(text: &str, kitten: Kitten, cards: &[TypedCard]) -> Result<Vec<Card>, ReadError> {
    match cards.get(MAX_HAND) {
        Some(extra) => Err(ReadError::TooManyCards(kitten, Place::new(text, extra.bytes.clone()))),
        None if cards.is_empty() => Err(ReadError::EmptyHand(kitten)),
        None => Ok(cards.iter().map(|typed| typed.card).collect()),
    }
}

fn all_cards(rows: &[Row]) -> Vec<TypedCard> {
    rows.iter().flat_map(|row| row.cards.iter().cloned()).collect()
}

fn closes(c: char) -> bool {
    matches!(fold(c), ']' | ')' | '}')
}

fn rows(text: &str) -> Result<Vec<Row>, ReadError> {
    if text.len() > MAX_TEXT_BYTES {
        return Err(ReadError::TooLong);
    }
    // Blank lines are nothing, but an empty list is an empty hand: keep its line by filling it.
    let marked = text.replace("[]", "::").replace("{}", "::");
    let lines: Vec<_> = filled_lines(&marked).map(|(start, line)| start..start + line.len()).collect();
    // A title needs two lines under it, so that a mistyped hand is never taken for one.
    let titles = lines.iter().take(lines.len().saturating_sub(2)).take_while(|&line| is_title(text, line));
    let (titles, lines) = lines.split_at(titles.count());
    let mut rows = lines.iter().map(|line| row(text, line)).collect::<Result<Vec<_>, _>>()?;
    let labels = |rows: &[Row]| rows.iter().filter(|row| row.labelled).count();
    // What looked like a title is the first hand's label, if only the second hand has one.
    if labels(&rows) == 1 && !rows[0].labelled {
        rows.splice(..0, titles.last().and_then(|line| row(text, line).ok()));
    }
    if labels(&rows) == 2 && rows[0].labelled {
        let hands = rows.chunk_by(|_, next| !next.labelled);
        rows = hands.map(|rows| Row { cards: all_cards(rows), ..rows[0] }).collect();
    }
    Ok(rows)
}

/// Whether a line has a real word in it, and nothing that reads as a card.
fn is_title(text: &str, line: &Range<usize>) -> bool {
    let has_word = words(text, line.clone())
        .any(|word| text[word].chars().filter(|c| c.is_alphabetic()).nth(1).is_some());
    has_word && words(text, line.clone()).all(|word| word_cards(text, word).is_err())
}

fn row(text: &str, line: &Range<usize>) -> Result<Row, ReadError> {
    let label = label(&text[line.clone()]);
    let owner = Kitten::BOTH.into_iter().find(|kitten| label.contains(kitten.textbook_name()));
    let mut cards = Vec::new();
    for word in words(text, line.start + label.len()..line.end) {
        cards.extend(word_cards(text, word.clone()).map_err(|fault| fault(Place::new(text, word)))?);
    }
    Ok(Row { labelled: !label.is_empty(), owner, cards })
}

/// The start of a line up to its only colon or equals sign, if that begins with a letter; or else a
/// kitten's name as its first word.
fn label(line: &str) -> &str {
    let named = line.chars().find(|&c| !is_separator(fold(c))).is_some_and(char::is_alphabetic);
    let mut ends = line.match_indices(|c| matches!(fold(c), ':' | '='));
    match (ends.next(), ends.next()) {
        (Some((at, end)), None) if named => &line[..at + end.len()],
        _ => words(line, 0..line.len())
            .next()
            .filter(|word| Kitten::BOTH.map(Kitten::textbook_name).contains(&&line[word.clone()]))
            .map_or("", |word| &line[..word.end]),
    }
}

/// The stretches of `text[span]` between separators, without a full stop at their end.
fn words(text: &str, span: Range<usize>) -> impl Iterator<Item = Range<usize>> {
    let splits = |c| is_separator(fold(c));
    let mut next = span.start;
    text[span].split_inclusive(splits).filter_map(move |piece| {
        let start = next;
        next += piece.len();
        let word = piece.trim_end_matches(|c| splits(c) || fold(c) == '.');
        (!word.is_empty()).then_some(start..start + word.len())
    })
}

/// The cards of one word, in which letters need no separators: `10JQK`.
fn word_cards(text: &str, word: Range<usize>) -> Result<Vec<TypedCard>, fn(Place) -> ReadError> {
    let chars: Vec<_> = text[word.clone()].char_indices().collect();
    let is_digit = |&(_, c): &(usize, char)| fold(c).is_ascii_digit();
    let read = |token: &[(usize, char)]| {
        let label: String = token.iter().map(|&(_, c)| fold(c).to_ascii_uppercase()).collect();
        let start = word.start + token[0].0;
        let bytes = start..start + token.iter().map(|(_, c)| c.len_utf8()).sum::<usize>();
        let fault: fn(_) -> _ = if token.len() > 2 { ReadError::RunTogether } else { ReadError::UnknownCard };
        Card::from_label(&label).map(|card| TypedCard { card, bytes }).ok_or(fault)
    };
    chars.chunk_by(|a, b| is_digit(a) && is_digit(b)).map(read).collect()
}
