use crate::core::doudizhu::coach::puzzle::Grade;
use crate::ui::doudizhu::board::words;
use crate::ui::kit::language::texts;

texts! {
    title => "残局", "Endgame puzzles";
    about => "所有的牌都摊开。你先出，只有一种出法能赢。", "All cards are open. You lead, and only one play wins.";
    bad_link => "残局链接不完整或已损坏，无法打开。", "The endgame’s link is cut short or damaged.";
    daily => "每日一题", "Daily puzzle";
    daily_solved => "今天的题已经解开，明天再来。", "You have solved today’s puzzle. There is a new one tomorrow.";
    solve_it => "开始解题", "Solve it";
    once_more => "再解一遍", "Play it again";
    grades => "难度", "Grade";
    tally(solved: usize, all: usize) => "已解开 {solved} / {all} 题", "{solved} of {all} solved";
    solved => "已解开", "solved";
    number(number: usize) => "第 {number} 题", "No. {number}";

    own_endgame => "自定义残局", "Your endgame";
    find_the_win => "这局能赢，找出制胜的一手", "This can be won. Find the way";
    on_track => "走对了，继续", "Right so far. Go on";
    hopeless => "对手不失误的话，这局赢不了", "This cannot be won against the best defence";
    slipped => "这样出就赢不了了", "That lets the win slip";
    watching => "演示：再顽强也挡不住", "Watch: even your best defence fails";
    won => "解开了！", "Solved!";
    won_with_hints => "靠提示赢了，不用提示才算解开", "Won with hints. Solve it without them";
    lost => "对手赢了", "The other side wins";
    lost_by_mistake => "对手赢了。悔棋，换一种出法", "The other side wins. Undo, and try another way";
    hint_wins(turn: &str) => "{turn}，必胜", "{turn} wins";
    hint_resists(turn: &str) => "赢不了，{turn} 最顽强", "Lost, but {turn} resists longest";
    hint_guess(turn: &str) => "胜负未知，可以试试{turn}", "Unknown, but {turn} looks best";
    why => "为什么输", "Why?";
    play_on => "继续打", "Play on";
    undo => "悔棋", "Undo";
    take_back => "退一步", "Back";
    restart => "重来", "Restart";
    next => "下一题", "Next";
    leave => "完成", "Done";
    retry => "重试", "Try again";
    stop => "停止", "Stop";
    searching(nodes: u64) => { format!("计算中，已搜索 {} 万个局面", nodes / 10_000) },
        { format!("Searching: {} thousand positions", nodes / 1000) };

    editor => "残局求解", "Endgame solver";
    editor_about => "在别处遇到解不开的残局？输入各家的牌，算出能不能赢，再亲手打一遍。",
        "Stuck on an endgame from elsewhere? Enter the hands, learn whether it can be won, and play it out.";
    open_editor => "输入残局", "Enter an endgame";
    hands => "几家牌", "Hands";
    two_hands => "两家", "Two hands";
    three_hands => "三家", "Three hands";
    you => "你", "You";
    opponent => "对手", "Opponent";
    landlord => "地主", "Landlord";
    first_farmer => "地主下家", "Farmer 1";
    last_farmer => "地主上家", "Farmer 2";
    order => "出牌顺序：地主 → 地主下家 → 地主上家", "Order of play: landlord, farmer 1, farmer 2";
    hand_of(name: &str) => "{name}的牌", "{name}";
    to_beat => "要压的牌（可以不填）", "Play to beat (optional)";
    you_are => "你是", "You are";
    to_move => "轮到", "To move";
    played_by => "要压的是", "To beat";
    card_keys => "点按输入", "Card keys";
    remove_card => "去掉最后一张", "Remove the last card";
    fill_hands => "请输入每一家的牌。", "Enter every hand.";
    not_a_play => "要压的牌组不成牌型。", "The cards to beat make no play.";
    long_hand(name: &str, most: usize) => "{name}太多了，一家最多 {most} 张。", "{name}: a hand holds at most {most} cards.";
    solve => "算一算", "Solve";
    play_it => "亲手打", "Play it out";
    can_win => "你方必胜", "Your side can force a win";
    cannot_win => "对手不失误的话，你方赢不了", "Your side cannot win against the best defence";
    unknown => "胜负未知：还没有算完", "Unknown: the search did not finish";
    winning_turns(count: usize) => "轮到的一方有 {count} 种必胜的出法：", "Winning turns for the seat to move: {count}";
    winning_so_far(count: usize) => "轮到的一方至少有 {count} 种必胜的出法：", "Winning turns for the seat to move: at least {count}";
}

impl Text {
    pub fn words(self) -> words::Text {
        words::Text(self.0)
    }

    pub fn grade(self, grade: Grade) -> &'static str {
        match grade {
            Grade::Easy => self.0.pick("入门", "Easy"),
            Grade::Medium => self.0.pick("进阶", "Medium"),
            Grade::Hard => self.0.pick("困难", "Hard"),
            Grade::VeryHard => self.0.pick("极难", "Hardest"),
        }
    }
}
