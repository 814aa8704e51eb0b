//! The ways in which a text may hold two hands, and the choice among them.

use serde::{Deserialize, Serialize};

use super::columns::{Heading, has_two_names, read_columns};
use super::counts::{read_counted, read_counts_first, without_counts, without_first_cards};
use super::read::{count_lines, read_cards, read_first_deal, read_hands, read_strings};
use super::{Deal, Format, Kitten, MAX_TEXT_BYTES, ReadError, TEXTBOOK_HAND};
use crate::core::doubt::Doubt;
use crate::core::typed::{filled_lines, fold, without_answer, without_numbering};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "console", derive(clap::ValueEnum))]
pub enum Layout {
    /// Every item is a card: a hand a line, or else all of them split in half
    Cards,
    /// Each hand starts with its count
    Counted,
    /// One count or two stand before both hands
    CountsFirst,
    /// Each player has a column
    Columns,
    /// The first two lines of cards are a deal, and the rest is left out
    FirstDeal,
    /// The first two lines are a deal in which each hand starts with its count
    FirstCounted,
}

/// One way to read a doubtful text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reading {
    Layout(Layout),
    Format(Format),
}

/// What the user has said about a text.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Stated {
    pub format: Option<Format>,
    pub layout: Option<Layout>,
}

impl From<Reading> for Stated {
    fn from(reading: Reading) -> Self {
        match reading {
            Reading::Layout(layout) => Self { format: None, layout: Some(layout) },
            Reading::Format(format) => Self { format: Some(format), layout: None },
        }
    }
}

impl Layout {
    fn read(self, text: &str) -> Result<Deal, ReadError> {
        let deal = match self {
            Self::Cards => Some(read_cards(text)?),
            Self::Counted => read_counted(text)?.or_else(|| read_counted_under_names(text)),
            Self::CountsFirst => read_counts_first(text)?,
            Self::Columns => read_columns(text, Heading::Optional)?,
            Self::FirstDeal => read_first_deal(text)?,
            Self::FirstCounted => read_first_deal(text)?.as_ref().and_then(without_first_cards),
        };
        deal.ok_or(ReadError::NotLaidOut)
    }
}

impl Stated {
    /// The deal in `text`, under its format's rules.
    pub fn read(self, text: &str) -> Result<Deal, ReadError> {
        if text.len() > MAX_TEXT_BYTES {
            return Err(ReadError::TooLong);
        }
        let text = &*without_numbering(without_answer(text));
        let format = self.format.unwrap_or_default();
        let deal = match (format, self.layout) {
            (Format::Lamache, _) => read_strings(text)?,
            (_, Some(layout)) => layout.read(text)?,
            (_, None) => read_any_layout(text, self.format)?,
        };
        if format == Format::Aha && !is_six_each(&deal) {
            return Err(ReadError::NotSixEach(sizes(&deal)));
        }
        Ok(deal.under(format.rules()))
    }

    /// [`read_hands`] for texts that somebody typed, which may be doubtful.
    pub fn read_typed(self, texts: [&str; 2]) -> Result<Deal, (Kitten, ReadError)> {
        let in_first = |error| (Kitten::First, error);
        if texts[1].trim().is_empty() && filled_lines(texts[0]).nth(1).is_some() {
            return self.read(texts[0]).map_err(in_first);
        }
        match self.read(&texts.map(|text| text.replace(['\n', '\r'], " ")).join("\n")) {
            Err(doubt @ ReadError::Doubt(_)) => Err(in_first(doubt)),
            Ok(deal) if self != Self::default() => Ok(deal),
            _ => read_hands(texts),
        }
    }
}

fn sizes(deal: &Deal) -> [usize; 2] {
    Kitten::BOTH.map(|kitten| deal.hand(kitten).len())
}

fn is_six_each(deal: &Deal) -> bool {
    sizes(deal) == [TEXTBOOK_HAND; 2]
}

