use crate::core::doudizhu::CodeError;
use crate::ui::doudizhu::board::words;
use crate::ui::kit::language::texts;

texts! {
    title => "回放", "Replay";
    open_hands => "全部亮牌", "All cards";
    play_it => "自己打", "Play it";
    dealt => "牌已发好，点播放开始回放", "Dealt. Press play to watch the game";
    ended(winners: &str, score: i64) => "{winners}获胜，你 {score:+} 分", "{winners} won. You score {score:+}";
    landlord => "地主", "The landlord";
    farmers => "农民", "The farmers";
    record_ends => "记录到此为止", "The record ends here";

    play_title => "自己打这副牌", "Play this deal yourself";
    seat => "坐谁的位置", "Whose seat";
    start => "从哪里开始", "Start from";
    at_the_deal => "发牌", "The deal";
    at_this_step => "当前这一步", "This step";
    level => "对手水平", "Bots’ level";
    unscored => "这是练习，不计分，也不计入战绩。", "This is practice: it is not scored, nor kept in your history.";
    sit_down => "开始", "Start";
    challenge => "请朋友来打", "Challenge a friend";

    cannot_open => "打不开这局牌", "This game cannot be opened";
    damaged => "链接不完整，或者被改动过。请让对方重新发送，并复制完整的链接。",
        "The link is cut short or altered. Ask for it again, and copy all of it.";
    newer => "这个链接来自更新的版本。请联网，更新牌桌后再打开。",
        "The link comes from a newer version. Go online, update Paizhuo, and open it again.";
    go_play => "去打一局", "Play a game";
}

impl Text {
    pub fn words(self) -> words::Text {
        words::Text(self.0)
    }

    pub fn fault(self, fault: CodeError) -> &'static str {
        match fault {
            CodeError::Damaged => self.damaged(),
            CodeError::Newer => self.newer(),
        }
    }
}
