//! The words of the lobby.

use crate::core::doudizhu::bot::{Level, Style};
use crate::core::doudizhu::{Bidding, Mode};
use crate::ui::doudizhu::pages::table;
use crate::ui::doudizhu::store::sitting::Sitting;
use crate::ui::kit::language::texts;

texts! {
    start => "开始游戏", "Start game";
    resume => "继续游戏", "Resume game";
    drop_title => "有一局还没打完", "A game is unfinished";
    drop_detail(game: &str) => "开新局会放弃它（{game}），不计分。", "A new game drops it ({game}), unscored.";
    drop_and_deal => "放弃并开新局", "Drop it and deal";
    modes => "场次，不洗牌和癞子可以同时选", "Mode. The last two combine";
    level => "对手水平", "Opponents’ level";

    house_rules => "玩法", "Options";
    bidding => "叫牌方式", "Bidding";
    about_doubling => "出牌前，农民可以把自己的输赢翻倍，地主可以再加倍。",
        "Before the play, a farmer may double their own account, and the landlord may redouble.";
    about_super => "能加倍时，也可以改为 ×4。", "Whoever may double may multiply by four instead.";
    open_hands => "明牌", "Open hands";
    about_open_hands => "亮出手牌打：发牌前 ×5，叫牌前 ×3，地主拿底牌后 ×2。",
        "Play with your cards face up: ×5 before the deal, ×3 before the bidding, ×2 as landlord with the bottom.";

    history => "战绩", "History";
    friends => "好友房", "Friends";
    puzzles => "残局", "Puzzles";
    rules => "规则", "Rules";
    judge => "牌型判定", "Judge";
}

impl Text {
    pub fn table(self) -> table::text::Text {
        table::text::Text(self.0)
    }

    /// Its mode and level.
    pub fn game(self, sitting: &Sitting) -> String {
        let words = self.table().words();
        [words.mode(sitting.game().rules().mode), words.level(sitting.level)].join(" · ")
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

    pub fn style(self, style: Style) -> &'static str {
        match style {
            Style::Plain => self.0.pick("中规中矩", "by the book"),
            Style::Bold => self.0.pick("敢叫敢抢", "bids boldly"),
            Style::Hoarder => self.0.pick("爱攒炸弹", "hoards bombs"),
            Style::Pushy => self.0.pick("寸步不让", "seldom passes"),
            Style::Wary => self.0.pick("稳扎稳打", "bids warily"),
        }
    }

    pub fn about(self, level: Level) -> &'static str {
        match level {
            Level::Easy => self.0.pick("刚学会规则，适合练手", "Beginners who have just learnt the rules"),
            Level::Normal => self.0.pick("会记牌，懂配合", "They count cards and play as a team"),
            Level::Expert => self.0.pick("自我对弈练成的神经网络", "A network trained by playing itself"),
            Level::Master => {
                self.0.pick("神经网络加推演，残局精算", "The network, with search and exact endgames")
            }
        }
    }
}
