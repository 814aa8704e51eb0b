use crate::core::doudizhu::coach::reason::Reason;
use crate::core::doudizhu::{Play, Role, Turn};
use crate::ui::doudizhu::board::words;
use crate::ui::kit::language::texts;

texts! {
    title => "复盘", "Review";
    to_replay => "看回放", "Replay";
    chart => "你方的胜率", "Chance of winning";
    steps => "步", "step";
    chart_in_words(chances: &str) => "你每次出牌后的估计胜率：{chances}", "The estimated chance after each of your turns: {chances}";
    working => "教练正在逐手推演…", "The coach is going through your turns…";
    no_weights => "教练的模型没有加载成功，请检查网络后重试。", "The coach’s network did not load. Check your connection and try again.";
    retry => "重试", "Try again";
    no_turns => "这局没有轮到你出牌。", "You had no turn to play in this game.";
    flawless => "没有发现明显的失误。", "No clear mistake was found.";
    blameless => "这局输了，但没有发现明显的失误。", "This game was lost, but no clear mistake was found.";
    found(count: usize) => "找到 {count} 个转折点。",
        { if count == 1 { "One turning point was found.".into() } else { format!("{count} turning points were found.") } };
    method => "胜率是估计值，只依据你当时看得到的牌。只有明显更好的打法才会列出。",
        "Chances are estimates, from only what you could see at the time. A play is listed only where it is clearly better.";
    turning_point(number: usize) => "转折点 {number}", "Turning point {number}";
    leading => "轮到你先出", "You were to lead";
    facing(name: &str, play: &str) => "{name}出了{play}", "{name} played {play}";
    played => "你的打法", "You played";
    better => "更好的打法", "Better";
    estimated => "估计胜率", "Estimated";
    proven => "明牌验证：把三家的牌摊开，更好的打法必胜，而你的打法不再必胜。",
        "With all cards open, the better play was a proven win, and yours was not.";
    show => "在牌桌上看", "See it";
    try_again => "从这里重打", "Try again from here";
    advice(turn: &str, played: u8, better: u8) => "{turn} 更好：{played}% → {better}%", "{turn} is better: {played}% → {better}%";

    landlord => "地主", "the landlord";
    farmer => "农民", "a farmer";
    goes_out => "这一手就出完了", "It empties your hand";
    runs_out => "没人压得过，再一手就出完", "Nothing beats it, and one play is left";
    blocks(who: &str, cards: usize) => "{who}只剩 {cards} 张，别放他走", "It blocks {who}, who has {cards} left";
    stops(who: &str, cards: usize) => "{who}只剩 {cards} 张，要压住", "It stops {who}, who has {cards} left";
    helps_partner(cards: usize) => "队友只剩 {cards} 张，让他走", "It helps your partner, who has {cards} left";
    keeps_whole(group: &str) => "不拆{group}", "It doesn’t break up your {group}";
    unbeatable => "对手不可能压过这一手", "No opponent can beat it";
    spares_partner => "这是队友出的牌", "That is your partner’s play";
    keeps_bomb(bomb: &str) => "留住{bomb}", "It keeps your {bomb}";
    only_bombs_beat => "对手只有用炸弹才压得过", "Opponents need a bomb to beat it";
    contests_lead(who: &str) => "不压的话，就由{who}先出", "A pass gives {who} the lead";
    shorter(advised: usize, rival: usize) => "剩下的牌 {advised} 手出完，而不是 {rival} 手",
        "The rest goes in {advised} plays instead of {rival}";
    keeps_top(rank: &str) => "留住 {rank}，外面没有更大的单牌", "It keeps your {rank}, the top single";
}

impl Text {
    pub fn words(self) -> words::Text {
        words::Text(self.0)
    }

    pub fn turn(self, turn: Turn) -> String {
        turn.map_or_else(|| self.words().pass().to_owned(), |play| self.words().named(play))
    }

    /// What speaks for the advised turn, in one short line.
    pub fn reason(self, reason: Reason) -> String {
        let who = |role| if role == Role::Landlord { self.landlord() } else { self.farmer() };
        let group = |play: Play| self.words().named(play);
        match reason {
            Reason::GoesOut(_) => self.goes_out().to_owned(),
            Reason::RunsOut(_) => self.runs_out().to_owned(),
            Reason::Blocks(role, cards) => self.blocks(who(role), cards),
            Reason::Stops(role, cards) => self.stops(who(role), cards),
            Reason::HelpsPartner(cards) => self.helps_partner(cards),
            Reason::KeepsWhole(play) => self.keeps_whole(&group(play)),
            Reason::Unbeatable(_) => self.unbeatable().to_owned(),
            Reason::SparesPartner => self.spares_partner().to_owned(),
            Reason::KeepsBomb(play) => self.keeps_bomb(&group(play)),
            Reason::OnlyBombsBeat(_) => self.only_bombs_beat().to_owned(),
            Reason::ContestsLead(role) => self.contests_lead(who(role)),
            Reason::Shorter { advised, rival } => self.shorter(advised, rival),
            Reason::KeepsTop(rank) => self.keeps_top(self.words().cards().rank(rank)),
        }
    }
}
