//! A column for each player, as a spreadsheet holds two hands.

use super::read::{is_card, read_cells};
use super::{Deal, ReadError};
use crate::core::lab::{Span, rows, table};
use crate::core::typed::Place;

/// What tells the first player's name from the second's, as in `小哼` and `小哈`, or `q1` and `q2`.
const MARKS: [[char; 2]; 6] =
    [['哼', '哈'], ['甲', '乙'], ['先', '后'], ['一', '二'], ['a', 'b'], ['1', '2']];

/// Whether the columns must stand under the players' names.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Heading {
    Required,
    Optional,
}

/// The deal, if the text is laid out in columns.
pub(super) fn read_columns(text: &str, heading: Heading) -> Result<Option<Deal>, ReadError> {
    let rows: Vec<_> = rows(text).filter(|&row| !table::is_rule(row)).collect();
    let is_data = |row: &Span| row.items().all(|item| is_card(item) || item.folded().parse::<u32>().is_ok());
    let Some(start) = rows.iter().position(is_data) else { return Ok(None) };
    let (titles, body) = rows.split_at(start);
    let cells = |row, divider| table::cells(text, row, divider).collect::<Vec<_>>();
    let named = titles.last().and_then(|&names| {
        let divider = table::divider(names);
        let names = cells(names, divider);
        Some((divider, players(&names)?, names.len()))
    });
    let (divider, columns, width) = match named {
        Some(named) => named,
        None if heading == Heading::Optional && body[0].items().count() == 2 => {
            let divider = table::divider(body[0]);
            let first = cells(body[0], divider).into_iter().position(table::is_filled).unwrap_or(0);
            (divider, [first, first + 1], first + 2)
        }
        None => return Ok(None),
    };
    let mut hands = [Vec::new(), Vec::new()];
    for &row in body {
        let cells = cells(row, divider);
        let is_crowded = cells.iter().any(|cell| cell.items().nth(1).is_some());
        if is_crowded || cells.iter().skip(width).any(|&cell| table::is_filled(cell)) {
            return Ok(None);
        }
        if divider == ' ' && cells.len() < width {
            return Err(ReadError::ShortRow(Place::new(text, row.bytes())));
        }
        for (hand, column) in hands.iter_mut().zip(columns) {
            hand.extend(cells.get(column).into_iter().flat_map(|cell| cell.items()));
        }
    }
    read_cells(text, hands).map(Some)
}

/// The columns of the first and of the second player, if just two names differ in just one character.
fn players(names: &[Span]) -> Option<[usize; 2]> {
    let is_name =
        |&column: &usize| table::is_filled(names[column]) && !table::names_row_numbers(names[column]);
    let [left, right] = <[_; 2]>::try_from(Vec::from_iter((0..names.len()).filter(is_name))).ok()?;
    let [a, b] = [left, right].map(|column| Vec::from_iter(table::name(names[column]).chars()));
    let differences: Vec<_> = a.iter().zip(&b).map(|(&a, &b)| [a, b]).filter(|[a, b]| a != b).collect();
    let [[mark, other]] = differences[..] else { return None };
    let is_swapped = MARKS.contains(&[other, mark]);
    let is_marked = is_swapped || MARKS.contains(&[mark, other]);
    let are_names = a.len() == b.len() && a[0].is_alphabetic() && (is_marked || a.len() > 1);
    are_names.then_some(if is_swapped { [right, left] } else { [left, right] })
}
