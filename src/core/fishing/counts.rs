//! Hands that come with their sizes, as programs often ask for them.

use std::ops::Range;

use super::ReadError;
use crate::core::lab::{Span, rows};
use crate::core::typed::Place;

/// A line of cards or of counts.
struct Line {
    bytes: Range<usize>,
    /// Each item's value, if it is a number.
    items: Vec<Option<usize>>,
}

/// The lines below any titles. There are none if the hands have labels, which settle their extent.
fn lines(text: &str) -> Vec<Line> {
    let is_size = |name: Span| matches!(name.folded().trim(), "n" | "m" | "N" | "M");
    let line = |row: Span| {
        let body = row.split_label().map_or(Some(row), |(name, body)| is_size(name).then_some(body))?;
        Some(Line {
            bytes: row.bytes(),
            items: body.items().map(|item| item.folded().parse().ok()).collect(),
        })
    };
    let is_title = |row: &Span| row.is_heading() && row.items().any(|word| word.chars().count() > 2);
    rows(text).skip_while(is_title).map(line).collect::<Option<_>>().unwrap_or_default()
}

/// `text` with its lines of counts blanked, if it has any: `3 3` or `3` above both hands, or a count above each.
pub(super) fn without_counts(text: &str) -> Result<Option<String>, ReadError> {
    let lines = lines(text);
    let (counts, hands) = match &lines[..] {
        [both, first, second] if both.items.len() <= 2 => (vec![both], [first, second]),
        [n, first, m, second] if n.items.len() == 1 && m.items.len() == 1 => (vec![n, m], [first, second]),
        _ => return Ok(None),
    };
    let Some(said) = counts.iter().flat_map(|line| line.items.clone()).collect::<Option<Vec<_>>>() else {
        return Ok(None);
    };
    let sizes = hands.map(|hand| hand.items.len());
    if said == sizes || said == [sizes[0] + sizes[1]] || sizes.iter().all(|&size| said == [size]) {
        let mut blanked = text.to_owned();
        counts
            .iter()
            .for_each(|line| blanked.replace_range(line.bytes.clone(), &" ".repeat(line.bytes.len())));
        Ok(Some(blanked))
    } else if sizes.iter().all(|&size| size > counts[0].items.len()) {
        Err(ReadError::WrongCounts(Place::new(text, counts[0].bytes.clone()), sizes))
    } else {
        Ok(None)
    }
}

/// Whether the first numbers would be right as counts, in a layout that is also good for cards.
pub(super) fn could_be_counted(text: &str) -> bool {
    let lines = lines(text);
    let items: Vec<_> = lines.iter().flat_map(|line| line.items.iter().copied()).collect();
    let counts_its_own = |items: &[Option<usize>]| items.len() > 1 && items[0] == Some(items.len() - 1);
    match (&lines[..], &items[..]) {
        ([first, second], _) if counts_its_own(&first.items) && counts_its_own(&second.items) => true,
        ([first, _], _) if first.items.len() > 2 => false,
        (_, [Some(n), Some(m), rest @ ..]) => {
            let each = items.split_at_checked(n.saturating_add(1));
            n.checked_add(*m) == Some(rest.len())
                || [Some(*n), n.checked_mul(2)].contains(&Some(rest.len() + 1))
                || each.is_some_and(|(_, second)| counts_its_own(second))
        }
        _ => false,
    }
}
