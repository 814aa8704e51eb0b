//! What a player can say to the table.

use super::Banter;
use crate::ui::kit::language::Language;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Phrase(usize);

/// Each phrase's clip, and its words. Rooms send a phrase as its place in this list.
const PHRASES: [(&str, &str, &str); 8] = [
    ("hello", "大家好，很高兴见到各位", "Hello, everyone!"),
    ("hurry", "快点吧，茶都凉了", "Hurry up, my tea is getting cold!"),
    ("praise", "这牌打得真漂亮", "Nicely played!"),
    ("teamwork", "和你搭档真愉快", "Good teamwork, partner!"),
    ("sorry", "不好意思，出错牌了", "Sorry, my mistake."),
    ("wait", "稍等，我马上回来", "One moment, I’ll be right back."),
    ("stay", "别走，再来一局", "Don’t go, one more game!"),
    ("goodbye", "我先走了，下次再玩", "I have to go. See you!"),
];

impl Phrase {
    pub const ALL: [Self; 8] = [Self(0), Self(1), Self(2), Self(3), Self(4), Self(5), Self(6), Self(7)];

    pub fn words(self, language: Language) -> &'static str {
        let (_, chinese, english) = PHRASES[self.0];
        language.pick(chinese, english)
    }

    /// What a bot says to it, if anything.
    pub(in crate::ui::doudizhu::board) fn answer(self) -> Option<Banter> {
        match self.clip() {
            "hello" => Some(Banter::Greeted),
            "hurry" => Some(Banter::Hurried),
            "praise" | "teamwork" => Some(Banter::Flattered),
            _ => None,
        }
    }

    pub(super) fn clip(self) -> &'static str {
        PHRASES[self.0].0
    }
}
