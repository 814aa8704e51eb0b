use crate::core::doudizhu::coach::puzzle::{Grade, Idea};
use crate::ui::doudizhu::board::words;
use crate::ui::doudizhu::coach;
use crate::ui::kit::language::texts;

texts! {
    title => "残局", "Endgame puzzles";
    about => "所有的牌都摊开。你先出，只有一种出法能赢。走错或者看提示，都要扣等级分。",
        "All cards are open. You lead, and only one play wins. A slip or a hint costs rating points.";
    bad_link => "残局链接不完整或已损坏，无法打开。", "The endgame’s link is cut short or damaged.";
    daily => "每日一题", "Daily puzzle";
    daily_solved => "今天的题已经解开，明天再来。", "You have solved today’s puzzle. There is a new one tomorrow.";
    solve_it => "开始解题", "Solve it";
    once_more => "再解一遍", "Play it again";
    rating(rating: u16) => "残局等级分 {rating}", "Puzzle rating {rating}";
    rated => "来一题", "Next for you";
    chapters => "章节", "Chapters";
    stars_about => "解开一颗星，一步不错两颗，第一次就不错三颗。等级分只看每题的第一次。",
        "One star for solving it, two without a slip, and three for that at the first try. Only first tries move the rating.";
    solved(stars: usize) => "已解开，{stars} 颗星", "solved, {stars} of 3 stars";
    number(number: usize) => "第 {number} 题", "No. {number}";

    own_endgame => "自定义残局", "Your endgame";
    find_the_win => "这局能赢，找出制胜的一手", "This can be won. Find the way";
    on_track => "走对了，继续", "Right so far. Go on";
    hopeless => "对手不失误的话，这局赢不了", "This cannot be won against the best defence";
    slipped => "这样出就赢不了了", "That lets the win slip";
    watching => "演示：再顽强也挡不住", "Watch: even your best defence fails";
    won(stars: &str) => "解开了！{stars}", "Solved! {stars}";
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

    own_about => "在别处遇到解不开的残局？把各家的牌摆出来，算算能不能赢。", "Stuck on an endgame from elsewhere? Enter the hands, and learn whether it can be won.";
    enter_own => "输入残局", "Enter an endgame";
}

impl Text {
    pub fn words(self) -> words::Text {
        words::Text(self.0)
    }

    pub fn coach(self) -> coach::Text {
        coach::Text(self.0)
    }

    /// A chapter's name, and its idea.
    pub fn idea(self, idea: Idea) -> [&'static str; 2] {
        match idea {
            Idea::HighFirst => {
                self.0.pick(["先出大牌", "先逼出对手的大牌"], ["High first", "Draw out their top card"])
            }
            Idea::MiddleSingle => self.0.pick(
                ["送单", "先走哪一张单牌，大有讲究"],
                ["The right single", "The lowest is not always the one"],
            ),
            Idea::SplitPair => {
                self.0.pick(["拆对", "一对当两张单牌用"], ["Split a pair", "Two singles can do more"])
            }
            Idea::SplitRun => self
                .0
                .pick(["拆顺子", "顺子不一定越长越好"], ["Split a run", "The longest is not always best"]),
            Idea::Order => self.0.pick(
                ["出牌次序", "同样几手牌，先后定输赢"],
                ["Order of play", "The same plays win in only one order"],
            ),
            Idea::FacingBomb => self.0.pick(
                ["骗炸", "对手有炸弹，逼他早炸或者拆掉"],
                ["Against a bomb", "Draw it, or make them break it"],
            ),
            Idea::Partners => self.0.pick(
                ["农民配合", "自己走不了，就送队友走"],
                ["Two farmers", "If you can’t go out, help your partner to"],
            ),
        }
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
