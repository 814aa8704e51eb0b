use crate::core::doudizhu::Kind;
use crate::ui::kit::language::texts;

texts! {
    title => "斗地主规则", "How to play";
    play => "去玩一局", "Play a game";
    judge => "拿不准？试试牌型判定", "Not sure? Ask the judge";

    goal_title => "一个地主，两个农民", "One landlord, two farmers";
    goal => "三个人玩一副 54 张的牌。一人当地主，另外两人当农民，合伙对付地主。谁先把手里的牌出完，谁那一方就赢：任何一个农民出完，两个农民都算赢。",
        "Three people play with one deck of 54. One becomes the landlord, and the other two team up as farmers. The first to run out of cards wins for their side: if either farmer does, both farmers win.";
    versus => "对", "vs";

    ranks_title => "牌的大小", "Card order";
    ranks => "从左到右越来越大：3 最小，2 比 A 大，再往上是小王（月亮）和大王（太阳）。花色不分大小。",
        "Low to high: 3 is lowest, 2 is above the ace, and above that are the small joker (SJ, with the moon) and the big joker (BJ, with the sun). Suits never matter.";

    start_title => "开局", "Starting a game";
    dealing_step => "发牌", "Deal";
    dealing => "每人 17 张，剩下 3 张是底牌，先扣着。", "Everyone gets 17 cards. The 3 bottom cards stay face down.";
    bidding_step => "抢地主", "Grab";
    bidding => "轮流决定叫不叫地主。有人叫了，还没表态的人各可抢一次；有人抢，叫地主的人最后还能抢一次。每抢一次倍数翻倍，最后叫或抢的人当地主，底分为 1。王、2 和炸弹多才值得叫。",
        "In turn, each player calls landlord or declines. After a call, each player yet to speak may grab once, and if anyone does, the caller may grab back. Each grab doubles the score, and the last to call or grab is landlord, at a stake of 1. Call when you hold jokers, 2s or bombs.";
    bottom_step => "拿底牌", "Take the bottom";
    bottom => "地主亮出底牌，收进手里。", "The landlord shows the bottom cards and takes them.";
    doubling_step => "加倍", "Double";
    doubling => "每人都可以加倍，地主最后表态。农民加倍只算自己这一家，地主加倍两家都算。然后地主先出牌。",
        "Everyone may double, the landlord last. A farmer’s double counts for their own account, and the landlord’s for both. Then the landlord leads.";
    tournament => "以上是“欢乐”玩法。“竞技”玩法改为叫分：每人一次机会，不叫或叫 1 到 3 分，叫得最高的当地主，叫的分就是底分。先加倍再拿底牌，有农民加倍，地主才能对这一家再加倍。两种玩法里，都不叫就重新发牌；连续第三次都不叫，由先叫牌的人以 1 分当地主。",
        "Those are the Happy rules. Under the Sport rules each player, once, declines or bids 1 to 3 points, and the highest bid is the stake and makes the landlord. The doubles come before the bottom, and the landlord may only redouble an account that its farmer doubled. Under either, if all decline the cards are dealt again; the third time in a row, the first to speak is landlord at 1.";

    trick_title => "出牌", "Playing";
    trick => "按逆时针轮流。先出的人可以出任意牌型；后面的人要么出牌型和张数都相同、点数更大的牌，要么不出。炸弹和王炸不受牌型限制。",
        "Turns run counter-clockwise. The leader plays any kind. Each next player plays the same kind and number of cards but higher, or passes. Bombs and the rocket may be played on any kind.";
    trick_lead => "地主先出一对 5。", "The landlord leads a pair of 5s.";
    trick_follow => "要用更大的对子来压。", "Only a higher pair follows.";
    trick_pass => "有大牌也可以不出，比如让队友走。", "You may always pass, say to let your partner through.";
    trick_end => "连续两人不出，这一轮结束，由最后出牌的人重新出任意牌型。",
        "After two passes in a row, whoever played last leads anything they like.";

    kinds_title => "十四种牌型", "The fourteen kinds of play";
    kinds => "带牌的牌型只比主体，带什么不影响大小；带的牌不能与主体同点数。一样大不算压过。",
        "Only the body counts, never the attached cards, which may not share a rank with it. An equal play does not beat.";

    pitfalls_title => "容易弄错的牌", "Easy to get wrong";
    not_a_play => "不能出", "Not a play";
    two_in_run => "2 和王不能连进顺子、连对或飞机。", "No 2 or joker goes in a straight, a run of pairs or an airplane.";
    short_run => "连对至少要三对。", "A run of pairs needs at least three.";
    two_singles => "三带二带的必须是一对。", "A triple takes one card or a pair, not two odd cards.";
    jokers_attached => "大小王不能一起被带。", "The two jokers are never attached together.";
    pair_as_wings => "一对可以当两张单牌来带。", "A pair may serve as two single wings.";
    not_a_bomb => "四张带了牌就不是炸弹。", "Four of a kind with cards attached is no bomb.";

    score_title => "算分", "Scoring";
    score => "地主和每个农民分别结算：底分 × 倍数。所以地主的输赢是两个农民的总和。下面每一项都让倍数翻一倍：",
        "The landlord settles with each farmer for the stake times the multiplier, and so wins or loses what both farmers do together. Each of these doubles the multiplier:";
    score_bombs => "每打出一个炸弹或王炸。", "Each bomb or rocket played.";
    score_spring => "春天：地主出完了，两个农民一张没出。", "Spring: the landlord goes out before either farmer plays a card.";
    score_counter_spring => "反春：农民赢了，地主只出过第一手。", "Counter-spring: the farmers win and the landlord played only once.";
    score_calls => "每一次抢地主，以及算在这一家头上的每一次加倍。", "Each grab, and each double that counts for that farmer’s account.";
    score_cap => "在“玩法”里选了封顶，每家的倍数就不会超过 16、64 或 256。", "With a cap chosen under Options, no farmer’s multiplier passes 16, 64 or 256.";
    score_example => "例：竞技玩法叫 3 分，打出一个炸弹、一个王炸，农民反春获胜，每家赢 3 × 2 × 2 × 2 = 24。其中一家加倍、地主再加倍，这家就赢 96，地主共输 120。",
        "Example, under Sport: a bid of 3, a bomb, the rocket and a counter-spring win each farmer 3 × 2 × 2 × 2 = 24. If one doubled and the landlord redoubled, that farmer wins 96, and the landlord loses 120.";

    table_title => "在牌桌上", "At the table";
    table_pick => "点一张牌，或者划过一串牌来选中。跟牌时点一张，整手牌就会弹起；用不上的牌会变暗。点桌面空白处全部放回。",
        "Tap a card, or slide across several, to pick them. When you follow, one tap raises the whole answer, and useless cards are dimmed. Tap the felt to put them back.";
    table_play => "按“出牌”，或者把选中的牌往上一拖。看不清就打开大厅左上角的“大字”。",
        "Press Play, or drag the raised cards up. If it is hard to read, switch on Large at the top of the lobby.";
    table_hint => "不知道出什么就按“提示”，再按换一种。“理牌”把顺子、炸弹排在一起；“托管”让电脑替你打，随时可以收回。",
        "Hint suggests a play, and another each time you press it. Group sorts straights and bombs together. Auto plays for you until you take over.";
    table_counter => "顶部的记牌器显示每种牌你还有几张没见到。没有倒计时，关掉页面也能接着打。",
        "The counter at the top shows how many of each rank you have not seen. There is no clock, and a game waits for you if you close the page.";
}

