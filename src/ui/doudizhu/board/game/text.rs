//! What the table says to the player.

use crate::core::doudizhu::Question;
use crate::ui::doudizhu::board::words;
use crate::ui::kit::language::texts;

texts! {
    call_hint => "叫牌提示", "Bidding hint";
    take_back => "取消托管", "Take over";
    empty_log => "还没有人叫牌。", "Nobody has bid yet.";
    your_lead => "轮到你了，随便出", "Your lead: play any kind";
    nothing_beats => "没有牌能压过这一手", "Nothing in your hand beats that";
    thrown_in => "没有人叫地主，重新发牌", "Nobody bid. Dealing again";
    to_beat(name: &str, play: &str) => "轮到你了，{name}出了{play}", "Your turn. {name} played: {play}";
    readings => "这手牌有几种打法，点一种出", "Several readings: tap one to play it";

    grab_for(cards: usize) => "抢不抢？抢了底分加 1，让 {cards} 张", "Grab? The stake rises by 1, the handicap to {cards}";

    won => "胜利", "You win";
    lost => "失败", "You lose";
    game_over => "本局结束", "Deal over";
    landlord_wins => "地主获胜", "The landlord wins";
    farmers_win => "农民获胜", "The farmers win";
    went_out => "已出完", "Went out";
    grabs(count: u8) => "抢地主 {count} 次", "Grabs ({count})";
    grabbed_stake(grabs: u8) => "底分（抢 {grabs} 次）", "Stake, with grabs ({grabs})";
    bombs(count: u8) => "炸弹 {count} 个", "Bombs ({count})";
    doubled_by(name: &str) => "{name}加倍", "{name} doubled";
    doubled_apart(name: &str) => "{name}加了倍，单独算", "{name} doubled, apart";
    redoubled => "地主再加倍", "Redoubled";
    landlord_doubled => "地主加倍", "Landlord doubled";
    cap => "封顶", "Cap";
    at_most(factor: i64) => "每家最多 ×{factor}", "×{factor} each";
    both_multipliers => "总倍数", "Multiplier in all";
    won_from(name: &str, points: i64) => "赢{name} {points}", "{points} from {name}";
    lost_to(name: &str, points: i64) => "输{name} {points}", "{points} to {name}";
    streak(wins: usize) => "{wins} 连胜", "{wins} in a row";
    your_multiplier => "你的倍数", "Your multiplier";
}

impl Text {
    pub fn words(self) -> words::Text {
        words::Text(self.0)
    }

    pub fn question(self, question: Question) -> &'static str {
        match question {
            Question::Bid { .. } => self.0.pick("轮到你叫分", "Your bid to be landlord"),
            Question::Claim => self.0.pick("要叫地主吗？", "Do you want to be landlord?"),
            Question::Grab => {
                self.0.pick("抢不抢？抢一次翻一倍", "Grab landlord? Each grab doubles the score")
            }
            Question::Double => self.0.pick("加不加倍？输赢都翻倍", "Double what you win or lose?"),
            Question::Redouble => self.0.pick("农民加倍了，再加一倍？", "A farmer doubled. Redouble?"),
        }
    }
}
