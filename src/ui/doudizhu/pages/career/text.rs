use crate::core::doudizhu::CodeError;
use crate::core::doudizhu::career::{Caveat, Day};
use crate::ui::doudizhu::board::words;
use crate::ui::doudizhu::career;
use crate::ui::kit::language::texts;

texts! {
    start => "开始游戏", "Start game";
    resume => "继续游戏", "Resume game";
    retry => "重试", "Try again";
    par_failed => "机器人没有加载成功，有一局还没算分。牌局已经保存。", "The bots did not load, so a game is not scored yet. It is saved.";
    against(level: &str) => "对手：{level}", "Against {level} bots";
    you => "你", "You";
    friend => "朋友", "Friend";
    deal => "局", "Deal";
    total => "总分", "Total";

    ladder => "段位", "Titles";
    how_ranked => "怎样算分", "How it is scored";
    rank_luck => "牌好牌差不算数：机器人会用你的座位和手牌再打多次，你比它们打得好就加分。段位越高，要求越高。",
        "The deal’s luck is taken out: bots play your seat and cards many times over, and you gain by doing better. A higher title asks more of you.";
    rank_aids => "提示只按基本规则给出；用过托管的一局只会减分，不会加分。",
        "Hints follow plain rules of thumb. A game with autoplay can lose points, but not gain any.";
    rank_leaving => "中途离开不扣分，但这一局会等你回来打完。久不来玩也不掉分。",
        "Leaving costs nothing, but the same game waits for you. Staying away costs nothing either.";
    ranked_rules => "欢乐是抢地主，能加倍、明牌；竞技是叫分，不加倍。都不叫时，先叫的人当地主。",
        "Happy has grabs, doubles and open hands. Sport has bids, and no doubling. If all pass, the first seat is landlord.";
    contest_rules => "经典叫分，不加倍；都不叫时，先叫的人当地主。", "Classic bidding, no doubling. If all pass, the first seat is landlord.";

    match_pitch => "和同一桌对手连打几局，总分最高的登上领奖台。", "Several deals against the same opponents. The best total tops the podium.";
    match_terms => "玩法和大厅里选的一样。", "The rules are those chosen in the lobby.";
    length => "局数", "Deals";
    level => "对手", "Bots";
    next_deal => "下一局", "Next deal";
    new_match => "再比一场", "Another match";
    give_up => "放弃比赛", "End match";
    give_up_question => "打完的几局会留在战绩里，这场比赛不再继续。", "The finished deals stay in your history, and the match ends here.";
    end_it => "放弃", "End it";

    daily_pitch => "所有人打同样的四副牌。每副和四档机器人比：高过一档得 2 分，持平得 1 分。只算第一次。",
        "Everyone plays the same four deals. On each you score 2 for every level of bot that you beat, and 1 for a tie. The first attempt counts.";
    daily_clock => "每天北京时间 0 点换牌，过去的日子也能补打。", "The deals change at midnight in Beijing. Past days stay open.";
    daily_progress(played: usize, deals: usize) => "已打 {played}/{deals} 副", "{played} of {deals} played";
    points => "比赛分", "MP";
    points_won(points: u8) => "比赛分 {points}", "{points} MP";
    with_autopilot => "用过托管", "used autoplay";
    with_coach => "开着教练提醒", "had the coach on";
    with_opponents(level: &str) => "对手是{level}", "played {level} bots";
    footnote_of(name: &str, footnote: &str) => "* {name}：{footnote}", "* {name}: {footnote}";
    earlier_month => "上个月", "Earlier month";
    later_month => "下个月", "Later month";
    weekdays => "一二三四五六日", "MTWTFSS";
    no_such_day => "链接里的日期还没到或不完整，先看今天的。", "The link’s day is incomplete or yet to come, so here is today.";

    send => "挑战朋友", "Challenge a friend";
    send_note => "朋友打同样的牌，打完和你比一比。图片和链接都不会剧透。", "Your friend plays the same deals, and then sees both results. Neither the picture nor the link shows a card.";
    send_answer => "把结果发给朋友", "Send the result";
    answer_note => "图片上有你们两个人的成绩。朋友扫码或打开链接，就能一副一副对比。", "The picture has both results. Its code or the link lets your friend compare deal by deal.";
    me => "我", "Me";
    challenger => "挑战者", "Challenger";
    compare => "同样的牌，看看差在哪儿", "Same cards. See where we differed.";
    scan => "长按或扫描二维码", "Scan the code to open it";
    counts_for(day: &str) => "这是 {day}的每日赛，成绩也计入你自己的每日赛。", "These are the daily deals of {day}, and count for your own day too.";
    in_progress => "没打完的挑战", "Challenges in progress";
    drop_challenge => "放弃挑战", "End challenge";
    drop_challenge_question => "打完的几副会留在战绩里。以后想接着打，再点朋友发的链接就行。", "The finished deals stay in your history. Your friend’s link lets you go on later.";
    deal_waits => "有一副挑战的牌还没打完。打完后再点朋友发的链接，就能接着比。", "A deal of a challenge is unfinished. After it, your friend’s link leads to the rest.";
    no_challenge => "没有进行中的挑战。点开朋友发来的完整链接，就能应战。", "No challenge is in progress. Open a friend’s whole link to take one on.";
    send_link => "分享链接", "Share link";
    save_picture => "保存图片", "Save";
    dare => "同样的牌，你能打得更好吗？", "Same cards. Can you do better?";
    site => "牌桌 · 斗地主", "Paizhuo · Dou Dizhu";
    invited(deals: usize) => "朋友打了 {deals} 副牌，请你也来打同样的牌。", "Your friend invites you to play the same deals: {deals} in all.";
    ahead => "你赢了这次挑战", "You win the challenge";
    behind => "朋友技高一筹", "Your friend wins";
    level_pegging => "不分胜负", "A dead heat";
    parted(deal: usize, turn: usize) => "差距最大的是第 {deal} 副，两边从第 {turn} 步起走得不一样。点分数看回放。",
        "The widest gap is in deal {deal}, where the two games part at move {turn}. Tap a score for its replay.";
    damaged_link => "链接不完整或被改动过，请朋友重新发一次。", "The link is cut short or altered. Ask your friend to send it again.";
    newer_link => "这个链接来自更新的版本，请先更新。", "This link comes from a newer version. Update first.";

    earned(count: usize, all: usize) => "已达成 {count}/{all}", "{count} of {all} earned";
    earned_note => "以前的牌局也算；用过托管或教练的牌局不算。点一项成就，回看那一局。",
        "Earlier games count, but not those with autoplay or the coach. Tap an achievement to replay its game.";
}

impl Text {
    pub fn words(self) -> words::Text {
        words::Text(self.0)
    }

    pub fn career(self) -> career::words::Text {
        career::words::Text(self.0)
    }

    pub fn contest_of(self, day: Day) -> String {
        format!("{} · {}", self.career().daily(), career::calendar::day_name(day, self.0))
    }

    pub fn caveat(self, caveat: Caveat) -> String {
        match caveat {
            Caveat::Autopilot => self.with_autopilot().to_owned(),
            Caveat::Coach => self.with_coach().to_owned(),
            Caveat::Opponents(level) => self.with_opponents(self.words().level(level)),
        }
    }

    pub fn sit(self, resuming: bool) -> &'static str {
        if resuming { self.resume() } else { self.start() }
    }

    pub fn bad_link(self, fault: CodeError) -> &'static str {
        if fault == CodeError::Newer { self.newer_link() } else { self.damaged_link() }
    }
}