/// The deal, if names or labels mark out hands that start with their counts.
fn read_counted_under_names(text: &str) -> Option<Deal> {
    let heading = if has_two_names(text) { Heading::Optional } else { Heading::Required };
    let columns = read_columns(text, heading).ok().flatten();
    columns.into_iter().chain(read_cards(text)).find_map(|deal| without_first_cards(&deal))
}

fn read_any_layout(text: &str, named: Option<Format>) -> Result<Deal, ReadError> {
    // Nobody counts a hand of one card, and `1 2` above `3 4 5 6` would seem to.
    let may_be_counted =
        |cards: &Deal, counted: &Deal| named.is_none() && !is_six_each(cards) && !sizes(counted).contains(&1);
    let starts_with_counts =
        |cards: &Deal| without_first_cards(cards).is_some_and(|counted| may_be_counted(cards, &counted));
    let doubt_between = |layouts: [Layout; 2]| ReadError::Doubt(Doubt(layouts.map(Reading::Layout)));
    if let Some(deal) = read_columns(text, Heading::Required)? {
        if starts_with_counts(&deal) {
            return Err(doubt_between([Layout::Columns, Layout::Counted]));
        }
        let is_aha = |counted: &Deal| named == Some(Format::Aha) && is_six_each(counted);
        return Ok(without_first_cards(&deal).filter(is_aha).unwrap_or(deal));
    }
    let may_be_columns = has_two_names(text) && Layout::Columns.read(text).is_ok();
    if !may_be_columns && let Some(hands) = without_counts(text)? {
        return read_cards(&hands);
    }
    let counted = [Layout::Counted, Layout::CountsFirst].into_iter();
    let mut rivals: Vec<_> = counted.filter_map(|layout| Some((layout, layout.read(text).ok()?))).collect();
    let cards = match (read_cards(text), &rivals[..]) {
        (_, [(_, counted)]) if named == Some(Format::Aha) && is_six_each(counted) => {
            return Ok(counted.clone());
        }
        // Only the counts are no cards, as 26 is not.
        (Err(ReadError::UnknownCard(_) | ReadError::RunTogether(_)), [(_, counted)]) => {
            return Ok(counted.clone());
        }
        (Err(ReadError::UnknownCard(place) | ReadError::RunTogether(place)), _) if are_strings(text) => {
            return Err(ReadError::OtherFormat(Format::Lamache, place));
        }
        (cards, _) => cards?,
    };
    if named == Some(Format::Aha) {
        return Ok(cards);
    }
    let doubt = |rival| Doubt([Reading::Layout(Layout::Cards), rival]);
    if named.is_none() && are_strings(text) {
        return Err(ReadError::Doubt(doubt(Reading::Format(Format::Lamache))));
    }
    rivals.retain(|(_, deal)| may_be_counted(&cards, deal));
    let lines = count_lines(text)?;
    if lines > 2 || may_be_columns {
        rivals.extend(Layout::Columns.read(text).map(|deal| (Layout::Columns, deal)));
    }
    // The textbook's twelve cards on an odd number of lines have only been wrapped.
    let is_wrapped = is_six_each(&cards) && lines % 2 == 1;
    if lines > 2
        && !is_wrapped
        && let Ok(deal) = Layout::FirstDeal.read(text)
    {
        if rivals.is_empty() && starts_with_counts(&deal) {
            return Err(doubt_between([Layout::FirstDeal, Layout::FirstCounted]));
        }
        rivals.push((Layout::FirstDeal, deal));
    }
    for (layout, deal) in rivals {
        doubt(Reading::Layout(layout)).unless_alike([&cards, &deal]).map_err(ReadError::Doubt)?;
    }
    Ok(cards)
}

/// Whether the text is two words of one character a card, as 拉马车 writes its hands.
fn are_strings(text: &str) -> bool {
    let folded: String = text.chars().map(fold).collect();
    let words: Vec<_> = folded.split_whitespace().collect();
    let is_string = |word: &&str| word.chars().all(|c| c.is_ascii_alphanumeric() && !matches!(c, '1' | 'T'));
    words.len() == 2
        && words.iter().all(is_string)
        && words.iter().any(|word| word.len() > 2)
        && read_strings(text).is_ok()
}
