//! Heights as people type, paste and save them.

mod cases;
mod commas;
mod skim;
mod table;

use std::borrow::Cow;

use serde::{Deserialize, Serialize};

pub(super) use self::cases::{read_counted_cases, read_ended_cases};
pub use self::skim::Skim;
use self::table::Table;
use super::lookalike::{Lookalike, Watch};
use super::{Answers, Format, Heights, Method};
use crate::core::doubt::Doubt;
use crate::core::lab::{Decimal, Fault, Misread, Span, rows};
use crate::core::typed::{Place, without_answer};

/// Whether the first number counts the others.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Count {
    First,
    None,
}

/// One way to read a doubtful text.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Reading {
    Count(Count),
    Format(Format),
}

/// What the user has said about a text.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Stated {
    pub format: Option<Format>,
    /// Settles what the format leaves open.
    pub count: Option<Count>,
}

impl Stated {
    pub fn with(self, reading: Reading) -> Self {
        match reading {
            Reading::Count(count) => Self { count: Some(count), ..self },
            Reading::Format(format) => Self { format: Some(format), count: None },
        }
    }
}

/// How a text was understood.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Layout {
    pub count: Count,
    /// The first number equals the count of the others, whichever way it was taken.
    pub could_be_count: bool,
    /// A line that was skipped although it holds digits: a heading, or a table's total.
    pub skipped: Option<Place>,
    /// The first number, if it was taken for a height and nothing said that it is no count.
    unsettled: Option<Place>,
}

impl Layout {
    /// Refuses an unsettled first number, unless `result` is the same whichever it is.
    pub fn settle<T: PartialEq>(&self, result: impl Fn(Count) -> T) -> Result<(), Misread<Cause>> {
        let Some(place) = &self.unsettled else { return Ok(()) };
        let counts = [Count::First, Count::None];
        Doubt(counts.map(Reading::Count))
            .unless_alike(counts.map(result))
            .map_err(|doubt| Misread { place: place.clone(), cause: Cause::Doubt(doubt) })
    }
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
    /// `1,200` or `389,5`, among numbers that commas do not separate, is either one height or two.
    AmbiguousComma,
    /// A table has several columns, and its heading does not say which holds the heights.
    AmbiguousColumn,
    /// A row of a table has no height.
    EmptyCell,
    /// Some of the numbers seem to number the others.
    Numbered,
    /// The text is laid out as this format's cases.
    OtherFormat(Format),
    /// A case starts with something other than its count.
    NotACount,
    /// The case that starts here has no `-1` after it.
    Unended,
    /// The text goes on after the `-1` that ends the input.
    Extra,
    Doubt(Doubt<Reading>),
}

/// Reads one list of at most `limit` heights. Unless it is `stated` otherwise, a first line with one number
/// is a count if it equals the count of the numbers after it.
pub fn read(text: &str, stated: Stated, limit: usize) -> Result<(Heights, Layout), Misread<Cause>> {
    let (heights, layout) = read_rows(without_answer(text), stated, limit, List::default())
        .map_err(|fault| fault.locate(text))?;
    layout.settle(|count| answers(&heights, count))?;
    Ok((heights, layout))
}

/// The answers for all the `numbers` of a text.
fn answers(numbers: &Heights, count: Count) -> Answers {
    Method::BinarySearch.solve(&numbers.values[usize::from(count == Count::First)..])
}

