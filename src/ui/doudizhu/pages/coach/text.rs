use crate::ui::doudizhu::coach;
use crate::ui::kit::language::texts;

texts! {
    book => "错题本", "Your mistakes";
    book_about => "对局里的失误会变成题目收在这里，隔几天再问一次，连续答对三次就算掌握。",
        "Mistakes from your games come back here as problems, days apart, until you get each right three times running.";
    due => "今天要做", "Due today";
    waiting => "过几天再做", "For later";
    learnt => "已掌握", "Learnt";
    all_done(days: u16) => "今天的错题做完了，{days} 天后有下一题。",
        { if days == 1 { "That is all for today. There is more tomorrow.".into() } else { format!("That is all for today. There is more in {days} days.") } };
    start_book => "开始做题", "Start";
    go_play => "去打一局", "Play a game";
    nothing_due => "现在没有要做的错题。", "No mistake is due now.";
    in_the_game(turn: &str, loss: u8) => "实战中你选了{turn}，少了 {loss} 个点的胜率。", "In the game you chose {turn}, which cost {loss} points of winning chance. ";
    comes_back(days: u16) => "这题 {days} 天后再来。", { if days == 1 { "It comes back tomorrow.".into() } else { format!("It comes back in {days} days.") } };
    now_learnt => "这题已经掌握。", "You have learnt this one.";

    course => "课程", "Lessons";
    start_lesson => "开始练习", "Practise";
    exercise(number: usize) => "第 {number} 题", "Exercise {number}";
    exercise_solved(number: usize) => "第 {number} 题，已答对", "Exercise {number}, solved";
    exercises_about => "每题只走一步，只能看到自己的牌。答案是把看不到的牌重发几百次、逐一打完得出的。",
        "Each takes one move, and you see only your own cards. Its answer comes from playing out hundreds of deals of the hidden ones.";

    numbered(name: &str, number: usize, count: usize) => "{name} · {number}/{count}", "{name} · {number}/{count}";
    weighing => "教练正在推演…", "The coach is weighing it…";
    right => "答对了", "Right";
    wrong => "还有更好的", "There is better";
    your_answer => "你的答案", "Your answer";
    again => "再试一次", "Try again";
    next => "下一题", "Next";
    finish => "完成", "Done";
}

impl Text {
    pub fn coach(self) -> coach::Text {
        coach::Text(self.0)
    }
}
