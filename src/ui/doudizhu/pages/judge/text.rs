use crate::core::doudizhu::judge::{Reading, Verdict};
use crate::core::doudizhu::reading::{Cause, MAX_TEXT_BYTES, ReadError};
use crate::core::doudizhu::{Counts, Refusal};
use crate::ui::doudizhu::board::words;
use crate::ui::kit::language::texts;

texts! {
    title => "牌型判定", "Judge a play";
    last => "上一手", "Last play";
    reply => "这一手", "Reply";
    syntax => "可以输入 10 J Q K A、小王 大王；留空表示不出。", "Type cards such as 10 J Q K A or SJ BJ. An empty field is a pass.";
    invalid => "无效牌型", "Not a play";
    clear => "清空", "Clear";
    swap => "交换", "Swap";
    examples => "试试这些", "Try these";
    rules => "查看规则", "Read the rules";

    deal_title => "发一副牌", "A deal";
    deal => "重新发牌", "Deal again";
    pick_for => "点牌加入", "Tap cards into";
    player(number: usize) => "玩家 {number}", "Player {number}";
    bottom => "底牌", "Bottom cards";

    prompt => "输入或点选两手牌，看看能不能压过。", "Type or pick two plays to see whether the second beats the first.";
    mend_first => "请先改正上面标出的输入。", "Mend the marked input first.";
    beats => "压得过", "Beats it";
    does_not_beat => "压不过", "Does not beat it";
    leads => "上一手没有出牌，任何牌型都可以出。", "There is nothing to beat, so any play will do.";
    higher(kind: &str, reply: &str, last: &str) => "同是{kind}，{reply} 大于 {last}。",
        "Same kind ({kind}), and {reply} is higher than {last}.";
    bomb_wins => "炸弹能压过王炸以外的任何其他牌型。", "A bomb beats every other kind but the rocket.";
    rocket_wins => "王炸最大，能压过任何牌。", "The rocket beats everything.";
    passes => "这一手是不出。", "A pass beats nothing.";
    last_invalid => "上一手不是有效牌型，无从比较。", "The last play is not a play, so there is nothing to compare.";
    reply_invalid => "这一手组不成牌型。注意：顺子、连对和飞机只能用 3 到 A，带的牌不能与主体同点数。",
        "The reply makes no play. Runs use only 3 to A, and attached cards never share a rank with the body.";

    not_a_card(excerpt: &str) => "“{excerpt}”不是一张牌", "“{excerpt}” is not a card";
    which_joker => "请写明是小王（SJ）还是大王（BJ）", "Say which joker: SJ (small) or BJ (big)";
    too_many(rank: &str, held: usize) => "一副牌里只有 {held} 张 {rank}", "Too many of {rank}: a deck holds {held}";
    too_long(limit: usize) => "输入太长，最多 {limit} 字节", "The text is too long: the limit is {limit} bytes";
}

impl Text {
    pub fn words(self) -> words::Text {
        words::Text(self.0)
    }

    pub fn reading(self, reading: Reading) -> &'static str {
        match reading {
            Reading::Pass => self.words().pass(),
            Reading::Invalid => self.invalid(),
            Reading::Play(play) => self.words().kind(play.kind()),
        }
    }

    pub fn fault(self, error: &ReadError) -> String {
        match error.cause {
            Cause::NotACard => self.not_a_card(&error.place.excerpt),
            Cause::WhichJoker => self.which_joker().to_owned(),
            Cause::TooMany(rank) => self.too_many(self.words().cards().rank(rank), Counts::DECK.count(rank)),
            Cause::TooLong => self.too_long(MAX_TEXT_BYTES),
        }
    }

    /// Why `reply` does or does not beat `last`.
    pub fn reason(self, last: Counts, reply: Counts) -> String {
        let words = self.words();
        match (Verdict::of(last, reply), Reading::of(last), Reading::of(reply)) {
            (Verdict::Higher, Reading::Play(last), Reading::Play(reply)) => {
                self.higher(words.kind(reply.kind()), &words.body(reply), &words.body(last))
            }
            (Verdict::Leads, ..) => self.leads().to_owned(),
            (Verdict::Passes, ..) => self.passes().to_owned(),
            (Verdict::LastInvalid, ..) => self.last_invalid().to_owned(),
            (Verdict::Refused(Refusal::NotAPlay(_)), ..) => self.reply_invalid().to_owned(),
            (Verdict::Refused(why), ..) => words.refusal(why) + self.0.pick("。", "."),
            _ if reply == Counts::JOKERS => self.rocket_wins().to_owned(),
            _ => self.bomb_wins().to_owned(),
        }
    }
}
