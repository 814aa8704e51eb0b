//! The words for the modes and the rules.

use crate::core::doudizhu::{Bidding, Mode};
use crate::ui::doudizhu::board::words;
use crate::ui::kit::language::texts;

texts! {
    modes => "场次，不洗牌和癞子可以同时选", "Mode. The last two combine";
    house_rules => "玩法", "Options";
    bidding => "叫牌方式", "Bidding";
    about_doubling => "出牌前，农民可以把自己的输赢翻倍，地主可以再加倍。",
        "Before the play, a farmer may double their own account, and the landlord may redouble.";
    about_super => "能加倍时，也可以改为 ×4。", "Whoever may double may multiply by four instead.";
    open_hands => "明牌", "Open hands";
    about_open_hands => "亮出手牌打：发牌前 ×5，叫牌前 ×3，地主拿底牌后 ×2。",
        "Play with your cards face up: ×5 before the deal, ×3 before the bidding, ×2 as landlord with the bottom.";
}

impl Text {
    pub fn words(self) -> words::Text {
        words::Text(self.0)
    }

    pub fn by(self, bidding: Bidding) -> &'static str {
        match bidding {
            Bidding::Points => self.0.pick("叫分", "Points"),
            Bidding::Grab => self.0.pick("抢地主", "Grab"),
        }
    }

    pub fn lure(self, mode: Mode) -> &'static str {
        match mode {
            Mode::Classic => self.0.pick("原汁原味", "The original"),
            Mode::Unshuffled => self.0.pick("炸弹满天飞", "Bombs abound"),
            _ => self.0.pick("四张百搭牌", "One rank wild"),
        }
    }
}
