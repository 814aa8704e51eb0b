use super::reasons;
use crate::core::doudizhu::coach::Theme;
use crate::core::doudizhu::coach::reason::Reason;
use crate::core::doudizhu::coach::review::Grade;
use crate::core::doudizhu::{PlayView, Seat, Seats, Tricks, Turn};
use crate::ui::doudizhu::board::words;
use crate::ui::kit::language::texts;

texts! {
    title => "复盘", "Review";
    coach => "教练", "Coach";
    to_replay => "看回放", "Replay";
    overview => "总评", "Overview";
    by_step => "逐手分析", "By turn";
    analyse => "分析", "Analyse";
    chart => "你方的胜率", "Chance of winning";
    steps => "步", "step";
    chart_in_words(chances: &str) => "你每次出牌后的估计胜率：{chances}", "The estimated chance after each of your turns: {chances}";
    working => "教练正在逐手推演…", "The coach is going through the turns…";
    no_weights => "教练的模型没有加载成功，请检查网络后重试。", "The coach’s network did not load. Check your connection and try again.";
    retry => "重试", "Try again";
    method => "胜率和得分是估计值，只依据当时看得到的牌，胜率按这一桌的水平算。没得选的回合和托管的回合不评分。",
        "Chances and points are estimates, from only what could be seen at the time, and chances suppose that all play at this table’s level. Forced turns and autoplay’s are not graded.";

    accuracy => "准确率", "Accuracy";
    no_choices => "这局出牌时你没有需要自己选择的回合，所以不评分。", "You had no real choice in the card play, so there is no figure.";
    unfinished => "这局还没有打完。", "This game is not over.";
    strong_deal(chance: u8) => "赢在牌好：一上手就有 {chance}% 的胜率，你也没有给对手大的机会。",
        "The deal won it: you began with a {chance}% chance, and gave nothing big away.";
    found_the_way(step: usize, turn: &str) => "赢在关键处选对了：第 {step} 步的{turn}。", "A decision won it: {turn} at step {step}.";
    won_despite(step: usize, turn: &str, from: u8, to: u8) => "赢了，但有惊险：第 {step} 步的{turn}让胜率从 {from}% 掉到 {to}%。",
        "You won, but {turn} at step {step} had cut your chance from {from}% to {to}%.";
    partner_went_out(chance: u8) => "开局胜率 {chance}%，最后是队友走完的，你没有大的失误。",
        "From a {chance}% start your partner went out, and you made no big mistake.";
    against_the_odds(chance: u8) => "开局只有 {chance}% 的胜率。你没有大的失误，等到了机会。",
        "You began with only a {chance}% chance, made no big mistake, and got your opening.";
    steady(chance: u8) => "开局胜率 {chance}%，势均力敌，赢在没有大的失误。", "An even deal, at {chance}%, won by making no big mistake.";
    slip(step: usize, turn: &str, from: u8, to: u8) => "最大的损失在第 {step} 步：{turn}让胜率从 {from}% 掉到 {to}%。",
        "The biggest loss was at step {step}: {turn} cut your chance from {from}% to {to}%.";
    partner_slip(step: usize, turn: &str, better: &str) => "最大的损失在队友：第 {step} 步他选了{turn}，{better}要好得多。",
        "The biggest loss was your partner’s: {turn} at step {step}, where {better} was much better.";
    drift(points: u8) => "没有哪一手是大错，但小的损失加起来有 {points} 个百分点的胜率。",
        "No one turn lost it, but small losses came to {points} points of winning chance.";
    overbid(chance: u8) => "输在叫牌：这手牌不够当地主，拿了底牌也只有 {chance}% 的胜率。",
        "The bid lost it: the hand was too weak for a landlord, with a {chance}% chance after the bottom cards.";
    weak_deal(chance: u8) => "输在牌差：一上手就只有 {chance}% 的胜率，你没有大的失误。",
        "The deal lost it: you began with only a {chance}% chance, and made no big mistake.";
    lay_badly(chance: u8) => "胜率一度有 {chance}%，你也没有大的失误，是看不到的牌分得不利。",
        "Your chance reached {chance}%, and you made no big mistake. The hidden cards lay badly.";
    habit => "要改的习惯", "A habit to break";
    habit_of_passing(passes: usize, wrongly: usize) => "太爱不出：有牌可出时你 {passes} 次选了不出，其中 {wrongly} 次出牌更好。一直不出，牌永远走不完。",
        "You passed {passes} times with a play in hand, and playing was better in {wrongly} of them. A hand that always passes never goes out.";
    habit_of(theme: &str, times: usize) => "这局在「{theme}」上丢了 {times} 次分。", "“{theme}” cost you {times} times in this game.";
    practise => "去练习", "Practise";

    layout => "理牌思路", "Planning the hand";
    layout_turns(turns: usize) => "这样理，{turns} 手出完。", "Laid out so, the hand takes {turns} plays.";
    weak_cards(plays: &str) => "弱牌：{plays}。要跟着别人过掉，或者有出牌权时先走。", "Weak: {plays}. Shed these on others’ plays, or lead them early.";
    no_weak_cards => "没有零散的小牌。", "There are no loose low cards.";
    control_cards(plays: &str) => "能收回出牌权的：{plays}。", "To win the lead back: {plays}.";
    no_control_cards => "没有能稳稳收回出牌权的牌。", "Nothing here is likely to win the lead back.";
    plan_to_run => "大牌够用，可以自己争先：出一手弱牌，用大牌收回，再出下一手。", "There is control enough to run: lead a weak play, win it back, and lead the next.";
    plan_to_help => "大牌不够带走所有弱牌：能过就过，大牌用来挡地主、帮队友。", "There is too little control to run alone. Shed what you can, and use big cards to hold up the landlord.";
    plan_to_save => "大牌不够带走所有弱牌：弱牌尽量跟着过，大牌省着用。", "There is too little control for all the weak plays. Shed them on the farmers’ leads, and spend big cards sparingly.";
    weak => "弱", "weak";
    control => "大", "control";
    broke_up(step: usize, turn: &str, group: &str) => "第 {step} 步的{turn}拆散了{group}，之后剩下：", "At step {step}, {turn} broke up {group}, and left:";

    calls => "叫牌", "Bidding";
    calls_about => "每种叫法之后，这局平均能得的分。", "The mean score to expect from the game after each answer.";
    you_called(call: &str) => "你选了「{call}」", "You chose “{call}”";
    points(points: &str) => "{points} 分", "{points} pts";

    highlight => "最佳一手", "Your best play";
    no_highlight => "这局没有哪一手明显胜过别的打法。", "No turn of yours stood clearly above the other ways to play.";
    instead => "如果换成", "Instead of";
    turning_point(number: usize) => "转折点 {number}", "Turning point {number}";
    step(step: usize) => "第 {step} 步", "Step {step}";
    leading(name: &str) => "轮到{name}先出", "{name} to lead";
    facing(name: &str, play: &str) => "{name}出了{play}", "{name} played {play}";
    holds(name: &str, cards: usize) => "{name}剩 {cards} 张", "{name}: {cards} left";
    you => "你", "You";
    landlord => "地主", "Landlord";
    partner => "队友", "Partner";
    next_seat => "下家", "Next seat";
    previous_seat => "上家", "Previous seat";
    played => "你的打法", "You played";
    better => "更好的打法", "Better";
    estimated => "胜率", "Chance";
    no_rule => "这里没有一句口诀能说清，对比两种打法之后的牌：", "No rule of thumb covers this. Compare what follows each:";
    compare => "对比后续", "Compare what follows";
    left_in_hand(plays: usize) => "剩 {plays} 手", "Plays left: {plays}";
    line_about => "后续按真实的牌，由三个「高手」接着打。这只是一种走法，不代表胜率。",
        "Each line is three Expert bots playing on with the real cards. It is one way the game could go, not the odds.";
    line_won(name: &str) => "{name}这一方赢", "{name}: won";
    line_lost(name: &str) => "{name}这一方输", "{name}: lost";
    proven => "明牌验证：把各家的牌摊开，更好的打法必胜，而你的打法不再必胜。",
        "With all cards open, the better play was a proven win, and yours was not.";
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
    costliest => "丢分最多的地方", "What costs you most";
    cost(times: usize, points: usize) => "{times} 次，平均少 {points} 个点胜率", "{times}×, about {points} points of chance each";
    redo => "练错题", "Redo";
    lesson => "上课", "Lesson";

    watch => "教练提醒（排位、每日赛和挑战除外）", "Coach’s warnings (not in contests)";
    warning => "教练：这手再想想？", "Coach: think again?";
    about_to_play => "你想这样打", "Your play";
    by_search => "没有现成的口诀，但把看不到的牌多次重发推演，这手的胜率明显更低。", "No rule of thumb says so, but it wins clearly less often over many deals of the hidden cards.";
    play_anyway => "就这样打", "Play it anyway";
    take_back => "收回", "Take it back";

    your_choices => "你的每次选择", "Your choices";
    earlier => "上一步", "Previous step";
    later => "下一步", "Next step";
    nothing_to_weigh => "这一步不是出牌。选一手牌看分析。", "No cards are played at this step. Pick a turn to see its analysis.";
    turn_of(name: &str) => "轮到{name}", "To play: {name}";
    pick_cards => "点牌，试试别的出法", "Tap cards to weigh another play";
    as_played => "实战", "played";
    as_picked => "你选的", "picked";
    forced => "只有这一种选择。", "There was no other choice.";
    candidates => "最好的几种打法", "The best few plays";
    what_follows => "后续", "What follows";
    hunches => "猜牌", "Who holds what";
    hunches_about => "按各家的打法猜的，只用出牌的人当时看得到的牌。", "Guessed from how the others had played, with only the cards that the player in turn could see.";
    big_joker => "大王", "Big joker";
    small_joker => "小王", "Small joker";
    any_two => "有 2", "A 2";
    any_bomb => "炸弹", "A bomb";
    surely => "有", "Yes";
    surely_not => "没有", "No";
}

