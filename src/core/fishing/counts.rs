//! Hands that come with their sizes, as programs often ask for them.

use std::ops::Range;

use super::read::read_cut;
use super::{Deal, Kitten, ReadError};
use crate::core::lab::{Span, rows};
use crate::core::typed::Place;

/// A line of cards or of counts.
struct Line {
    bytes: Range<usize>,
    items: Vec<Item>,
    /// Whether it starts with a player's name or another label of a hand.
    is_labelled: bool,
}

struct Item {
    bytes: Range<usize>,
    /// Its value, if it is a number.
    number: Option<usize>,
}

fn blanked<'a>(text: &str, counts: impl IntoIterator<Item = &'a Range<usize>>) -> String {
    let mut blanked = text.to_owned();
    for bytes in counts {
        blanked.replace_range(bytes.clone(), &" ".repeat(bytes.len()));
    }
    blanked
}

/// The titles above several `lines`. Once the counts are blanked, too few lines may be left to show what they are.
fn titles(lines: &[Line]) -> Range<usize> {
    if let [first, _, ..] = lines { 0..first.bytes.start } else { 0..0 }
}

/// The lines below any titles.
fn lines(text: &str) -> Vec<Line> {
    let is_size = |name: Span| matches!(name.folded().trim(), "n" | "m" | "N" | "M");
    let is_kitten = |word: &Span| Kitten::BOTH.iter().any(|kitten| word.folded() == kitten.textbook_name());
    let line = |row: Span| {
        let name = || row.items().next().filter(is_kitten).map(|name| (name, row.after(name)));
        let label = row.split_label().or_else(name);
        let item = |item: Span| Item { bytes: item.bytes(), number: item.folded().parse().ok() };
        Line {
            bytes: row.bytes(),
            items: label.map_or(row, |(_, body)| body).items().map(item).collect(),
            is_labelled: label.is_some_and(|(name, _)| !is_size(name)),
        }
    };
    let is_word = |word: Span| word.chars().count() > 2 || !word.folded().is_ascii();
    let is_title = |row: &Span| row.is_heading() && row.items().any(is_word);
    rows(text).skip_while(is_title).map(line).collect()
}

/// The items of `lines`. There are none if the hands have labels, which settle their extent.
fn unlabelled_items(lines: &[Line]) -> Vec<&Item> {
    if lines.iter().any(|line| line.is_labelled) {
        return Vec::new();
    }
    lines.iter().flat_map(|line| &line.items).collect()
}

/// `text` with its lines of counts blanked, if it has any: `3 3` or `3` above both hands, or a count above each.
pub(super) fn without_counts(text: &str) -> Result<Option<String>, ReadError> {
    let lines = lines(text);
    let (counts, hands) = match &lines[..] {
        [both, first, second] if both.items.len() <= 2 => (vec![both], [first, second]),
        [n, first, m, second] if n.items.len() == 1 && m.items.len() == 1 => (vec![n, m], [first, second]),
        [n, m, first, second] if n.items.len() == 1 && m.items.len() == 1 => (vec![n, m], [first, second]),
        _ => return Ok(None),
    };
    if counts.iter().any(|line| line.is_labelled) || hands[0].is_labelled != hands[1].is_labelled {
        return Ok(None);
    }
    let Some(said) =
        counts.iter().flat_map(|line| &line.items).map(|item| item.number).collect::<Option<Vec<_>>>()
    else {
        return Ok(None);
    };
    let sizes = hands.map(|hand| hand.items.len());
    if said == sizes || said == [sizes[0] + sizes[1]] || sizes.iter().all(|&size| said == [size]) {
        Ok(Some(blanked(text, counts.iter().map(|line| &line.bytes))))
    } else if sizes.iter().all(|&size| size > counts[0].items.len()) {
        Err(ReadError::WrongCounts(Place::new(text, counts[0].bytes.clone()), sizes))
    } else {
        Ok(None)
    }
}

/// The deal, if a count stands before each hand and is right.
pub(super) fn read_counted(text: &str) -> Result<Option<Deal>, ReadError> {
    let lines = lines(text);
    let items = unlabelled_items(&lines);
    let Some(first) = count_at(&items, 0) else { return Ok(None) };
    let is_right = count_at(&items, first + 1).is_some_and(|second| first + second + 2 == items.len());
    // Two full lines are a hand each.
    let fits_lines = lines.len() != 2 || [1, first + 1].contains(&lines[0].items.len());
    let hands = || blanked(text, [&titles(&lines), &items[0].bytes, &items[first + 1].bytes]);
    (is_right && fits_lines).then(|| read_cut(&hands(), first)).transpose()
}

/// `deal` without the first card of each hand, if both are the number of the cards after them.
pub(super) fn without_first_cards(deal: &Deal) -> Option<Deal> {
    let rest = |kitten| {
        let (count, cards) = deal.hand(kitten).split_first()?;
        (count.label().parse() == Ok(cards.len())).then_some(cards)
    };
    let first = rest(Kitten::First)?;
    Some(Deal::new([first, rest(Kitten::Second)?].concat(), first.len()))
}

/// The deal, if the text starts with the size of both hands, of either, or of all the cards.
pub(super) fn read_counts_first(text: &str) -> Result<Option<Deal>, ReadError> {
    let lines = lines(text);
    let items = unlabelled_items(&lines);
    let Some(first) = count_at(&items, 0) else { return Ok(None) };
    let following = items.len() - 1;
    let (counts, cut) = match count_at(&items, 1) {
        _ if lines.len() == 2 && lines[0].items.len() > 2 => return Ok(None),
        _ if following == 2 * first => (1, first),
        Some(second) if first + second + 1 == following => (2, first),
        _ if following == first && following.is_multiple_of(2) => (1, first / 2),
        _ => return Ok(None),
    };
    let counts = items[..counts].iter().map(|item| &item.bytes);
    read_cut(&blanked(text, counts.chain([&titles(&lines)])), cut).map(Some)
}

/// The item at `index`, if it is a number small enough to count the others.
fn count_at(items: &[&Item], index: usize) -> Option<usize> {
    items.get(index)?.number.filter(|&count| count < items.len())
}
