//! The textbooks' and judges' formats. Students compare an output byte for byte with their own, so it is the
//! same on the console and on the page in either language.

use std::fmt::{self, Display, Formatter};

use serde::{Deserialize, Serialize};

use super::{Card, Deal, Ending, Kitten, Outcome, ReadError, Rules, Stated};
use crate::core::lab;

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

impl Format {
    pub const fn rules(self) -> Rules {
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
    pub fn read(self, text: &str) -> Result<Deal, ReadError> {
        Stated { format: Some(self), layout: None }.read(text)
    }

    /// The format that `text` is laid out in if it is no plain input, and its deal there.
    pub fn fitting(text: &str) -> Option<(Self, Deal)> {
        let Err(ReadError::OtherFormat(format, _)) = Self::Plain.read(text) else { return None };
        Some((format, format.read(text).ok()?))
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

/// One character a card, with `X` for ten.
fn string<'a>(cards: impl IntoIterator<Item = &'a Card>) -> String {
    cards.into_iter().map(|card| char::from(b"A23456789XJQK"[card.rank.index()])).collect()
}
