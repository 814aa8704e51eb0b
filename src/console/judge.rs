//! `paizhuo judge`.

use std::io::Write;

use super::Failure;
use super::input::Input;
use crate::core::doudizhu::judge::{Reading, Verdict};
use crate::core::doudizhu::reading::{self, Cause, MAX_TEXT_BYTES, ReadError};
use crate::core::doudizhu::{Counts, Kind};
use crate::core::typed;

#[derive(clap::Args)]
#[command(
    after_help = "Input: the last play and this play, a line each, such as `10 J Q K A`, `SJ BJ`, or `N` to pass."
)]
pub struct Args {
    #[command(flatten)]
    input: Input,
}

pub fn run(args: &Args, out: &mut impl Write) -> Result<(), Failure> {
    let [last, reply] = read(&args.input.read(MAX_TEXT_BYTES)?)?;
    writeln!(out, "上一手牌型：{}", name(last))?;
    writeln!(out, "当前牌型：{}", name(reply))?;
    let can = if Verdict::of(last, reply).beats() { "可以" } else { "不能" };
    Ok(writeln!(out, "当前手牌{can}压过上一手。")?)
}

fn read(text: &str) -> Result<[Counts; 2], Failure> {
    let mut lines: Vec<_> = typed::filled_lines(text)
        .map(|(start, line)| reading::read_part(text, start..start + line.len()))
        .collect();
    if lines.len() == 3 && lines[0].as_ref().is_err_and(|error| error.cause == Cause::NotACard) {
        lines.remove(0).ok(); // a title
    }
    let hands = lines.into_iter().collect::<Result<Vec<_>, _>>().map_err(explain)?;
    let found = hands.len();
    hands.try_into().map_err(|_| {
        Failure::Refused(format!(
            "expected 2 lines, the last play and this play (N to pass), but found {found}"
        ))
    })
}

fn explain(ReadError { place, cause }: ReadError) -> Failure {
    let typed = &place.excerpt;
    let cause = match cause {
        Cause::NotACard => {
            format!("\"{typed}\" is not a card; use 3 to 10, J, Q, K, A, 2, SJ and BJ, or N alone to pass")
        }
        Cause::WhichJoker => {
            format!("\"{typed}\" could be either joker; use SJ for the small one and BJ for the big")
        }
        Cause::TooMany(rank) => format!("a deck has only {} of {}", Counts::DECK.count(rank), rank.symbol()),
        Cause::TooLong => format!("the line is over {MAX_TEXT_BYTES} bytes"),
    };
    Failure::at(&place, cause)
}

fn name(cards: Counts) -> &'static str {
    match Reading::of(cards) {
        Reading::Pass => "不出",
        Reading::Invalid => "无效牌型",
        Reading::Play(play) => match play.kind() {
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
        },
    }
}
