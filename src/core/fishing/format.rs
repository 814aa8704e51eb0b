//! The textbooks' and judges' formats. Students compare an output byte for byte with their own, so it is the
//! same on the console and on the page in either language.

use std::fmt::{self, Display, Formatter};

use serde::{Deserialize, Serialize};

use super::counts::{could_be_counted, without_counts};
use super::read::{read_layout, read_strings};
use super::{Card, Deal, Ending, Kitten, Outcome, ReadError, Rules};
use crate::core::lab;
use crate::core::typed::{without_answer, without_numbering};

/// The size of each hand in the textbook's program.
pub const TEXTBOOK_HAND: usize = 6;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Format {
    #[default]
    Plain,
    Lamache,
    Aha,
}

impl lab::Format for Format {
    const NAMED: &[(Self, &str, &str)] = &[
        (Self::Plain, "plain", "Course: two hands"),
        (Self::Lamache, "lamache", "蓝桥杯 拉马车"),
        (Self::Aha, "aha", "啊哈!算法"),
    ];
}

/// Where the plain format had to choose how to read a text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Doubt {
    /// Numbers on lines of their own were taken for the hands' sizes.
    ReadAsCounts,
    /// Leading numbers were played as cards, though they equal the hands' sizes.
    CouldBeCounts,
    CouldBe(Format),
}

impl Format {
    pub fn rules(self) -> Rules {
        match self {
            Self::Plain => Rules::PLAIN,
            Self::Lamache => Rules::LAMACHE,
            Self::Aha => Rules::AHA,
        }
    }

    /// The format that is played by `rules`, or else the plain one.
    pub fn with_rules(rules: Rules) -> Self {
        [Self::Lamache, Self::Aha].into_iter().find(|format| format.rules() == rules).unwrap_or_default()
    }

    /// The deal in `text`, under this format's rules.
    pub fn read(self, text: &str) -> Result<(Deal, Option<Doubt>), ReadError> {
        let text = &*without_numbering(without_answer(text));
        let (deal, doubt) = match self {
            Self::Plain => read_plain(text)?,
            Self::Lamache => (read_strings(text)?, None),
            Self::Aha => {
                let (deal, doubt) = read_plain(text)?;
                let sizes = Kitten::BOTH.map(|kitten| deal.hand(kitten).len());
                if sizes != [TEXTBOOK_HAND; 2] {
                    return Err(ReadError::NotSixEach(sizes));
                }
                (deal, doubt.filter(|&doubt| doubt == Doubt::ReadAsCounts))
            }
        };
        Ok((deal.under(self.rules()), doubt))
    }

    /// Another format that `text` is laid out in, and its deal there.
    pub fn fitting(text: &str) -> Option<(Self, Deal)> {
        match Self::Plain.read(text) {
            Err(ReadError::OtherFormat(format, _)) | Ok((_, Some(Doubt::CouldBe(format)))) => {
                Some((format, format.read(text).ok()?.0))
            }
            _ => None,
        }
    }

    /// The hands as the judge would send them.
    pub fn input(self, deal: &Deal) -> String {
        let line = |kitten| match self {
            Self::Lamache => string(deal.hand(kitten)),
            Self::Plain | Self::Aha => Card::join(deal.hand(kitten)),
        };
        Kitten::BOTH.map(|kitten| line(kitten) + "\n").concat()
    }

    /// What a right program prints, without the last line break.
    pub fn output(self, ending: &Ending) -> String {
        let list = |cards: String| match self {
            Self::Aha => format!(" {cards}"),
            Self::Plain | Self::Lamache => format!("：{cards}"),
        };
        match (self, ending.outcome) {
            (Self::Lamache, Outcome::Won(winner)) => string(ending.game.hand(winner)),
            (Self::Lamache, Outcome::Endless { .. }) => "-1".to_owned(),
            (_, Outcome::Won(winner)) => {
                let (name, hand) = (winner.textbook_name(), list(Card::join(ending.game.hand(winner))));
                let table = match ending.game.table() {
                    [] => "桌上已经没有牌了！".to_owned(),
                    table => format!("桌上的牌是{}", list(Card::join(table))),
                };
                format!("{name}win\n{name}当前手中的牌是{}\n{table}", hand.trim_end())
            }
            (_, Outcome::Endless { start, period }) => {
                format!("平局\n循环起点：出牌 {start} 次后\n循环周期：{period} 次出牌")
            }
            (_, Outcome::Undecided) => {
                format!("未决\n已达到 {} 次出牌的上限，既没有分出胜负，也没有出现重复的局面", ending.plays)
            }
        }
    }
}

impl Display for Ending {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.write_str(&Format::Plain.output(self))
    }
}

fn read_plain(text: &str) -> Result<(Deal, Option<Doubt>), ReadError> {
    if let Some(hands) = without_counts(text)? {
        return Ok((read_layout(&hands)?, Some(Doubt::ReadAsCounts)));
    }
    let words = text.split_whitespace();
    let is_strings = words.clone().count() == 2 && words.clone().any(|word| word.len() > 2);
    let is_lamache = is_strings && !text.contains(['1', 'T', ',']) && read_strings(text).is_ok();
    match read_layout(text) {
        Err(ReadError::UnknownCard(place) | ReadError::RunTogether(place)) if is_lamache => {
            Err(ReadError::OtherFormat(Format::Lamache, place))
        }
        Ok(deal) if is_lamache => Ok((deal, Some(Doubt::CouldBe(Format::Lamache)))),
        deal => Ok((deal?, could_be_counted(text).then_some(Doubt::CouldBeCounts))),
    }
}

/// One character a card, with `X` for ten.
fn string<'a>(cards: impl IntoIterator<Item = &'a Card>) -> String {
    cards.into_iter().map(|card| char::from(b"A23456789XJQK"[card.rank.index()])).collect()
}
