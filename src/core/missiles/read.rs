//! Heights as people type, paste and save them.

use serde::{Deserialize, Serialize};

use super::Heights;
use crate::core::lab::{Decimal, Fault, Misread, Span, rows};
use crate::core::typed::{Place, is_separator};

/// Whether the first number counts the others.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Count {
    First,
    None,
}

/// How a text was understood.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Layout {
    pub count: Count,
    /// The first number equals the count of the others, whichever way it was taken.
    pub could_be_count: bool,
    /// A line that was skipped as a heading although it holds digits.
    pub skipped: Option<Place>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Cause {
    Empty,
    NotANumber,
    /// The heights together span more than [`Heights::DIGITS`] digits.
    TooManyDigits,
    TooMany {
        limit: usize,
    },
    /// The first number was said to be a count, and is not.
    WrongCount {
        following: usize,
    },
    /// A lone first number is either a wrong count or a height.
    AmbiguousCount {
        following: usize,
    },
    /// `1,200` among numbers that commas do not separate is either one height or two.
    AmbiguousComma,
    /// A table has several columns, and its heading does not say which holds the heights.
    AmbiguousColumn,
}

/// Reads at most `limit` heights. Without a `count`, a first line with one number is a count if it
/// equals the count of the numbers after it.
pub fn read(text: &str, count: Option<Count>, limit: usize) -> Result<(Heights, Layout), Misread<Cause>> {
    read_rows(text, count, limit).map_err(|fault| fault.locate(text))
}

fn read_rows(text: &str, count: Option<Count>, limit: usize) -> Result<(Heights, Layout), Fault<'_, Cause>> {
    let headings = rows(text).take_while(|row| unlabelled(*row).is_heading());
    let body = rows(text).skip(headings.clone().count());
    let column = body.clone().next().map_or(Ok(None), |row| height_column(headings.clone(), row))?;
    let data = body.enumerate().map(move |(index, row)| match column {
        Some(column) => row.split(divides_cells).nth(column).unwrap_or(row.end()),
        None if index < 2 => unlabelled(row),
        None => row,
    });
    let Some(first) = data.clone().flat_map(Span::items).next() else {
        let word = headings.flat_map(Span::items).next();
        return Err(word.map_or(Fault(Span::whole(""), Cause::Empty), |word| Fault(word, Cause::NotANumber)));
    };

    let mut heights = Heights::default();
    let (mut first_is_alone, mut several_in_a_row) = (false, false);
    for row in data.clone() {
        let before = heights.values.len();
        for item in row.items() {
            if heights.values.len() > limit {
                return Err(Fault(item, Cause::TooMany { limit }));
            }
            let numeral = item.folded();
            let height = Decimal::parse(&numeral).ok_or(Fault(item, Cause::NotANumber))?;
            heights.push(height).ok_or(Fault(item, Cause::TooManyDigits))?;
        }
        first_is_alone |= heights.values.len() == 1;
        several_in_a_row |= heights.values.len() > before + 1;
    }

    let following = heights.values.len() - 1;
    let could_be_count = (following as i64).checked_mul(heights.one()) == Some(heights.values[0]);
    if let Some(field) = grouped_digits(data.skip(usize::from(first_is_alone && could_be_count))) {
        return Err(Fault(field, Cause::AmbiguousComma));
    }
    let count = match count {
        Some(Count::First) if !could_be_count => return Err(Fault(first, Cause::WrongCount { following })),
        Some(count) => count,
        None if first_is_alone && could_be_count => Count::First,
        None if first_is_alone && several_in_a_row => {
            return Err(Fault(first, Cause::AmbiguousCount { following }));
        }
        None => Count::None,
    };
    if count == Count::First {
        heights.values.remove(0);
    }
    if heights.values.len() > limit {
        return Err(Fault(Span::whole(text.trim_end()).end(), Cause::TooMany { limit }));
    }
    let skipped = headings.clone().find(|row| row.chars().any(|c| c.is_ascii_digit()));
    Ok((heights, Layout { count, could_be_count, skipped: skipped.map(|row| Place::new(text, row.bytes())) }))
}

/// A row without a leading `n =` or `heights:`.
fn unlabelled(row: Span) -> Span {
    row.split_label().map_or(row, |(_, rest)| rest)
}

fn divides_cells(c: char) -> bool {
    matches!(c, ',' | ';' | '\t' | '|')
}

/// The column to read, if the text is a table: a heading names as many cells as its first row has.
fn height_column<'a>(
    headings: impl Iterator<Item = Span<'a>>,
    first_row: Span,
) -> Result<Option<usize>, Fault<'a, Cause>> {
    let width = |row: Span| {
        let filled = row.split(divides_cells).enumerate().filter(|(_, cell)| cell.items().next().is_some());
        filled.last().map_or(0, |(column, _)| column + 1)
    };
    let columns = width(first_row);
    let Some(heading) = headings.into_iter().find(|&row| columns > 1 && width(row) == columns) else {
        return Ok(None);
    };
    let mut named = heading.split(divides_cells).enumerate().filter(|(_, cell)| {
        let name = cell.folded().to_ascii_lowercase();
        name.contains("height") || name.contains('高')
    });
    match (named.next(), named.next()) {
        (Some((column, _)), None) => Ok(Some(column)),
        _ => Err(Fault(heading, Cause::AmbiguousColumn)),
    }
}

/// The first field like `1,200`, if it stands among others and no comma plainly separates two heights.
fn grouped_digits<'a>(data: impl Iterator<Item = Span<'a>>) -> Option<Span<'a>> {
    let fields = data.flat_map(|row| row.split(|c| c != ',' && is_separator(c)));
    let (mut suspect, mut count) = (None, 0);
    for field in fields.filter(|field| !field.is_empty()) {
        count += 1;
        if field.chars().any(|c| c == ',') {
            let mut groups =
                field.split(|c| c == ',').map(|group| group.chars().take_while(|&c| c != '.').count());
            if !(matches!(groups.next(), Some(1 | 2)) && groups.all(|digits| digits == 3)) {
                return None;
            }
            suspect = suspect.or(Some(field));
        }
    }
    suspect.filter(|_| count > 1)
}