/// `start` holds the numbers that came before the text, if any did.
fn read_rows(
    text: &str,
    stated: Stated,
    limit: usize,
    start: List,
) -> Result<(Heights, Layout), Fault<'_, Cause>> {
    let heading_rows = rows(text).take_while(|row| unlabelled(*row).is_heading()).count();
    let table = Table::find(text, rows(text), heading_rows)?;
    let heading_rows = table.map_or(heading_rows, |table| table.heading_rows);
    let (headings, body) = (rows(text).take(heading_rows), rows(text).skip(heading_rows));
    let total = table.map_or(Ok(None), |table| table.first_total(body.clone()))?;
    let numbered = table.is_none() && is_numbered(body.clone())?;
    // Only a count, as in `n = 8`, can stand above a labelled row of heights.
    let has_count_label = body.clone().next().is_some_and(is_labelled_count);
    let labels =
        if body.clone().next().is_some_and(|row| unlabelled(row).items().nth(1).is_none()) { 2 } else { 1 };
    let data = body.enumerate().filter_map(move |(index, row)| match table {
        Some(table) => table.height(row),
        None if numbered => after_numbering(row),
        None => Some(if index < labels { unlabelled(row) } else { row }),
    });
    let Some(first) = data.clone().flat_map(Span::items).next() else {
        let word = headings.flat_map(Span::items).next();
        return Err(word.map_or(Fault(Span::whole(""), Cause::Empty), |word| Fault(word, Cause::NotANumber)));
    };
    let List { mut heights, numbers, first_is_alone, several_in_a_row, watch, .. } =
        start.read(data.clone(), limit)?;

    let is_bare = table.is_none() && !numbered;
    let following = numbers - 1;
    let could_be_count = is_bare && (following as i64).checked_mul(heights.one()) == Some(heights.values[0]);
    let names_heights =
        |row: Span| ["高度", "height"].iter().any(|name| row.folded().to_ascii_lowercase().contains(name));
    // In a column under `高度`, the first number is as likely a height as the others.
    let is_headed = !several_in_a_row && headings.clone().last().is_some_and(names_heights);
    let is_lone = is_bare && first_is_alone && (!is_headed || watch.first_stands_apart());
    let is_counted = is_lone && could_be_count;
    let count = stated.format.and_then(Format::count).or(stated.count);
    let count = count.or((has_count_label && is_bare && first_is_alone).then_some(Count::First));
    let is_open = count.is_none() && stated.format.is_none();
    let lookalike = watch.verdict().filter(|_| is_bare && !is_counted);
    if lookalike == Some(Lookalike::Numbered) && count.is_none() {
        return Err(Fault(first, Cause::Numbered));
    }
    if let Some(field) = commas::ambiguous(data.skip(usize::from(is_counted))) {
        return Err(Fault(field, Cause::AmbiguousComma));
    }
    let count = match (count, lookalike) {
        (Some(Count::First), Some(Lookalike::Cases(format))) if !could_be_count => {
            return Err(Fault(first, Cause::OtherFormat(format)));
        }
        (Some(Count::First), _) if !could_be_count => {
            return Err(Fault(first, Cause::WrongCount { following }));
        }
        (Some(count), _) => count,
        (None, Some(Lookalike::Cases(format))) if is_open => {
            return Err(Fault(
                first,
                Cause::Doubt(Doubt([Reading::Format(format), Reading::Count(Count::None)])),
            ));
        }
        (None, _) if is_counted => Count::First,
        (None, _) if is_lone && (several_in_a_row || is_open && watch.first_is_near_count()) => {
            return Err(Fault(first, Cause::AmbiguousCount { following }));
        }
        (None, _) => Count::None,
    };
    if count == Count::First {
        heights.values.remove(0);
    }
    if numbers - usize::from(count == Count::First) > limit {
        return Err(Fault(Span::whole(text.trim_end()).end(), Cause::TooMany { limit }));
    }
    let skipped = total.or_else(|| headings.clone().find(|row| row.chars().any(|c| c.is_ascii_digit())));
    let skipped = skipped.map(|row| Place::new(text, row.bytes()));
    let unsettled =
        (is_open && could_be_count && count == Count::None).then(|| Place::new(text, first.bytes()));
    Ok((heights, Layout { count, could_be_count, skipped, unsettled }))
}

/// Whether a row starts as `n = 8` does.
fn is_labelled_count(row: Span) -> bool {
    let name = row.split_label().map(|(name, _)| name.folded().trim().to_ascii_lowercase());
    name.is_some_and(|name| ["n", "count", "个数", "数量", "导弹数"].contains(&name.as_str()))
}

