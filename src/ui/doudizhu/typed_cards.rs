//! What is said of typed cards that cannot be read.

use super::board::words;
use crate::core::doudizhu::Counts;
use crate::core::doudizhu::reading::{Cause, MAX_TEXT_BYTES, ReadError};
use crate::ui::kit::language::texts;

texts! {
    mend_first => "请先改正标出的输入。", "Mend the marked input first.";
    not_a_card(excerpt: &str) => "“{excerpt}”不是一张牌", "“{excerpt}” is not a card";
    doubtful(excerpt: &str) => "“{excerpt}”有两种读法，请选一种", "“{excerpt}” can be read in two ways. Choose one";
    too_many(rank: &str, held: usize) => "一副牌里只有 {held} 张 {rank}", "Too many of {rank}: a deck holds {held}";
    too_long(limit: usize) => "输入太长，最多 {limit} 字节", "The text is too long: the limit is {limit} bytes";
}

impl Text {
    pub fn fault(self, error: &ReadError) -> String {
        match error.cause {
            Cause::NotACard => self.not_a_card(&error.place.excerpt),
            Cause::Doubt(_) => self.doubtful(&error.place.excerpt),
            Cause::TooMany(rank) => {
                self.too_many(words::Text(self.0).cards().rank(rank), Counts::DECK.count(rank))
            }
            Cause::TooLong => self.too_long(MAX_TEXT_BYTES),
        }
    }
}
