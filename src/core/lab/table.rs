//! The cells of a table, as spreadsheets and Markdown save it.

use std::cell::Cell;

use super::Span;

const ROW_NUMBERS: [&str; 9] = ["序号", "编号", "轮次", "回合", "id", "no", "no.", "index", "#"];

/// What divides the cells of `row`: a space, if nothing else does.
pub fn divider(row: Span) -> char {
    ['\t', '|', ';', ','].into_iter().find(|&divider| row.chars().any(|c| c == divider)).unwrap_or(' ')
}

/// The pieces between the dividers that are not in quotes. `row` is one of the [`rows`](super::rows) of `text`.
pub fn cells<'a>(text: &'a str, row: Span<'a>, divider: char) -> impl Iterator<Item = Span<'a>> {
    let mut rest = Some(if divider == '\t' { row.with_leading_tabs(text) } else { row });
    let cells = std::iter::from_fn(move || {
        let quoted = Cell::new(false);
        let (cell, after) = rest?.split_while(|c| {
            quoted.set(quoted.get() ^ (c == '"'));
            quoted.get() || c != divider
        });
        rest = after.split_first().map(|(_, after)| after);
        Some(cell)
    });
    cells.filter(move |cell| divider != ' ' || !cell.is_empty())
}

pub fn is_filled(cell: Span) -> bool {
    cell.items().next().is_some()
}

/// A heading's cell in lower case, without its blanks and quotes.
pub fn name(cell: Span) -> String {
    cell.trim(|c| c.is_whitespace() || c == '"').folded().to_ascii_lowercase()
}

/// Whether a heading's cell says that its column only numbers the rows.
pub fn names_row_numbers(cell: Span) -> bool {
    ROW_NUMBERS.contains(&name(cell).as_str())
}

/// A line such as `|---|:-:|`.
pub fn is_rule(row: Span) -> bool {
    row.chars().all(|c| matches!(c, '-' | '=' | '|' | ':' | '+' | ' '))
}
