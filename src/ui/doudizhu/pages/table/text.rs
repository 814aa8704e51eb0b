//! The words of the lobby and the live game.

use crate::core::doudizhu::bot::Level;
use crate::ui::doudizhu::board::words;
use crate::ui::kit::language::texts;

texts! {
    start => "开始游戏", "Start game";
    resume => "继续游戏", "Resume game";
    again => "再来一局", "Play again";
    to_lobby => "返回大厅", "Back to lobby";
    abandon_warning => "有一局还没打完，开新局会放弃它，不计分", "A new game drops the unfinished one, unscored";
    level => "对手水平", "Opponents’ level";
    bidding => "叫牌方式", "Bidding";
    by_points => "叫分", "Bid points";
    by_grab => "抢地主", "Grab";
    history => "战绩", "History";
    puzzles => "残局", "Puzzles";
    rules => "规则", "Rules";
    judge => "牌型判定", "Judge";
    loading(percent: u8) => "正在加载对手的模型… {percent}%", "Loading the bots’ network… {percent}%";
    weights_failed => "高手和大师的模型没有加载成功。", "The network for Expert and Master did not load.";
    retry => "重试", "Try again";
    use_normal => "改用普通", "Use Normal";
    worker_failed => "电脑玩家的后台程序出了问题，暂由普通水平代打，牌局不受影响。",
        "The bots’ background worker failed. They play on at Normal level for now, and the game is safe.";
    overtaken => "这局牌已在另一个标签页继续。", "This game has moved on in another tab.";
    bad_link => "练习链接不完整或已损坏，无法打开。", "The practice link is cut short or damaged.";

    turn_table => "横竖屏切换", "Turn the table";
    auto_pass => "压不过时自动过牌", "Pass for me when nothing beats";
    voice => "语音报牌", "Spoken calls";
    keyboard => "键盘操作", "Keyboard";
    keys_move => "在手牌间移动，选中或放回", "Move along the hand; pick or put back";
    keys_rank => "多选一张这种牌（0 是 10，B、R 是小王、大王）", "Pick one more of that rank (0 is 10; B and R are the jokers)";
    keys_clear => "放回所有牌", "Put all cards back";
    keys_pass => "不出、不叫、不抢、不加倍", "Pass or decline";
    keys_bid => "叫分；叫地主、抢地主、加倍", "Bid; call, grab or double";

    on_autopilot(level: &str) => "托管中，由{level}代打", "{level} is playing for you";
    unscored => "练习不计分", "practice, unscored";
}

impl Text {
    pub fn words(self) -> words::Text {
        words::Text(self.0)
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