impl Text {
    pub fn words(self) -> words::Text {
        words::Text(self.0)
    }

    /// A turn as a player says it, wings included.
    pub fn turn(self, turn: Turn) -> String {
        reasons::Text(self.0).turn(turn)
    }

    /// The same, to stand within a sentence.
    pub fn quoted(self, turn: Turn) -> String {
        reasons::Text(self.0).quoted(&self.turn(turn))
    }

    /// What speaks for a hint, in one short line.
    pub fn reason(self, reason: Reason) -> String {
        reasons::Text(self.0).short(reason)
    }

    /// Why `better` rather than `worse`, where a rule of thumb says so.
    pub fn why(self, view: &PlayView, better: Turn, worse: Turn) -> Option<String> {
        Reason::between(view, better, worse)
            .map(|reason| reasons::Text(self.0).sentence(reason, view, better, worse))
    }

    /// What `seat` is to `viewer`.
    pub fn who(self, seat: Seat, viewer: Seat, tricks: &Tricks) -> &'static str {
        let landlord = tricks.landlord();
        match seat {
            _ if seat == viewer => self.you(),
            _ if seat == landlord => self.landlord(),
            _ if viewer != landlord => self.partner(),
            _ if tricks.seats() == Seats::TWO => self.0.pick("农民", "the farmer"),
            _ if seat == tricks.seats().next(viewer) => self.next_seat(),
            _ => self.previous_seat(),
        }
    }

    pub fn grade(self, grade: Grade) -> &'static str {
        match grade {
            Grade::Best => self.0.pick("最佳", "Best"),
            Grade::Good => self.0.pick("不错", "Good"),
            Grade::Doubtful => self.0.pick("欠妥", "Doubtful"),
            Grade::Mistake => self.0.pick("失误", "Mistake"),
            Grade::Blunder => self.0.pick("败着", "Blunder"),
        }
    }

    pub fn theme(self, theme: Theme) -> &'static str {
        match theme {
            Theme::Planning => self.0.pick("理牌", "Planning a hand"),
            Theme::Bidding => self.0.pick("叫牌", "Bidding"),
            Theme::Control => self.0.pick("留大牌", "Keeping control"),
            Theme::Passing => self.0.pick("该出就出", "When not to pass"),
            Theme::Counting => self.0.pick("记大牌", "Counting cards"),
            Theme::Guarding => self.0.pick("顶牌与防守", "Guarding"),
            Theme::Partner => self.0.pick("配合队友", "Helping a partner"),
            Theme::Bombs => self.0.pick("炸弹时机", "When to bomb"),
            Theme::Judgement => self.0.pick("局面判断", "Judgement"),
        }
    }

    /// A mean score, with its sign unless it rounds to nothing.
    pub fn mean_points(self, points: f32) -> String {
        let tenths = (10.0 * points).round() as i32;
        let sign = ["−", "", "+"][(tenths.signum() + 1) as usize];
        self.points(&format!("{sign}{}.{}", tenths.abs() / 10, tenths.abs() % 10))
    }
}
