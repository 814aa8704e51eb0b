//! The words that both views share, and those of the set-up dialog.

use super::SavedGame;
use crate::core::fishing::{Deck, Ending, Kitten, Layout, Outcome, Reading, Rules};
use crate::core::lab::Format as _;
use crate::ui::kit::language::texts;

texts! {
    title => "小猫钓鱼", "Kitten fishing";
    view => "玩法或原理", "View";
    play => "玩一玩", "Play";
    learn => "学原理", "Learn";
    first => "小哼", "Heng";
    second => "小哈", "Ha";
    cards(count: usize) => "{count} 张", { counted(count, "card") };
    plays(count: u32) => "{count} 次出牌", { counted(count as usize, "play") };
    newer_link => "这个链接来自更新的版本，暂时无法打开。", "This link comes from a newer version and cannot be opened yet.";

    wins(name: &str) => "{name}赢啦！", "{name} wins!";
    draw => "平局", "A draw";
    undecided => "胜负未决", "Undecided";
    won_after(plays: &str, loser: &str) => "{plays}后，{loser}没有牌了。", "{loser} ran out of cards after {plays}.";
    repeats(start: &str, period: &str) => "这副牌永远打不完：{start}后进入循环，每 {period}重复一遍。",
        "This deal never ends: the cycle starts after {start}, and repeats every {period}.";
    stopped(plays: &str) => "已到 {plays}的上限，没有分出胜负，也没有出现重复的局面。",
        "Stopped at the limit of {plays}, with no winner and no repeated position.";

    new_deal => "换牌", "Redeal";
    opponent => "对手", "Opponent";
    computer => "电脑", "Computer";
    two_players => "双人同屏", "Two players";
    rules => "规则", "Rules";
    rules_are(name: &str) => "规则：{name}", "Rules: {name}";
    plain => "常规", "Usual";
    aha => "书上程序", "Book's code";
    lamache => "拉马车", "Lamache";
    own_rules => "自定", "Your own";
    plays_again => "钓到的一方再出一次", "A catcher plays again";
    match_stays => "相同的那张留在桌上", "The matched card stays on the table";
    lowest_first => "从最下面一张收起", "A catch is taken from its lowest card up";
    ends_by_round => "小哈出完牌才看胜负", "The end is checked only after Ha's turn";
    same_hands => "按新规则重打这副牌", "Same hands, new rules";
    go_on => "换对手，接着打", "Switch and play on";
    resume(plays: &str) => "继续没打完的那局（{plays}）", "Resume your game ({plays})";
    back_to(deck: &str, cards: &str) => "回到之前的牌（{deck}，{cards}）", "Back to: {deck}, {cards}";
    set_aside => "没打完的那局还在，点“换牌”可以继续", "Your unfinished game is kept, under Redeal";
    give_up_title => "放弃这一局？", "Give up this game?";
    give_up_detail(plays: &str) => "这一局还没打完，已有 {plays}。", "It is unfinished, after {plays}.";
    give_up => "放弃并换牌", "Give up and deal";
    short => "快快一局", "Short game";
    short_note => "18 张，约两分钟", "18 cards, about two minutes";
    textbook => "课本例题", "Textbook";
    textbook_note => "12 张，固定牌序", "12 cards in a fixed order";
    one_to_nine => "1 到 9", "Ranks 1 to 9";
    one_to_nine_note => "36 张，玩得更久", "36 cards, a longer game";
    full => "整副牌", "Full deck";
    full_note => "52 张，考验耐心", "52 cards, for the patient";
    own => "自定手牌", "Your own hands";
    type_hands => "或者自己写两手牌", "Or type two hands";
    hand_of(name: &str) => "{name}的牌", "{name}'s cards";
    example(hand: &str) => "例如 {hand}", "For example {hand}";
    use_hands => "用这两手牌", "Use these hands";
    try_endless => "试试永远打不完的牌", "Try a deal that never ends";
    limits(cards: usize, plays: u32) => {
        format!("牌写作 1～13 或 A J Q K，先写的先出。每手最多 {cards} 张，每局最多出牌 {} 万次。", plays / 10_000)
    }, {
        format!("Write 1 to 13 or A J Q K, front card first. Up to {cards} cards a hand and {} million plays a game.", plays / 1_000_000)
    };
    too_long(kilobytes: usize) => "内容太长，最多 {kilobytes} KB", "That is too long: the limit is {kilobytes} KB";
    unknown_card(word: &str) => "“{word}”不是一张牌，请写 1～13 或 A J Q K", "“{word}” is not a card. Use 1 to 13, or A J Q K";
    run_together(word: &str) => "“{word}”不是一张牌，请用空格把牌分开", "“{word}” is not a card. Put spaces between cards";
    empty_hand(name: &str) => "{name}还没有牌，至少写一张", "{name} has no cards. Write at least one";
    too_many(limit: usize) => "牌太多了，每手最多 {limit} 张", "Too many cards: a hand holds at most {limit}";
    wrong_counts(first: usize, second: usize) => "这一行像是张数，可两手牌分别是 {first} 张和 {second} 张",
        "This line looks like counts, but the hands have {first} and {second} cards";
    short_row => "这一行少一张牌。请补上；如果一方的牌到此为止，请用逗号分开两列",
        "This row lacks a card. Fill it in, or if a hand ends here, divide the columns with commas";
    all_cards => "全都是牌，按行读", "All are cards, line by line";
    counted_hands => "每手牌先写张数", "Each hand starts with its count";
    counts_first => "开头是张数", "The counts come first";
    a_column_each => "每人一列", "A column each";
    first_deal => "只打前两行", "Only the first two lines";
    first_counted => "只打前两行，每行先写张数", "The first two lines, each after its count";
    read_as(title: &str) => "按“{title}”读", "Read it as {title}";
    odd_count(count: usize) => "{count} 张牌没法平分给两个人", "{count} cards cannot be split in half";
}

