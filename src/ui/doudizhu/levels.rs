//! The levels' names. They are among the table's words, but outside the board, which knows no bot.

use super::board::words::Text;
use crate::core::doudizhu::bot::Level;

impl Text {
    pub fn level(self, level: Level) -> &'static str {
        match level {
            Level::Easy => self.0.pick("简单", "Easy"),
            Level::Normal => self.0.pick("普通", "Normal"),
            Level::Expert => self.0.pick("高手", "Expert"),
            Level::Master => self.0.pick("大师", "Master"),
        }
    }
}
