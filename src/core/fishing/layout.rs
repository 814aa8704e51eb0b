//! The ways in which a text may hold two hands, and the choice among them.

use serde::{Deserialize, Serialize};

use super::columns::{Heading, read_columns};
use super::counts::{read_counted, read_counts_first, without_counts};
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
            Self::Counted => read_counted(text)?,
            Self::CountsFirst => read_counts_first(text)?,
            Self::Columns => read_columns(text, Heading::Optional)?,
            Self::FirstDeal => read_first_deal(text)?,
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

fn read_any_layout(text: &str, named: Option<Format>) -> Result<Deal, ReadError> {
    if let Some(deal) = read_columns(text, Heading::Required)? {
        return Ok(deal);
    }
    if let Some(hands) = without_counts(text)? {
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
    // Nobody counts a hand of one card, and `1 2` above `3 4 5 6` would seem to.
    rivals.retain(|(_, deal)| named.is_none() && !is_six_each(&cards) && !sizes(deal).contains(&1));
    let lines = count_lines(text)?;
    // The textbook's twelve cards on an odd number of lines have only been wrapped.
    let is_wrapped = is_six_each(&cards) && lines % 2 == 1;
    for layout in [Layout::Columns, Layout::FirstDeal] {
        if lines > 2 && !(is_wrapped && layout == Layout::FirstDeal) {
            rivals.extend(layout.read(text).map(|deal| (layout, deal)));
        }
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