/// A count and its English noun.
pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

impl Text {
    pub fn name(self, kitten: Kitten) -> &'static str {
        [self.first(), self.second()][kitten]
    }

    pub fn deck(self, deck: Option<Deck>) -> &'static str {
        match deck {
            Some(Deck::Short) => self.short(),
            Some(Deck::Textbook) => self.textbook(),
            Some(Deck::OneToNine) => self.one_to_nine(),
            Some(Deck::Full) => self.full(),
            None => self.own(),
        }
    }

    /// The way back to a game that was set aside.
    pub fn resumed(self, game: &SavedGame) -> String {
        if game.is_unfinished() {
            self.resume(&self.plays(game.plays))
        } else {
            self.back_to(self.deck(Deck::of(&game.deal)), &self.cards(game.deal.cards().len()))
        }
    }

    pub fn reading(self, reading: Reading) -> String {
        match reading {
            Reading::Layout(Layout::Cards) => self.all_cards().into(),
            Reading::Layout(Layout::Counted) => self.counted_hands().into(),
            Reading::Layout(Layout::CountsFirst) => self.counts_first().into(),
            Reading::Layout(Layout::Columns) => self.a_column_each().into(),
            Reading::Layout(Layout::FirstDeal) => self.first_deal().into(),
            Reading::Layout(Layout::FirstCounted) => self.first_counted().into(),
            Reading::Format(format) => self.read_as(format.title()),
        }
    }

    pub fn rules_name(self, rules: Rules) -> &'static str {
        match rules {
            Rules::PLAIN => self.plain(),
            Rules::AHA => self.aha(),
            Rules::LAMACHE => self.lamache(),
            _ => self.own_rules(),
        }
    }

    pub fn deck_note(self, deck: Deck) -> &'static str {
        match deck {
            Deck::Short => self.short_note(),
            Deck::Textbook => self.textbook_note(),
            Deck::OneToNine => self.one_to_nine_note(),
            Deck::Full => self.full_note(),
        }
    }

    /// A headline, and a sentence that explains it.
    pub fn ending(self, ending: &Ending) -> (String, String) {
        let plays = self.plays(ending.plays);
        match ending.outcome {
            Outcome::Won(winner) => {
                (self.wins(self.name(winner)), self.won_after(&plays, self.name(winner.other())))
            }
            Outcome::Endless { start, period } => {
                (self.draw().into(), self.repeats(&self.plays(start), &self.plays(period)))
            }
            Outcome::Undecided => (self.undecided().into(), self.stopped(&plays)),
        }
    }
}
