//! The judge's formats. Students compare an output byte for byte with their own, so it is always in Chinese.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::Verdict;
use crate::core::doubt::Doubt;
use crate::core::doudizhu::reading::{self, Cause, ReadError};
use crate::core::doudizhu::{Counts, Kind, Play, Power, Rank, Wild};
use crate::core::lab::{self, Span};
use crate::core::typed::{Place, filled_lines, fold, without_answer, without_numbering};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Format {
    #[default]
    Plain,
    Huawei088,
}

impl lab::Format for Format {
    const NAMED: &[(Self, &str, &str)] =
        &[(Self::Plain, "plain", "Course: a play a line"), (Self::Huawei088, "huawei088", "华为 OJ 088")];
}

/// Two plays, and where each was typed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pair {
    pub cards: [Counts; 2],
    pub typed: [Range<usize>; 2],
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum InputError {
    Cards(ReadError),
    /// The plain format was given this many lines.
    NotTwoLines(usize),
    /// This line is not two plays with a dash between them.
    NotTwoPlays(Place),
    OtherFormat(Format),
}

impl Format {
    /// `3-3` above `4-4` is two pairs in one format, and two rounds of singles in the other.
    pub fn doubt(text: &str) -> Option<Doubt<Self>> {
        let both = [Self::Plain, Self::Huawei088];
        both.iter().all(|format| format.read(text).is_ok()).then_some(Doubt(both))
    }

    /// Every pair of plays in `text`. The plain format has just one.
    pub fn read(self, text: &str) -> Result<Vec<Pair>, InputError> {
        let text = &*without_numbering(without_answer(text));
        let lines = filled_lines(text).map(|(start, line)| start..start + line.len());
        let mut lines: Vec<_> = lines.collect();
        let spare = lines.len().saturating_sub(if self == Self::Plain { 2 } else { 1 });
        lines.drain(..lines.iter().take(spare).take_while(|&line| is_title(text, line)).count());
        let dashed: Result<Vec<_>, _> = lines.iter().map(|line| read_dashed(text, line)).collect();
        if lines.is_empty() && self == Self::Huawei088 {
            return Err(InputError::NotTwoPlays(Place::new(text, 0..0)));
        } else if self == Self::Huawei088 {
            return dashed;
        }
        let cards = lines.iter().map(|line| reading::read_part(text, line.clone()));
        match (cards.collect::<Result<Vec<_>, _>>().as_deref(), &lines[..]) {
            (Ok(&[last, reply]), [first, second]) => {
                Ok(vec![Pair { cards: [last, reply], typed: [first.clone(), second.clone()] }])
            }
            _ if !lines.is_empty() && dashed.is_ok() => Err(InputError::OtherFormat(Self::Huawei088)),
            (Err(error), _) => Err(InputError::Cards(error.clone())),
            _ => Err(InputError::NotTwoLines(lines.len())),
        }
    }

    pub fn input(self, cards: [Counts; 2]) -> String {
        let [last, reply] = cards.map(|cards| self.write(cards));
        format!("{last}{}{reply}\n", if self == Self::Plain { '\n' } else { '-' })
    }

    /// What a right program prints for a pair that was read from `text`.
    pub fn answer(self, text: &str, Pair { cards: [last, reply], typed }: &Pair) -> String {
        let beats = [Verdict::of(*reply, *last).beats(), Verdict::of(*last, *reply).beats()];
        match beats.iter().position(|&beats| beats) {
            Some(higher) if self == Self::Huawei088 => {
                format!("{}\n", Span::whole(&text[typed[higher].clone()]).folded().trim())
            }
            _ => self.output([*last, *reply], beats),
        }
    }

    /// The output if each play `beats` the other or not, as given.
    pub fn output(self, cards: [Counts; 2], beats: [bool; 2]) -> String {
        match self {
            Self::Plain => three_lines(cards.map(|cards| name(cards, Play::read(cards))), beats[1]),
            Self::Huawei088 => {
                beats.iter().position(|&beats| beats).map_or("ERROR".into(), |it| self.write(cards[it]))
                    + "\n"
            }
        }
    }

    fn write(self, cards: Counts) -> String {
        match self {
            Self::Plain if cards.is_empty() => "N".into(),
            Self::Plain => reading::write(cards),
            Self::Huawei088 => reading::write(cards).replace("SJ", "joker").replace("BJ", "JOKER"),
        }
    }
}

