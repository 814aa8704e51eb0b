//! The textbook program's output. Students compare it byte for byte with their own, so it is a data
//! format, the same on the console and on the page in either language.

use std::fmt::{self, Display, Formatter};

use super::{Card, Ending, Outcome};

impl Display for Ending {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self.outcome {
            Outcome::Won(winner) => {
                let name = winner.textbook_name();
                writeln!(f, "{name}win")?;
                writeln!(f, "{name}当前手中的牌是：{}", Card::join(self.game.hand(winner)))?;
                match self.game.table() {
                    [] => write!(f, "桌上已经没有牌了！"),
                    table => write!(f, "桌上的牌是：{}", Card::join(table)),
                }
            }
            Outcome::Endless { start, period } => {
                write!(f, "平局\n循环起点：出牌 {start} 次后\n循环周期：{period} 次出牌")
            }
            Outcome::Undecided => {
                write!(f, "未决\n已达到 {} 次出牌的上限，既没有分出胜负，也没有出现重复的局面", self.plays)
            }
        }
    }
}
