use crate::core::doudizhu::coach::words::Words;
use crate::ui::doudizhu::board::words;
use crate::ui::kit::language::texts;

texts! {
    title => "复盘", "Review";
    coach => "教练", "Coach";
    to_replay => "看回放", "Replay";
    overview => "总评", "Overview";
    by_step => "逐手分析", "By turn";
    chart => "你方的胜率", "Chance of winning";
    turns => "手", "turn";
    chart_in_words(chances: &str) => "你每次出牌后的估计胜率：{chances}", "The estimated chance after each of your turns: {chances}";
    working => "教练正在逐手推演…", "The coach is going through the turns…";
    no_weights => "教练的模型没有加载成功，请检查网络后重试。", "The coach’s network did not load. Check your connection and try again.";
    retry => "重试", "Try again";
    stop => "停止", "Stop";
    searching(nodes: u64) => { format!("计算中，已搜索 {} 万个局面", nodes / 10_000) },
        { format!("Searching: {} thousand positions", nodes / 1000) };
    method => "胜率和得分都是估的：只看当时看得到的牌，按这一桌的水平算。没得选的和托管的那几手不打分。",
        "Chances and points are estimates, from only what could be seen at the time, and chances suppose that all play at this table’s level. Forced turns and autoplay’s are not graded.";

    accuracy => "准确率", "Accuracy";
    blame => "这把怪谁", "Who is to blame";
    credit => "这把靠谁", "What won it";
    blame_about => "按各自带来或者丢掉的胜率来分。别人的失误，只算改变了输赢的。", "Shared by the chance that each gained or lost. Another’s mistake counts only if it turned the result.";
    picture => "晒图", "Share a picture";
    collect => "把失误收进错题本", "Add to your mistakes";
    collected => "已收进错题本，不算段位和战绩。", "Added to your mistakes, and not to your rank or record.";
    practise => "去练习", "Practise";

    layout => "理牌思路", "Planning the hand";
    layout_turns(turns: usize) => "这样理，{turns} 手能走完。", "Laid out so, the hand takes {turns} plays.";
    weak_cards(plays: &str) => "难走的：{plays}。能顺就顺，有出牌权就先走。", "Weak: {plays}. Shed these on others’ plays, or lead them early.";
    no_weak_cards => "没有零散的小牌。", "There are no loose low cards.";
    control_cards(plays: &str) => "能收回出牌权的：{plays}。", "To win the lead back: {plays}.";
    no_control_cards => "没有能稳稳收回出牌权的牌。", "Nothing here is likely to win the lead back.";
    plan_to_run => "大牌够用，可以自己争先：出一手弱牌，用大牌收回，再出下一手。", "There is control enough to run: lead a weak play, win it back, and lead the next.";
    plan_to_help => "大牌不够带走所有弱牌：能过就过，大牌用来挡地主、帮队友。", "There is too little control to run alone. Shed what you can, and use big cards to hold up the landlord.";
    plan_to_save => "大牌不够带走所有弱牌：弱牌尽量跟着过，大牌省着用。", "There is too little control for all the weak plays. Shed them on the farmers’ leads, and spend big cards sparingly.";
    weak => "弱", "weak";
    control => "大", "control";

    calls => "叫牌", "Bidding";
    calls_about => "每种叫法之后，这局平均能得的分。", "The mean score to expect from the game after each answer.";
    you_called(call: &str) => "你选了「{call}」", "You chose “{call}”";

    find => "最佳一手", "Your best play";
    crux => "关键一手", "The key play";
    partner_slip => "队友的失误", "Your partner’s mistake";
    partner_played => "队友的打法", "They played";
    instead => "如果换成", "Instead of";
    turning_point(number: usize) => "转折点 {number}", "Turning point {number}";
    played => "你的打法", "You played";
    better => "更好的打法", "Better";
    estimated => "胜率", "Chance";
    compare => "对比后续", "Compare what follows";
    left_in_hand(plays: usize) => "剩 {plays} 手", "Plays left: {plays}";
    played_line => "按实际的牌，换成高手接着打。这只是一种走法，不代表胜率。",
        "Expert bots play on with the real cards. It is one way the game could go, not the odds.";
    proven_line => "把牌都摊开算出来的：输的一方怎么打都救不回来。", "Solved with all cards open: the losing side can do no better.";
    line_won(name: &str) => "{name}这一方赢", "{name}: won";
    line_lost(name: &str) => "{name}这一方输", "{name}: lost";
    show => "在牌桌上看", "See it";
    try_again => "从这里重打", "Try again from here";
    advice(turn: &str, played: u8, better: u8) => "{turn} 更好：{played}% → {better}%", "{turn} is better: {played}% → {better}%";

    accurate(percent: u8) => "准确率 {percent}%", "{percent}% accurate";
    nothing_marked => "自己打完一局，教练就会打分，并记下值得重做的失误。", "Finish a game, and the coach will mark it and note the mistakes worth another try.";
    marking(age: usize) => "教练正在给倒数第 {age} 局打分…", "The coach is marking game {age} from the end…";
    marking_failed => "教练没能给最近的对局打分，请联网后刷新。", "The coach could not mark your latest games. Go online and reload.";
    mark_older => "给更早的对局打分", "Mark earlier games";
    games => "局", "game";
    with_autopilot(games: usize) => "其中 {games} 局用过托管，只算你自己出的那几手。",
        "Games with autopilot, in which only your own moves are marked: {games}.";
    side_accuracy(side: &str, percent: u8, games: usize) => "{side} {percent}%（{games} 局）", "{side} {percent}% (games: {games})";
    trend_in_words(games: usize) => "每局的准确率，以及地主和农民各自最近 {games} 局的平均", "Each game’s accuracy, and each side’s mean over its last {games}";
    costliest => "最该改的毛病", "What costs you most";
    cost(times: usize, points: usize) => "{times} 次，平均少 {points} 个点胜率", "{times}×, about {points} points of chance each";
    redo => "练错题", "Redo";
    lesson => "上课", "Lesson";

    watch => "教练提醒（排位、每日赛和挑战除外）", "Coach’s warnings (not in contests)";
    warning => "教练：这手再想想？", "Coach: think again?";
    about_to_play => "你想这样打", "Your play";
    play_anyway => "就这样打", "Play it anyway";
    take_back => "收回", "Take it back";

    all_turns => "每一手", "Every turn";
    earlier => "上一步", "Previous step";
    later => "下一步", "Next step";
    nothing_to_weigh => "点一手牌，看教练怎么说。", "Pick a turn to see its analysis.";
    motive_of(name: &str, turn: &str) => "{name}为什么选「{turn}」", "{name}: why “{turn}”?";
    why => "为什么", "Why?";
    open_analysis => "到分析板上摆一摆", "Open on the analysis board";
    card_keys => "点按输入", "Card keys";
    undo_key => "撤回", "Undo";
    pick_cards => "点牌，试试别的出法", "Tap cards to weigh another play";
    as_played => "实战", "played";
    as_picked => "你选的", "picked";
    forced => "没得选。", "There was no other choice.";
    candidates => "最好的几种打法", "The best few plays";
    what_follows => "后续", "What follows";
    hunches => "猜牌", "Who holds what";
    hunches_about => "按各家的打法猜的，只用出牌的人当时看得到的牌。", "Guessed from how the others had played, with only the cards that the player in turn could see.";
    big_joker => "大王", "Big joker";
    small_joker => "小王", "Small joker";
    any_two => "有 2", "Any 2";
    any_bomb => "炸弹", "A bomb";
    surely => "有", "Yes";
    surely_not => "没有", "No";
}

impl Text {
    pub fn words(self) -> words::Text {
        words::Text(self.0)
    }

    pub fn says(self) -> Words {
        Words(self.0)
    }
}
