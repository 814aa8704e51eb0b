//! The words for the modes and the rules.

use crate::core::doudizhu::{Bidding, Cap, Mode, RuleSet};
use crate::ui::doudizhu::board::words;
use crate::ui::kit::language::texts;

texts! {
    modes => "场次", "Mode";
    rule_sets => "规则", "Rules";
    custom => "自定义", "Custom";
    cap => "封顶", "Cap";
    fixed_for_two => "二人总是抢地主、让牌，没有加倍。", "Two players always grab for a handicap, and never double.";
    everyone_doubles => "地主看底再加", "Landlord always asked";
    about_everyone => "地主先拿底牌，不管农民加不加都能加倍，两家都算。",
        "The landlord takes the bottom first, and may double both accounts whatever the farmers said.";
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

    pub fn rule_set(self, set: RuleSet) -> &'static str {
        match set {
            RuleSet::Happy => self.0.pick("欢乐", "Happy"),
            RuleSet::Tournament => self.0.pick("竞技", "Sport"),
        }
    }

    pub fn cap_name(self, cap: Cap) -> &'static str {
        match cap {
            Cap::None => self.0.pick("不封", "None"),
            Cap::X16 => "×16",
            Cap::X64 => "×64",
            Cap::X256 => "×256",
        }
    }

    pub fn lure(self, mode: Mode) -> &'static str {
        match mode {
            Mode::Classic => self.0.pick("原汁原味", "The original"),
            Mode::Unshuffled => self.0.pick("炸弹满天飞", "Bombs abound"),
            Mode::Wild => self.0.pick("四张百搭牌", "One rank wild"),
            Mode::UnshuffledWild => self.0.pick("炸了还能炸", "Both at once"),
            Mode::TwoWilds => self.0.pick("八张百搭牌", "Long bombs"),
            Mode::TwoPlayers => self.0.pick("单挑，能让牌", "Head to head"),
        }
    }
}