/// Whether a line starts with a word, and not with a card or a slip of a letter or two.
fn is_title(text: &str, line: &Range<usize>) -> bool {
    let is_cards = |bytes: Range<usize>| {
        !reading::read_part(text, bytes).is_err_and(|error| error.cause == Cause::NotACard)
    };
    let words: Vec<_> = Span::whole(&text[line.clone()]).items().collect();
    let is_card = |word: &Span| is_cards(line.start + word.bytes().start..line.start + word.bytes().end);
    let is_wordy = |word: &Span| {
        let letters = word.chars().filter(|c| !c.is_ascii_digit()).count();
        letters > if word.chars().all(|c| c.is_ascii()) { 2 } else { 1 } && !is_card(word)
    };
    if let Some((_, rest)) = Span::whole(&text[line.clone()]).split_label() {
        return rest.items().next().is_none();
    }
    let is_data = is_cards(line.clone()) || read_dashed(text, line).is_ok();
    !is_data && is_wordy(&words[0]) && words.iter().filter(|word| is_card(word)).count() < 2
}

/// `5 5 5 5-joker JOKER`, where only the case tells the jokers apart.
fn read_dashed(text: &str, line: &Range<usize>) -> Result<Pair, InputError> {
    let not_two_plays = || InputError::NotTwoPlays(Place::new(text, line.clone()));
    let start =
        line.start + Span::whole(&text[line.clone()]).split_label().map_or(0, |(_, rest)| rest.bytes().start);
    let mut dashes = text[start..line.end].match_indices(|c| fold(c) == '-');
    let (Some((at, dash)), None) = (dashes.next(), dashes.next()) else { return Err(not_two_plays()) };
    let typed = [start..start + at, start + at + dash.len()..line.end];
    // Names of the same length keep every place as it was.
    let named = text.replace("joker", &format!("{:5}", Rank::SMALL_JOKER.symbol()));
    let named = named.replace("JOKER", &format!("{:5}", Rank::BIG_JOKER.symbol()));
    let [last, reply] = typed.clone().map(|part| reading::read_part(&named, part).map_err(InputError::Cards));
    let cards = [last?, reply?];
    if cards.contains(&Counts::EMPTY) { Err(not_two_plays()) } else { Ok(Pair { cards, typed }) }
}

fn three_lines([last, reply]: [&str; 2], beats: bool) -> String {
    let can = if beats { "可以" } else { "不能" };
    format!("上一手牌型：{last}\n当前牌型：{reply}\n当前手牌{can}压过上一手。\n")
}

/// The plain output for a game with wild cards, and then every reading of both plays.
pub fn wild_output(wild: Wild, cards: [Counts; 2], reading: usize) -> String {
    let [lasts, replies] = cards.map(|cards| wild.readings(cards));
    let (last, verdict) = (lasts.get(reading).copied(), Verdict::with_wild(wild, cards, reading));
    let reply = verdict.winner().or(replies.first().copied());
    let line = |whose, play: Play, note| {
        let mut meant: Vec<_> = play.parts().into_iter().map(|(_, meant)| meant).collect();
        meant.sort();
        let meant: Vec<_> = meant.into_iter().map(Rank::symbol).collect();
        format!("{whose}读法：{} {}{note}\n", name(play.cards(), Some(play)), meant.join(" "))
    };
    let lasts =
        lasts.iter().map(|&play| line("上一手", play, if Some(play) == last { "（按此比较）" } else { "" }));
    let beats = |play: Play| verdict.beats() && play.over(last).is_ok();
    let replies = replies.iter().map(|&play| line("当前", play, if beats(play) { "（压得过）" } else { "" }));
    three_lines([name(cards[0], last), name(cards[1], reply)], verdict.beats())
        + &lasts.chain(replies).collect::<String>()
}

fn name(cards: Counts, reading: Option<Play>) -> &'static str {
    let Some(play) = reading else { return if cards.is_empty() { "不出" } else { "无效牌型" } };
    match play.kind() {
        Kind::Bomb if play.is_long_bomb() => "长炸弹",
        Kind::Bomb if play.power() == Power::MixedWilds => "混癞子炸",
        Kind::Bomb if play.power() == Power::Soft => "软炸",
        Kind::Bomb if play.power() == Power::FourWilds => "癞子炸",
        Kind::Single => "单牌",
        Kind::Pair => "对子",
        Kind::Triple => "三张",
        Kind::TripleWithSingle => "三带一",
        Kind::TripleWithPair => "三带二",
        Kind::Straight => "顺子",
        Kind::PairRun => "连对",
        Kind::Airplane => "飞机",
        Kind::AirplaneWithSingles => "飞机带单",
        Kind::AirplaneWithPairs => "飞机带对",
        Kind::FourWithSingles => "四带二",
        Kind::FourWithPairs => "四带两对",
        Kind::Bomb => "炸弹",
        Kind::Rocket => "王炸",
    }
}