/// Every number of some rows, and how they lay.
#[derive(Default)]
struct List {
    heights: Heights,
    numbers: usize,
    first_is_alone: bool,
    several_in_a_row: bool,
    watch: Watch,
    /// The length of a start of the text whose numbers only stand in for those that the list has already.
    stand_ins: usize,
}

impl List {
    /// Takes one number past `limit`, since the first may be a count.
    fn read<'a>(
        mut self,
        rows: impl Iterator<Item = Span<'a>> + Clone,
        limit: usize,
    ) -> Result<Self, Fault<'a, Cause>> {
        let (earlier, stand_ins, mut misfit) = (self.heights.values.clone(), self.stand_ins, None);
        let is_new = |item: &Span| item.bytes().start >= stand_ins;
        for row in rows.clone() {
            for (column, item) in row.items().enumerate().filter(|(_, item)| is_new(item)) {
                if self.numbers > limit {
                    return Err(Fault(item, Cause::TooMany { limit }));
                }
                let numeral = item.folded();
                let height = Decimal::parse(&numeral).ok_or(Fault(item, Cause::NotANumber))?;
                if misfit.is_none() && self.heights.push(height).is_none() {
                    misfit = Some(item);
                }
                self.tally(height.scaled(0).unwrap_or(i64::MAX), column == 0);
            }
            self.first_is_alone |= self.numbers == 1;
        }
        if let Some(item) = misfit {
            let earlier = earlier.iter().map(|height| Cow::from(height.to_string()));
            let numerals: Vec<_> =
                earlier.chain(rows.flat_map(Span::items).filter(is_new).map(Span::folded)).collect();
            let heights = Heights::with_floats(numerals.iter().filter_map(|numeral| Decimal::parse(numeral)));
            self.heights = heights.ok_or(Fault(item, Cause::TooManyDigits))?;
        }
        Ok(self)
    }

    #[inline]
    fn tally(&mut self, number: i64, starts_row: bool) {
        self.watch.see(number, starts_row);
        self.several_in_a_row |= !starts_row;
        self.numbers += 1;
    }
}

/// A row without a leading `n =` or `heights:`.
fn unlabelled(row: Span) -> Span {
    row.split_label().map_or(row, |(_, rest)| rest)
}

/// What follows `1.`, `1)`, `1:` or `(1)` at the start of a row.
fn after_numbering(row: Span) -> Option<Span> {
    let (opening, rest) = row.split_while(|c| matches!(c, '(' | '['));
    let (number, rest) = rest.split_while(|c| c.is_ascii_digit());
    let (mark, rest) = rest.split_first()?;
    let is_mark = match mark {
        ':' => true,
        ')' | ']' => !rest.chars().any(|c| matches!(c, '(' | '[')),
        // NumPy prints a row of whole floats as `[389. 207.]`.
        '.' => opening.is_empty() && rest.chars().next().is_some_and(char::is_whitespace),
        _ => false,
    };
    (is_mark && !number.is_empty() && rest.items().next().is_some()).then_some(rest)
}

/// Whether the rows are a numbered list. One that is numbered in part, or along a row, is refused.
fn is_numbered<'a>(rows: impl Iterator<Item = Span<'a>> + Clone) -> Result<bool, Fault<'a, Cause>> {
    let is_dotted = |item: Span| item.chars().next_back() == Some('.');
    let is_floats = |row: Span| row.items().all(is_dotted);
    let Some(start) = rows.clone().take(2).find(|&row| after_numbering(row).is_some() && !is_floats(row))
    else {
        return Ok(false);
    };
    let is_entry = |row| after_numbering(row).is_some_and(|rest| !rest.items().skip(1).any(is_dotted));
    let is_list =
        rows.clone().nth(1).is_some() || start.items().next().is_some_and(|item| item.folded() == "1.");
    if is_list && rows.into_iter().all(is_entry) { Ok(true) } else { Err(Fault(start, Cause::Numbered)) }
}
