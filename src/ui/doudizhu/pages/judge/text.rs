use super::state::Slot;
use crate::core::doudizhu::judge::Verdict;
use crate::core::doudizhu::{Counts, Play, Power, Wild};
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
    beats => "压得过", "Beats it";
    does_not_beat => "压不过", "Does not beat it";
    leads => "上一手没有出牌，任何牌型都可以出。", "There is nothing to beat, so any play will do.";
    higher(kind: &str, reply: &str, last: &str) => "同是{kind}，{reply} 大于 {last}。",
        "Same kind ({kind}), and {reply} is higher than {last}.";
    bomb_wins => "炸弹能压过王炸以外的任何其他牌型。", "A bomb beats every other kind but the rocket.";
    rocket_wins => "王炸最大，能压过任何牌。", "The rocket beats everything.";
    passes => "这一手是不出。", "A pass beats nothing.";
    last_invalid(cause: &str) => "上一手不是有效牌型：{cause}", "The last play is not valid. {cause}";
    purer => "张数相同时，全是癞子的炸弹大于软炸，不比点数。", "At one length, a bomb of wild cards alone beats a soft one, whatever the ranks.";
    stronger(reply: &str, last: &str) => "{reply}大于{last}，不比点数。", "{reply} beats {last}, whatever the ranks.";
    beyond_one_deck(rank: &str, count: usize, held: usize) =>
        "这两手牌不会出现在同一局：共有 {count} 张 {rank}，一副牌里只有 {held} 张。",
        "One deck cannot hold both plays: they have {count} of {rank}, and a deck has {held}.";

    wild => "癞子", "Wild rank";
    no_wild => "没有", "None";
    second_wild => "第二个癞子（天地癞子）", "Second wild rank";
    four_wilds => "癞子炸", "Four wilds";
    read_last_as => "上一手当作", "The last play stands for";
    readings => "可以当作", "It can stand for";
    bad_wild => "链接里的癞子不是 3 到 2 里的一两个点数，已按没有癞子判定。", "The link's wild ranks are not one or two from 3 to 2, so none is used.";

    read_as_both => "按“华为 OJ 088”读作两手牌", "Read it as two plays, as in 华为 OJ 088";
    means(cards: &str) => "读作{cards}", "Read as {cards}";
}

impl Text {
    pub fn words(self) -> words::Text {
        words::Text(self.0)
    }

    pub fn slot(self, slot: Slot) -> &'static str {
        if slot == Slot::Last { self.last() } else { self.reply() }
    }

    pub fn play(self, play: Play) -> &'static str {
        match play.power() {
            Power::FourWilds => self.four_wilds(),
            _ => self.words().kind_of(play),
        }
    }

    /// One reading of a doubtful word.
    pub fn meaning(self, cards: Counts) -> String {
        let mut names: Vec<_> = cards.iter().map(|rank| self.words().cards().rank(rank)).collect();
        names.reverse();
        self.means(&names.join(self.0.pick("和 ", " and ")))
    }

    pub fn reason(self, verdict: Verdict, wild: Wild) -> String {
        let (words, stop) = (self.words(), self.0.pick("。", "."));
        match verdict {
            Verdict::Higher { last, reply } => {
                self.higher(self.play(reply), &words.body(reply), &words.body(last))
            }
            Verdict::Bombs { reply: Play::ROCKET, .. } => self.rocket_wins().to_owned(),
            Verdict::Bombs { last, reply }
                if last.is_long_bomb() && last.cards().len() == reply.cards().len() =>
            {
                self.purer().to_owned()
            }
            Verdict::Bombs { last, reply } if last.kind().is_bomb() => {
                self.stronger(self.play(reply), self.play(last))
            }
            Verdict::Bombs { .. } => self.bomb_wins().to_owned(),
            Verdict::Leads(_) => self.leads().to_owned(),
            Verdict::Passes => self.passes().to_owned(),
            Verdict::LastInvalid(why) => self.last_invalid(&words.refusal(why, wild)) + stop,
            Verdict::Refused(why) => words.refusal(why, wild) + stop,
        }
    }
}
