//! What each lesson says before its exercises.

use crate::core::doudizhu::coach::Theme;
use crate::ui::kit::language::Language;

/// A motto, and three rules of thumb.
pub fn of(theme: Theme, language: Language) -> [&'static str; 4] {
    let (chinese, english) = match theme {
        Theme::Planning | Theme::Judgement => (
            [
                "先数手数，再出牌",
                "把牌理成顺子、连对、三带，数一数几手能出完。手数越少越好。",
                "三带是甩掉小单张和小对子的机会，别拿它带大牌。",
                "每次出牌前想一想剩下的牌：为了压一手而拆散顺子，常常多出三四手。",
            ],
            [
                "Count your plays first",
                "Lay the hand out as runs and triples, and count the plays that empty it. Fewer is better.",
                "A triple is your chance to shed a low single or pair. Don’t attach big cards.",
                "Look at what each turn leaves: breaking a straight to win one trick often adds three or four plays.",
            ],
        ),
        Theme::Bidding => (
            [
                "大牌够多，小牌够整，才叫",
                "先数王、2 和炸弹：每一个大约能抢回一次出牌权。",
                "再数零散的小单张和小对子：每一手都要花一次机会才走得掉。",
                "地主一打二，输赢都是双份。底牌可能帮忙，但别指望它。",
            ],
            [
                "Bid on control and shape",
                "Count jokers, 2s and bombs: each wins the lead back about once.",
                "Then count loose low singles and pairs: each needs a chance to go.",
                "The landlord plays against two, for double the stake. The bottom cards may help, but don’t count on them.",
            ],
        ),
        Theme::Control => (
            [
                "大牌是用来收回出牌权的",
                "有出牌权时先走小牌，再用 2 和王收回来。先把大牌打光，小牌就烂在手里。",
                "压牌够用就行：A 压得住，就不用 2。",
                "花大牌之前先问自己：拿到出牌权以后，我要出什么？",
            ],
            [
                "Big cards win the lead back",
                "Lead your weak cards, and win the lead back with 2s and jokers. Spend those first, and the weak ones are stranded.",
                "Beat a play with just enough: where an ace will do, keep the 2.",
                "Before you spend a big card, ask what you will do with the lead.",
            ],
        ),
        Theme::Passing => (
            [
                "能顺手过的牌，别放过",
                "跟着别人出掉一手散牌，就少了一手，还不花大牌。",
                "后面没有人能再压时，不出就是把出牌权送给对手。",
                "大牌留到对手走完，就一分不值。",
            ],
            [
                "Take the plays that come free",
                "A loose card shed on another’s lead is one play fewer, at no cost in control.",
                "When nobody is left to answer, a pass hands the other side the lead.",
                "A big card that you still hold at the end was worth nothing.",
            ],
        ),
        Theme::Counting => (
            [
                "记住王、2 和 A 就够了",
                "一副牌有两张王、四张 2、四张 A。桌子上方的记牌器写着外面还剩几张。",
                "比它大的都出完了，你的 K 或 Q 就是最大的牌。",
                "只剩两手时，先出没人压得过的那一手，再出最后一手。",
            ],
            [
                "Track the jokers, 2s and aces",
                "A deck has two jokers, four 2s and four aces. The counter above the table shows how many are still out.",
                "Once everything above it has gone, your king or queen is the top card.",
                "With two plays left, make the one that nobody can beat, and then the last.",
            ],
        ),
        Theme::Guarding => (
            [
                "别让地主顺手过小牌",
                "坐在地主前面的农民要顶牌：出 J 到 A 这样的牌，地主要么花大牌，要么不出。",
                "对手只剩一张时，尽量不出单张；非出不可，就从最大的出起。",
                "对手只剩两张时，当心小对子。",
            ],
            [
                "Give the landlord nothing cheap",
                "The farmer just before the landlord guards: play a jack to an ace, so that the landlord must pay or pass.",
                "When an opponent has one card, lead anything but a single. If you must, start with the highest.",
                "When an opponent has two cards, beware of leading a low pair.",
            ],
        ),
        Theme::Partner => (
            [
                "两个农民，走掉一个就赢",
                "队友的牌已经够大，就不要再压，除非你能接着走完。",
                "队友只剩一张，就送最小的单张；只剩两张，就试试小对子。拆牌也值得。",
                "留意队友主动出过什么牌型，那多半是他还想走的。",
            ],
            [
                "If one farmer goes out, both win",
                "Don’t overtake a partner whose play is high enough, unless you can then go out.",
                "Feed a partner with one card your lowest single, and one with two a low pair. It is worth breaking a group.",
                "Notice what your partner leads: they are likely to want more of it.",
            ],
        ),
        Theme::Bombs => (
            [
                "炸完能走，再炸",
                "炸弹只换来一次出牌权。炸之前数一数，剩下的牌走不走得完。",
                "对手马上要走完、你又拦得住时，不要舍不得。",
                "炸弹让输赢都翻倍。注定要输的牌，就别炸了。",
            ],
            [
                "Bomb when you can follow it up",
                "A bomb buys one lead. Count first whether the rest of the hand can then go out.",
                "Don’t hoard it when an opponent is about to go out and you can stop them.",
                "A bomb doubles a loss as well as a win. In a lost game, keep it.",
            ],
        ),
    };
    language.pick(chinese, english)
}
