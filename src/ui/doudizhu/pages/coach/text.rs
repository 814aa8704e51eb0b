use crate::ui::doudizhu::coach;
use crate::ui::kit::language::texts;

texts! {
    book => "错题本", "Your mistakes";
    book_about => "打错的牌都记在这儿，隔几天考你一次，连对三次就算会了。",
        "Mistakes from your games come back here as problems, days apart, until you get each right three times running.";
    due => "今天要做", "Due today";
    waiting => "过几天再做", "For later";
    learnt => "已掌握", "Learnt";
    all_done(days: u16) => "今天的错题做完了，{days} 天后有下一题。",
        { if days == 1 { "That is all for today. There is more tomorrow.".into() } else { format!("That is all for today. There is more in {days} days.") } };
    start_book => "开始做题", "Start";
    go_play => "去打一局", "Play a game";
    nothing_due => "现在没有要做的错题。", "No mistake is due now.";
    in_the_game(turn: &str, loss: u8) => "实战你选的是「{turn}」，胜率少了 {loss} 个点。", "In the game you chose “{turn}”, which cost {loss} points of winning chance. ";
    comes_back(days: u16) => "这题 {days} 天后再来。", { if days == 1 { "It comes back tomorrow.".into() } else { format!("It comes back in {days} days.") } };
    now_learnt => "这题你会了。", "You have learnt this one.";

    course => "课程", "Lessons";
    example => "例题", "Worked example";
    good_play => "该这样打", "The better play";
    tempting_play => "容易这样打", "The tempting one";
    more => "再练几道新的", "More drills";
    making => "教练正在出题…", "The coach is setting one…";
    start_lesson => "开始练习", "Practise";
    exercise(number: usize) => "第 {number} 题", "Exercise {number}";
    exercise_solved(number: usize) => "第 {number} 题，已答对", "Exercise {number}, solved";
    exercises_about => "每题只出一手，只看得到自己的牌。答案是把别人的牌反复重发、一把把打完算出来的。",
        "Each takes one move, and you see only your own cards. Its answer comes from playing out many deals of the hidden ones.";

    numbered(name: &str, number: usize, count: usize) => "{name} · {number}/{count}", "{name} · {number}/{count}";
    weighing => "教练正在推演…", "The coach is weighing it…";
    right => "答对了", "Right";
    right_by_hint => "对了，不过是看了提示", "Right, with a hint";
    wrong => "还有更好的", "There is better";
    your_answer => "你的答案", "Your answer";
    again => "再试一次", "Try again";
    next => "下一题", "Next";
    finish => "完成", "Done";

    analyse => "分析", "Analysis";
    analyse_about => "在别处打的牌，记下来让教练看看", "Enter a game from anywhere, and ask the coach";
    riddle => "猜牌", "Reading cards";
    riddle_about => "猜地主最后几张牌，和电脑比一比", "Name the landlord’s last cards, against the bots";
    name_them(cards: usize) => "地主还剩 {cards} 张，是哪几张？", "The landlord has {cards} left. Which are they?";
    reveal => "揭晓", "Reveal";
    really => "地主的牌", "The landlord";
    you_named(right: usize) => "你猜中 {right} 张", "You: {right} right";
    bots_named(right: usize) => "电脑猜中 {right} 张", "Bots: {right} right";
    riddle_score(own: usize, bots: usize) => "这一轮累计：你 {own} 张，电脑 {bots} 张", "So far: you {own}, the bots {bots}";
}

impl Text {
    pub fn coach(self) -> coach::Text {
        coach::Text(self.0)
    }
}
