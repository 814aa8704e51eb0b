//! A column for each player, as a spreadsheet holds two hands.

use super::read::{cell_card, read_cells};
use super::{Deal, Kitten, ReadError};
use crate::core::lab::{Span, rows, table};
use crate::core::typed::Place;

/// What tells the first player's name from the second's, as in `小哼` and `小哈`, or `q1` and `q2`.
const MARKS: [[char; 2]; 6] =
    [['哼', '哈'], ['甲', '乙'], ['先', '后'], ['一', '二'], ['a', 'b'], ['1', '2']];

/// Words that make a title of a line, which could otherwise be two names.
const TITLE_WORDS: [&str; 11] =
    ["input", "sample", "example", "test", "fishing", "输入", "样例", "测试", "数据", "题", "钓鱼"];

/// Whether the columns must stand under the players' names.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Heading {
    Required,
    Optional,
}

struct Table<'a> {
    body: &'a [Span<'a>],
    divider: char,
    /// The first player's and the second's.
    columns: [usize; 2],
    width: usize,
}

/// The deal, if the text is laid out in columns.
pub(super) fn read_columns(text: &str, heading: Heading) -> Result<Option<Deal>, ReadError> {
    let rows: Vec<_> = rows(text).filter(|&row| !table::is_rule(row)).collect();
    let cells = |row, divider| table::cells(text, row, divider).collect::<Vec<_>>();
    let titles =
        &rows[..rows.iter().take_while(|&&row| is_title(row)).count().min(rows.len().saturating_sub(1))];
    let named = titles.iter().enumerate().find_map(|(index, &names)| {
        let divider = table::divider(names);
        let names = cells(names, divider);
        let columns = players(&names, divider)?;
        Some(Table { body: &rows[index + 1..], divider, columns, width: names.len() })
    });
    let body = &rows[titles.len()..];
    let is_one_card = |row: &Span| row.items().map(|item| cell_card(item).is_some()).eq([true]);
    let owns =
        |kitten: &Kitten| titles.last().is_some_and(|title| table::name(*title) == kitten.textbook_name());
    let row_numbers = usize::from(are_numbered(titles.last().copied(), body));
    let Table { body, divider, columns, width } = match (named, Kitten::BOTH.into_iter().find(owns)) {
        (Some(table), _) => table,
        (None, Some(owner)) if titles.len() == 1 && body.iter().all(is_one_card) => {
            return Err(ReadError::EmptyHand(owner.other()));
        }
        _ if heading == Heading::Optional
            && body.first().is_some_and(|row| row.items().count() == 2 + row_numbers) =>
        {
            let divider = table::divider(body[0]);
            let filled = cells(body[0], divider).into_iter().position(table::is_filled);
            let first = filled.unwrap_or(0) + row_numbers;
            Table { body, divider, columns: [first, first + 1], width: first + 2 }
        }
        _ => return Ok(None),
    };
    let mut hands = [Vec::new(), Vec::new()];
    for (index, &row) in body.iter().enumerate() {
        let cells = cells(row, divider);
        let cards =
            columns.map(|column| Vec::from_iter(cells.get(column).into_iter().flat_map(|cell| cell.items())));
        if cards.iter().any(|cards| cards.len() > 1)
            || cells.iter().skip(width).any(|&cell| table::is_filled(cell))
        {
            return Ok(None);
        }
        if divider == ' ' && cells.len() < width {
            return Err(ReadError::ShortRow(Place::new(text, row.bytes())));
        }
        for (hand, card) in hands.iter_mut().zip(cards) {
            if !card.is_empty() && hand.len() < index {
                return Err(ReadError::ShortRow(Place::new(text, body[hand.len()].bytes())));
            }
            hand.extend(card);
        }
    }
    read_cells(text, hands).map(Some)
}

/// Whether a character in lower case is a letter that no card is written with.
fn is_no_card(c: char) -> bool {
    c.is_alphabetic() && !"ajqktx".contains(c)
}

fn is_title(row: Span) -> bool {
    row.items().any(|item| cell_card(item).is_none())
}

/// Whether the first of three columns numbers the rows, as its name or its numbers show.
fn are_numbered(heading: Option<Span>, body: &[Span]) -> bool {
    let is_named = heading.and_then(|row| row.items().next()).is_some_and(table::names_row_numbers);
    let is_row = |(row, number): (&Span, usize)| {
        row.items().next().is_some_and(|item| item.folded() == number.to_string())
    };
    body.first().is_some_and(|row| row.items().count() == 3) && (is_named || body.iter().zip(1..).all(is_row))
}

/// Whether the line above the cards may hold the names of two players, whoever they are.
pub(super) fn has_two_names(text: &str) -> bool {
    let headings = rows(text).filter(|&row| !table::is_rule(row)).take_while(|&row| is_title(row));
    headings.last().is_some_and(|heading| {
        let cells = table::cells(text, heading, table::divider(heading));
        let names = cells.filter(|&cell| table::is_filled(cell) && !table::names_row_numbers(cell));
        let words = table::name(heading);
        heading.is_heading()
            && words.chars().any(is_no_card)
            && heading.split_label().is_none()
            && names.count() == 2
            && !TITLE_WORDS.iter().any(|word| words.contains(word))
    })
}

/// The columns of the first and of the second player, if just two of the `names` are a pair.
fn players(names: &[Span], divider: char) -> Option<[usize; 2]> {
    const MAX_COLUMNS: usize = 16;
    let is_name =
        |&column: &usize| table::is_filled(names[column]) && !table::names_row_numbers(names[column]);
    let named: Vec<_> = (0..names.len()).filter(is_name).collect();
    // Words between spaces are more likely a title than further columns.
    if named.len() > if divider == ' ' { 2 } else { MAX_COLUMNS } {
        return None;
    }
    let pairs = named
        .iter()
        .flat_map(|&left| named.iter().filter(move |&&right| left < right).map(move |&right| [left, right]));
    let pairs: Vec<_> = pairs.filter_map(|pair| in_turn(pair, names)).collect();
    <[_; 1]>::try_from(pairs).ok().map(|[columns]| columns)
}

/// Both columns in the order of play, if their names differ in just one character.
fn in_turn([left, right]: [usize; 2], names: &[Span]) -> Option<[usize; 2]> {
    let [a, b] = [left, right].map(|column| Vec::from_iter(table::name(names[column]).chars()));
    let differences: Vec<_> = a.iter().zip(&b).map(|(&a, &b)| [a, b]).filter(|[a, b]| a != b).collect();
    let [[mark, other]] = differences[..] else { return None };
    let is_swapped = MARKS.contains(&[other, mark]);
    let is_marked = is_swapped || MARKS.contains(&[mark, other]);
    let is_word = a.len() > 1 && a.iter().copied().any(is_no_card);
    let are_names = a.len() == b.len() && a[0].is_alphabetic() && (is_marked || is_word);
    are_names.then_some(if is_swapped { [right, left] } else { [left, right] })
}
