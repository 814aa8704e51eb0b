use crate::core::doudizhu::CodeError;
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
    contest_rules => "经典叫分，不加倍；都不叫时，先叫的人当地主。", "Classic bidding, no doubling. If all pass, the first seat is landlord.";

    match_pitch => "和同样两位对手连打几局，总分最高的登上领奖台。", "Several deals against the same two opponents. The best total tops the podium.";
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
    with_autopilot => "* 用过托管", "* with autoplay";
    earlier_month => "上个月", "Earlier month";
    later_month => "下个月", "Later month";
    weekdays => "一二三四五六日", "MTWTFSS";
    no_such_day => "链接里的日期还没到或不完整，先看今天的。", "The link’s day is incomplete or yet to come, so here is today.";

    send => "挑战朋友", "Challenge a friend";
    send_note => "朋友打同样的牌，打完和你比一比。图片和链接都不会剧透。", "Your friend plays the same deals, and then sees both results. Neither the picture nor the link shows a card.";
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

    pub fn sit(self, resuming: bool) -> &'static str {
        if resuming { self.resume() } else { self.start() }
    }

    pub fn bad_link(self, fault: CodeError) -> &'static str {
        if fault == CodeError::Newer { self.newer_link() } else { self.damaged_link() }
    }
}