impl Text {
    /// An example of `kind`, and what it is made of.
    pub fn shape(self, kind: Kind) -> (&'static str, &'static str) {
        let (example, chinese, english) = match kind {
            Kind::Single => ("9", "任意一张。", "Any one card."),
            Kind::Pair => ("JJ", "两张同点数。", "Two of a rank."),
            Kind::Triple => ("777", "三张同点数。", "Three of a rank."),
            Kind::TripleWithSingle => ("8883", "三张，带一张单牌。", "A triple and any other card."),
            Kind::TripleWithPair => ("QQQ44", "三张，带一对。", "A triple and a pair."),
            Kind::Straight => {
                ("6789T", "5 张或更多连续的单牌，3 到 A。", "5 or more ranks in a row, from 3 to A.")
            }
            Kind::PairRun => {
                ("445566", "3 对或更多连续的对子，3 到 A。", "3 or more pairs in a row, from 3 to A.")
            }
            Kind::Airplane => {
                ("999TTT", "2 个或更多连续的三张，3 到 A。", "2 or more triples in a row, from 3 to A.")
            }
            Kind::AirplaneWithSingles => {
                ("5556669K", "飞机，每个三张带一张。", "An airplane and a card for each triple.")
            }
            Kind::AirplaneWithPairs => (
                "77788833JJ",
                "飞机，每个三张带一对，各对不同。",
                "An airplane and a different pair for each triple.",
            ),
            Kind::FourWithSingles => {
                ("666639", "四张，带两张单牌或一对。", "Four of a rank and two cards, which may be a pair.")
            }
            Kind::FourWithPairs => {
                ("99994477", "四张，带两个不同的对子。", "Four of a rank and two different pairs.")
            }
            Kind::Bomb => (
                "AAAA",
                "四张同点数。只怕更大的炸弹和王炸。",
                "Four of a rank. Only a higher bomb or the rocket beats it.",
            ),
            Kind::Rocket => ("BR", "大王加小王，最大的牌。", "Both jokers. Nothing beats it."),
        };
        (example, self.0.pick(chinese, english))
    }
}
