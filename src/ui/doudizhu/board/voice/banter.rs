//! What each character has to say in words of its own. They depend on nothing but who speaks, and to what.

use crate::ui::doudizhu::board::Character;
use crate::ui::kit::language::Language;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Banter {
    Greeted,
    Hurried,
    /// With a flower or a kind word.
    Flattered,
    Egged,
    /// With a card that it could get rid of its own on.
    Fed,
}

/// In the order of [`Character::ALL`], and within a line in that of [`Banter`].
const CHINESE: [&str; 9] = [
    "来了老弟|急啥，这就出|够意思|好小子，等着|这牌喂得好",
    "你来啦|人家在想嘛|真有眼光|我的新衣裳|还是你懂我",
    "客官里边请|好茶得慢慢泡|多谢捧场|鸡蛋也要钱的|承蒙关照",
    "请多关照|别催，我手抖|真的吗，好开心|呜，别欺负我|谢谢你带我",
    "吃了吗您|等我吃完这口|比吃糖还甜|正好加个蛋|喂得真香",
    "嘿，来过两招|比我还猴急|算你识货|嘿，有胆再来|好牌，接住了",
    "坐，别客气|慢工出细活|怪不好意思的|别糟蹋粮食|这牌送得实在",
    "施主请坐|心急是大忌|善哉善哉|罪过罪过|孺子可教",
    "后生，放马过来|老夫自有分寸|礼数倒周全|放肆|深得我心",
];
const ENGLISH: [&str; 9] = [
    "There you are!|Coming, coming!|You’re all right!|Just you wait!|Good feed!",
    "Oh, it’s you!|I’m thinking!|What good taste!|My new coat!|You read my mind!",
    "Welcome in.|Good tea takes time.|Much obliged.|Eggs cost money.|Most kind of you.",
    "Be gentle, please.|I’m all nerves!|Oh, thank you!|That’s not nice!|Thanks for the help!",
    "Had lunch yet?|One more bite.|Sweeter than cake!|Ooh, breakfast!|Delicious feed!",
    "Let’s see your tricks!|And they call me jumpy!|You know talent!|Try that again!|Caught it!",
    "Pull up a stool.|Slow and steady.|Oh, you shouldn’t.|Don’t waste food.|An honest feed.",
    "Be seated, child.|Haste loses games.|Bless you.|How unseemly.|You are learning.",
    "Do your worst.|All in good time.|Fine manners.|How dare you!|Well judged.",
];

impl Banter {
    pub fn words(self, character: Character, language: Language) -> &'static str {
        language.pick(CHINESE, ENGLISH)[character as usize].split('|').nth(self as usize).unwrap_or_default()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_character_has_five_answers_of_its_own() {
        let lines = CHINESE.into_iter().chain(ENGLISH);
        assert!(lines.clone().all(|line| line.split('|').count() == 5));
        let all: std::collections::BTreeSet<_> = lines.flat_map(|line| line.split('|')).collect();
        assert_eq!(all.len(), 2 * 5 * Character::ALL.len());
        assert_eq!(Banter::Fed.words(Character::Pig, Language::Chinese), "喂得真香");
    }
}
