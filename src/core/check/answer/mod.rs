//! Finding the answers in an output, whatever its prompts, labels and punctuation.
//!
//! The right output and the program's are read in the same way, as runs of values between words. Each run of the right
//! one must then be a whole run of the program's, in order. A stray number may hide a wrong answer in one test by
//! chance, but not in a hundred.

mod maths;
mod plays;
mod values;
mod winner;

use std::collections::HashMap;

use self::values::{Gap, Value, card, digit, number, play_card, values};
use crate::core::polynomial;
use crate::core::typed::fold;

/// What an output's answers are made of.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Dialect {
    #[default]
    Numbers,
    Polynomials(polynomial::Format),
    /// A winner, their hand and the table.
    Fishing,
    /// One character a card.
    CardString,
    /// Two kinds of play, and whether one beats the other.
    Plays,
    /// The cards of one play.
    HigherPlay,
}

/// The values that belong together, each as the least and the most that it may be.
type Group = Vec<[f64; 2]>;

impl Dialect {
    /// Whether `output` has the answers of `right`. Any further texts in `right` round its ties in other ways.
    pub fn finds(self, right: &[&str], output: &str) -> bool {
        let (theirs, ours) = (folded(output), folded(right[0]));
        match self {
            Self::Numbers => {
                let answers = values(&ours, number);
                holds(&values(&without_traces(&theirs, answers.len()), number), &exact(&answers))
            }
            Self::CardString => holds(&values(&theirs, card), &exact(&values(&ours, card))),
            Self::Polynomials(format) => maths::finds(format, right, &theirs),
            Self::Fishing => finds_ending(&ours, &theirs),
            Self::Plays => plays::finds(&ours, &theirs),
            // An echo of the input holds both plays, so only the last cards count.
            Self::HigherPlay => {
                let [ours, theirs] = [&ours, &theirs].map(|text| exact(&values(text, play_card)));
                ours.last() == theirs.last()
            }
        }
    }

    /// Whether `output` has the answers of `mistaken`. If that leaves some of the `right` ones out, so must the output.
    pub fn finds_instead(self, right: &str, mistaken: &str, output: &str) -> bool {
        let numbers = |text| exact(&values(&folded(text), number));
        let is_shorter = matches!(self, Self::Numbers | Self::Polynomials(_))
            && count_numbers(mistaken) < count_numbers(right);
        if is_shorter { numbers(output) == numbers(mistaken) } else { self.finds(&[mistaken], output) }
    }
}

pub fn count_numbers(text: &str) -> usize {
    values(&folded(text), number).len()
}

fn folded(text: &str) -> String {
    text.chars().map(fold).collect()
}

/// Leaves out lines whose wording comes more often than there are `answers`. They trace a table such as `dp[i]`, which
/// holds the right number even where the program then names another.
fn without_traces(text: &str, answers: usize) -> String {
    let wording = |line: &str| line.chars().filter(|c| c.is_alphabetic()).collect::<String>();
    let mut counts = HashMap::<_, usize>::new();
    for words in text.lines().map(wording).filter(|words| !words.is_empty()) {
        *counts.entry(words).or_default() += 1;
    }
    let is_trace = |line: &str| counts.get(&wording(line)).is_some_and(|&count| count > answers);
    text.split_inclusive('\n').filter(|line| !is_trace(line)).collect()
}

fn exact(values: &[Value]) -> Vec<Group> {
    let runs = values.chunk_by(|_, next| next.gap == Gap::Blank);
    runs.map(|run| run.iter().map(|value| [value.number; 2]).collect()).collect()
}

/// Whether `values` has each of the `groups` in turn.
///
/// Other values may stand around them as part of the wording. A bare one after a bare answer is no wording, but an
/// answer too many.
fn holds(values: &[Value], groups: &[Group]) -> bool {
    let is_cut = |at: usize| values.get(at).is_none_or(|value| value.gap != Gap::Blank);
    let is_worded = |at: usize| values.get(at).is_none_or(|value| value.is_worded);
    // Where the groups so far may end, and the first such place from which other values may follow.
    let (mut ends, mut free_from) = (Vec::new(), Some(0));
    for group in groups {
        let matches = |start: usize| {
            let found = values.get(start..start + group.len());
            let fits = |(value, [least, most]): (&Value, &[f64; 2])| (least..=most).contains(&&value.number);
            found.is_some_and(|found| found.iter().zip(group).all(fits))
        };
        let may_start = |start: usize| {
            let adjoins = ends.binary_search(&start).is_ok() && (is_cut(start) || group.len() == 1);
            adjoins || is_cut(start) && free_from.is_some_and(|from| from <= start)
        };
        let starts = (0..values.len()).filter(|&start| may_start(start) && matches(start));
        ends = starts.map(|start| start + group.len()).collect();
        free_from =
            ends.iter().copied().find(|&end| is_cut(end) && (is_worded(end - group.len()) || is_worded(end)));
    }
    free_from.is_some()
}

