//! Heights in one column of a table, as spreadsheets and Markdown save them.

use super::Cause;
use crate::core::lab::table::{self, is_filled, is_rule};
use crate::core::lab::{Decimal, Fault, Span};

/// How far down a table's heading may stand, and how many rows under it show that it is one.
const ROWS_AHEAD: usize = 16;
const TOTALS: [&str; 16] = [
    "合计",
    "总计",
    "小计",
    "总和",
    "共计",
    "汇总",
    "平均",
    "最大",
    "最小",
    "total",
    "subtotal",
    "grand total",
    "sum",
    "average",
    "mean",
    "avg",
];

#[derive(Clone, Copy)]
pub struct Table<'a> {
    text: &'a str,
    /// The rows down to the columns' names.
    pub heading_rows: usize,
    divider: char,
    width: usize,
    column: usize,
}

impl<'a> Table<'a> {
    /// The table whose columns are named in one of the first `wordy_rows` rows, if there is one.
    pub fn find(
        text: &'a str,
        rows: impl Iterator<Item = Span<'a>> + Clone,
        wordy_rows: usize,
    ) -> Result<Option<Self>, Fault<'a, Cause>> {
        let top: Vec<_> = rows.take(if wordy_rows == 0 { 0 } else { 2 * ROWS_AHEAD }).collect();
        let mut unnamed = None;
        for (index, &heading) in top.iter().enumerate().take(wordy_rows.min(ROWS_AHEAD)).rev() {
            let divider = table::divider(heading);
            let table = Self { text, heading_rows: index + 1, divider, width: 0, column: 0 };
            let width = table.width_of(heading);
            if width == 1 && index + 1 == wordy_rows && table.cells(heading).any(table::names_row_numbers) {
                return Err(Fault(heading, Cause::Empty));
            }
            let has_number = |row: Span| row.items().any(|item| Decimal::parse(&item.folded()).is_some());
            if width < 2 || is_rule(heading) || table.cells(heading).any(is_number) {
                continue;
            }
            let body = top[index + 1..].iter().copied().filter(|&row| has_number(row));
            let widths: Vec<_> = body.clone().map(|row| table.width_of(row)).collect();
            let mut named = table.cells(heading).enumerate().filter(|&(_, cell)| table.names_heights(cell));
            let is_numbered = table.cells(heading).any(table::names_row_numbers);
            // Rows of one filled cell make a title of the heading, unless something else shows a table.
            let is_divided = divider == '\t' || body.clone().any(|row| table.cells(row).nth(1).is_some());
            let fit_one_cell = widths.contains(&1)
                && widths.iter().all(|&own| own <= width)
                && (is_numbered || divider != ' ' && is_divided);
            let fits = match divider {
                ' ' => (is_numbered || widths.len() > 1) && widths.iter().all(|&own| own == width),
                _ => widths.iter().any(|own| (2..=width).contains(own)),
            };
            // Without the heights' name, it takes more to show that a line is a heading and no title.
            let starts_with_row_numbers = table.cells(heading).next().is_some_and(table::names_row_numbers);
            let all_divided = divider == '\t' || body.clone().all(|row| table.cells(row).nth(1).is_some());
            let is_table = divider != ' ' && (widths.first() == Some(&width) || fit_one_cell && all_divided)
                || starts_with_row_numbers && (fits || fit_one_cell);
            match (named.next(), named.next()) {
                (Some((column, _)), None) if fits || fit_one_cell => {
                    return Ok(Some(Self { width, column, ..table }));
                }
                _ if is_table => unnamed = unnamed.or(Some(heading)),
                _ => {}
            }
        }
        unnamed.map_or(Ok(None), |heading| Err(Fault(heading, Cause::AmbiguousColumn)))
    }

    /// A row's height. Rules and totals have none.
    pub fn height(self, row: Span<'a>) -> Option<Span<'a>> {
        (!is_rule(row) && !self.is_total(row)).then(|| self.cells(row).nth(self.column).unwrap_or(row.end()))
    }

    /// Checks that every other row holds just one height, and returns the first row of totals.
    pub fn first_total(
        self,
        body: impl Iterator<Item = Span<'a>>,
    ) -> Result<Option<Span<'a>>, Fault<'a, Cause>> {
        let mut total = None;
        for (index, row) in body.filter(|&row| !is_rule(row)).enumerate() {
            let Some(cell) = self.height(row) else {
                total = total.or(Some(row));
                continue;
            };
            let is_bare = self.cells(row).filter(|&cell| is_filled(cell)).nth(1).is_none();
            match cell.items().take(2).count() {
                0 => return Err(Fault(row, Cause::EmptyCell)),
                2 if !is_number(cell) => return Err(Fault(cell, Cause::NotANumber)),
                2 => return Err(Fault(cell, Cause::AmbiguousComma)),
                _ if self.width_of(row) > self.width && self.divider == ',' => {
                    return Err(Fault(row, Cause::AmbiguousComma));
                }
                // A spreadsheet's sum stands alone in its row. Nothing tells it from a missile without a name.
                _ if is_bare && index > 0 && self.column > 0 => return Err(Fault(row, Cause::EmptyCell)),
                _ => {}
            }
        }
        Ok(total)
    }

    fn is_total(self, row: Span<'a>) -> bool {
        let name =
            self.cells(row).find(|&cell| is_filled(cell)).map(|cell| cell.trim(|c| !c.is_alphanumeric()));
        let name = name.map(|name| name.folded().to_ascii_lowercase()).unwrap_or_default();
        TOTALS.iter().any(|total| name == *total || !total.is_ascii() && name.starts_with(total))
    }

    /// Where only spaces divide, a title is easily taken for a heading, so the name must be exact.
    fn names_heights(self, cell: Span) -> bool {
        let name = cell.folded().to_ascii_lowercase();
        match self.divider {
            ' ' => name == "height" || name.starts_with("高度") || name.starts_with("height("),
            _ => name.contains("height") || name.contains('高'),
        }
    }

    fn cells(self, row: Span<'a>) -> impl Iterator<Item = Span<'a>> {
        table::cells(self.text, row, self.divider)
    }

    /// The number of cells up to the last that holds something.
    fn width_of(self, row: Span<'a>) -> usize {
        self.cells(row)
            .enumerate()
            .filter(|&(_, cell)| is_filled(cell))
            .last()
            .map_or(0, |(column, _)| column + 1)
    }
}

fn is_number(cell: Span) -> bool {
    is_filled(cell) && cell.items().all(|item| Decimal::parse(&item.folded()).is_some())
}