fn finds_ending(ours: &str, theirs: &str) -> bool {
    let (Some(right), Some(said)) = (winner::announced(ours), winner::announced(theirs)) else {
        return false;
    };
    let mut groups = exact(&values(ours, digit));
    // A program that prints every turn may pass through the right ending, so its own ending counts if it has one.
    let mut found = values(&theirs[said.line_start..], digit);
    if found.len() + 2 < groups.concat().len() {
        found = values(theirs, digit);
    }
    let in_order = holds(&found, &groups);
    groups.reverse();
    said.kitten.is_none_or(|kitten| Some(kitten) == right.kitten) && (in_order || holds(&found, &groups))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::core::polynomial::Format;

    #[track_caller]
    fn tells(dialect: Dialect, right: &str, same: &[&str], other: &[&str]) {
        for (outputs, is_found) in [(&[right][..], true), (same, true), (other, false)] {
            for output in outputs {
                assert_eq!(dialect.finds(&[right], output), is_found, "{output:?}");
            }
        }
    }

    #[test]
    fn numbers_are_found_among_prompts() {
        tells(
            Dialect::Numbers,
            "2\n1\n",
            &[
                "2 1",
                "请输入高度（以0结束）：\n最多拦截：2枚，最少需要1套。\n请按任意键继续. . .",
                "你输入了 5 5\n1套系统最多拦截 2 枚: 5 5\n至少 1 套",
                "most: 2\n5 5\nsystems: 1\n",
                "--2--\n--1--",
            ],
            &["", "2", "1\n2", "21", "2\n-1", "2\n1\n1", "2 1 1", "第1问：1\n第2问：1", "高度 2 1 7\n1\n1"],
        );
    }

    #[test]
    fn a_traced_table_does_not_stand_in_for_the_answer() {
        let said = |most| format!("dp[0]=1\ndp[1]=2\ndp[2]=3\ndp[3]=1\n最多拦截{most}枚\n需要2套\n");
        tells(Dialect::Numbers, "3\n2\n", &[&said(3), "第1问：3\n第2问：2"], &[&said(1)]);
    }

    #[test]
    fn the_winner_and_both_lists_of_cards_count() {
        tells(
            Dialect::Fishing,
            "小哈win\n小哈当前手中的牌是：1 6 5 2 3 4 1\n桌上的牌是：3 4 5 6 2\n",
            &[
                "请输入小哼的6张牌：\n小哼：2 4 1 2 5 6\n小哼输了，小哈赢了！\n手牌 1,6,5,2,3,4,1\n桌面 3,4,5,6,2",
                "table: [3, 4, 5, 6, 2]\nhand: [1, 6, 5, 2, 3, 4, 1]\nThe winner is Player 2",
                "乙获胜\n1652341\n34562",
                "小红赢\n1 6 5 2 3 4 1\n3 4 5 6 2",
            ],
            &[
                "小哼win\n小哼当前手中的牌是：1 6 5 2 3 4 1\n桌上的牌是：3 4 5 6 2\n",
                "A wins\n1 6 5 2 3 4 1\n3 4 5 6 2",
                "小哈win\n手牌：1 6 5 2 3 4\n桌上：1 3 4 5 6 2",
                "小哈win\n手牌：1 6 5 2 3 4 1 0\n桌上：3 4 5 6 2",
                "手牌：1 6 5 2 3 4 1\n桌上：3 4 5 6 2\n小哈win\n手牌：6 5 2 3 4 1\n桌上：3 4 5 6 2 1",
            ],
        );
        tells(Dialect::CardString, "X24A\n", &["A wins: X 2 4 A", "结果：10 2 4 A"], &["X24", "-1", "X24AK"]);
    }

    #[test]
    fn a_polynomial_may_be_written_in_any_way() {
        tells(
            Dialect::Polynomials(Format::Wengkai),
            "3x2-x+9\n",
            &[
                "和为：3.00X^2 + -1.00X^1 + 9.00X^0",
                "f(x) = 9 - x + 3*x**2",
                "3x^(2)+(-1)x+9",
                "3 2 -1 1 9 0",
            ],
            &["3x2+x+9", "3x2-x", "0x3+3x2-x+9", "3x2-x+9+0x^-1"],
        );
        tells(
            Dialect::Polynomials(Format::Pat1002),
            "2 1 2.5 0 -3.0\n",
            &["结果: 2 1 2.50 0 -3.00 ", "2.5x - 3"],
            &["3 1 2.5 0 -3.0", "2 1 2.6 0 -3.0", "1 2.5 0 -3.0"],
        );
    }

    #[test]
    fn zero_may_stand_bare_among_pairs() {
        tells(
            Dialect::Polynomials(Format::Course),
            "A = 2x^2 + 1\nB = 2x^2 + 1\nA-B = 0\n",
            &["A: (2,2) (1,0)\nB: (2,2) (1,0)\n差: 0", "A: (2,2) (1,0)\nB: (2,2) (1,0)\n差: (0,0)"],
            &["A: (2,2) (1,0)\nB: (2,2) (1,0)\n差: 1", "A: (2,2) (1,0)\nB: (2,2) (1,0)\n差:"],
        );
    }

    #[test]
    fn plays_may_go_by_their_other_names() {
        tells(
            Dialect::Plays,
            "上一手牌型：炸弹\n当前牌型：王炸\n当前手牌可以压过上一手。\n",
            &[
                "请输入两手牌(N表示不出), 判断能否压过:\n炸弹\n火箭\n能压过",
                "bomb, rocket: YES",
                "炸弹\n王炸\n是否能压过：是",
                "炸弹 王炸\n能否压过? 1",
                "能压过，上一手是：炸弹，这一手是：王炸",
            ],
            &[
                "炸弹 王炸 不能压过",
                "炸弹\n王炸\n是否能压过：否。",
                "炸弹 王炸\ncan beat: 0",
                "炸弹 对子 可以",
                "炸弹 王炸",
            ],
        );
        tells(
            Dialect::HigherPlay,
            "10 10\n",
            &["3 3-10 10\n大的是：10 10"],
            &["3 3-10 10\n大的是：3 3", "ERROR"],
        );
    }
}
