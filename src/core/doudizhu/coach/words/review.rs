//! What is said of a whole game, of its calls, and of the hidden hands.

use super::{Words, spaced};
use crate::core::doudizhu::bot::guess::{Holding, Hunch};
use crate::core::doudizhu::coach::Theme;
use crate::core::doudizhu::coach::review::{CallReview, Decision, Habit, Line, Review, Story};
use crate::core::doudizhu::{Call, Deal, PlayView, Seat, Tricks, Turn, View};
use crate::core::language::texts;

texts! {
    no_choice => "这局没有需要你拿主意的地方，不打分。", "You had no real choice in this game, so there is no figure.";
    slip(step: &str, turn: &str, from: u8, to: u8) => "最亏的是{step}：{turn}，胜率从 {from}% 掉到 {to}%。",
        "{step} cost most: {turn} cut the chance from {from}% to {to}%.";
    small_slip(step: &str, turn: &str, better: &str, points: u8) => "没有大错。{step}{turn}稍亏，{better}胜率能高 {points} 个点。",
        "No big mistake. {step}, {turn}, was a little loose: {better} is {points} points better.";
    won_despite(step: &str, turn: &str, from: u8, to: u8) => "赢是赢了，有点悬：{step}{turn}，胜率从 {from}% 掉到 {to}%。",
        "You won, but it was close. {step}, {turn}, cut the chance from {from}% to {to}%.";
    won_loosely(step: &str, turn: &str, from: u8, to: u8) => "赢了，不过还能更稳：{step}{turn}，胜率从 {from}% 降到 {to}%。",
        "You won, but it could have been safer. {step}, {turn}, took the chance from {from}% to {to}%.";
    partner_slip(step: &str, turn: &str, better: &str) => "你没有大错。可惜{step}选了{turn}，该{better}。",
        "You made no big mistake. {step}, {turn}, should have been {better}.";
    bad_call(made: &str, best: &str) => "最该改的在出牌之前：你选了{made}，{best}更划算。", "Your costliest choice came before the first card: “{made}”, where “{best}” pays better.";
    never_played => "有牌可出，你却一直不出。一张不走，是赢不了的。", "You passed at every choice. A hand that always passes never goes out.";
    find(step: &str, turn: &str) => "打得好：{step}{turn}，这一手不容易想到。", "Well played. {step}, {turn}, is easy to miss.";
    won_strong(chance: u8) => "开局就有 {chance}% 的胜率，你也没打错。", "You began with a {chance}% chance, and gave nothing away.";
    won_weak(chance: u8) => "起手只有 {chance}% 的胜率，你没犯错，等到了机会。", "You began with only a {chance}% chance, made no mistake, and got your opening.";
    won_even(chance: u8) => "起手胜率 {chance}%，你没犯错，拿下了。", "You began with a {chance}% chance, and won by making no mistake.";
    lost_weak(chance: u8) => "这手牌太难打：开局胜率就只有 {chance}%，你没打错。", "A hard hand: you began with only a {chance}% chance, and made no mistake.";
    costly_slip(step: &str, turn: &str, better: &str) => "按当时看得到的牌只是小错，可这把就差在这里：{step}{turn}，该{better}。",
        "It was a small slip on what you could see, but it turned the game. {step}, {turn}, should have been {better}.";
    lost_fairly(chance: u8) => "起手胜率 {chance}%，你没打错。", "You began with a {chance}% chance, and made no mistake.";
    so_far(chance: u8) => "这局还没打完。起手胜率 {chance}%，到现在你没打错。", "This game is not over. From a {chance}% start, you have made no mistake.";

    call_fault(hand: &str, best: &str, more: &str, made: &str, less: &str) => "{hand}。这样的牌，{best}平均 {more}，{made}平均 {less}。",
        "{hand}. With such a hand, “{best}” averages {more}, and “{made}” {less}.";
    many_bombs => "这个场次别人的炸弹也多，门槛要高一些。", " In this mode the others hold many bombs too.";
    with_bottom => "拿到底牌以后，", "With the bottom cards. ";
    call_sound(hand: &str) => "{hand}。", "{hand}.";

    proven => "把牌都摊开算：更好的打法必胜，实战的打法必输。", "With all cards open, the better play forces a win, and the real one a loss.";
    borne_out => "按实际的牌，换成高手接着打：更好的打法赢了，实战的打法输了。", "Played on by experts with the real cards, the better play wins, and the real one loses.";
    both_win => "好在按实际的牌，高手接着打，两种打法都能赢。", "As the cards really lay, experts go on to win after either play.";
    both_lose => "不过按实际的牌，换成高手接着打，两种打法都没赢。", "As the cards really lay, experts go on to lose after either play.";
    got_lucky => "这把牌碰巧你的打法能赢。但当时看不到别人的牌，多数情况下它更差。",
        "As the cards really lay, your play happened to work. It does worse in most of the deals that you could have faced.";

    passing(passes: usize, wrongly: usize) => "过牌太多，该管没管：有牌可出时你 {passes} 次没出，其中 {wrongly} 次出了更好。",
        "You passed {passes} times with a play in hand, and playing was better in {wrongly} of them.";
    repeated(times: usize, fault: &str) => "这局有 {times} 次{fault}。", "{times} times in this game, {fault}.";

    forced => "要不起", "I can’t beat it";
    believes(who: &str, holding: &str, share: &str) => "我猜{who}有{holding}，{share}。", "My guess: {who} holds {holding}, {share}.";
    doubts(who: &str, holding: &str, share: &str) => "我猜{who}没有{holding}，{share}。", "My guess: {who} does not hold {holding}, {share}.";
}

impl Words {
    pub(in crate::core::doudizhu::coach) fn headline(self, review: &Review, story: Option<Story>) -> String {
        let (text, subject, won) = (Text(self.0), &review.subject, review.won());
        let step = |turn: &Decision| self.step(&subject.record, turn.step, subject.seat).unwrap_or_default();
        let played = |turn: &Decision| self.doing(turn.assessed.played.turn);
        let fall = |say: fn(Text, &str, &str, u8, u8) -> String, turn: &Decision| {
            say(text, &step(turn), &played(turn), turn.assessed.best().percent, turn.assessed.played.percent)
        };
        let has_chosen = review.choices().next().is_some();
        spaced(&match (story, won) {
            (Some(Story::Slip(slip)), Some(false))
                if !slip.assessed.grade().is_flagged() && slip.was_decisive() =>
            {
                text.costly_slip(&step(slip), &played(slip), &self.doing(slip.assessed.best().turn))
            }
            (Some(Story::Slip(slip)), _) if !slip.assessed.grade().is_flagged() => text.small_slip(
                &step(slip),
                &played(slip),
                &self.doing(slip.assessed.best().turn),
                slip.assessed.loss(),
            ),
            (Some(Story::Slip(slip)), Some(true)) if slip.assessed.played.percent >= 65 => {
                fall(Text::won_loosely, slip)
            }
            (Some(Story::Slip(slip)), Some(true)) => fall(Text::won_despite, slip),
            (Some(Story::Slip(slip)), _) => fall(Text::slip, slip),
            (Some(Story::PartnerSlip(slip)), _) => text.partner_slip(
                &step(slip),
                &self.turn(slip.assessed.played.turn),
                &self.doing(slip.assessed.best().turn),
            ),
            (Some(Story::BadCall(call)), _) => text.bad_call(
                self.game().call(call.question, call.made),
                self.game().call(call.question, call.best),
            ),
            (Some(Story::NeverPlayed), _) => text.never_played().to_owned(),
            (Some(Story::Find(find)), _) => text.find(&step(find), &played(find)),
            (None, _) => text.no_choice().to_owned(),
            _ if !has_chosen => text.no_choice().to_owned(),
            (Some(Story::StrongDeal(chance) | Story::WeakDeal(chance) | Story::EvenDeal(chance)), None) => {
                text.so_far(chance)
            }
            (Some(Story::StrongDeal(chance)), Some(true)) => text.won_strong(chance),
            (Some(Story::WeakDeal(chance)), Some(true)) => text.won_weak(chance),
            (Some(Story::EvenDeal(chance)), Some(true)) => text.won_even(chance),
            (Some(Story::WeakDeal(chance)), _) => text.lost_weak(chance),
            (Some(Story::StrongDeal(chance) | Story::EvenDeal(chance)), _) => text.lost_fairly(chance),
        })
    }

    /// What the hand of `view` was worth.
    pub fn call(self, view: &View, call: &CallReview) -> String {
        let (text, hand) = (Text(self.0), self.hand(view));
        let hand =
            if view.hand().len() > Deal::HAND_LEN { [text.with_bottom(), &hand].concat() } else { hand };
        let [(best, more), (made, less)] = [call.best, call.made]
            .map(|it| (self.game().call(call.question, it), self.points(call.tenths(it))));
        if !call.grade.is_fault() {
            return spaced(&text.call_sound(&hand));
        }
        let mode = view.rules().mode;
        let is_wary = call.best == Call::Decline && (mode.is_unshuffled() || mode.has_wilds());
        spaced(
            &(text.call_fault(&hand, best, &more, made, &less)
                + if is_wary { text.many_bombs() } else { "" }),
        )
    }

    /// What the real cards make of a better turn and of the one played.
    pub(in crate::core::doudizhu::coach) fn sequel(self, [better, worse]: &[Line; 2]) -> &'static str {
        let text = Text(self.0);
        match (better.won, worse.won) {
            (true, false) if better.proven && worse.proven => text.proven(),
            (true, false) => text.borne_out(),
            (true, true) => text.both_win(),
            (false, false) => text.both_lose(),
            (false, true) => text.got_lucky(),
        }
    }

    pub(in crate::core::doudizhu::coach) fn habit(self, habit: Habit) -> (Theme, String) {
        let (theme, times) = match habit {
            Habit::Passing { passes, wrongly } => {
                return (Theme::Passing, Text(self.0).passing(passes, wrongly));
            }
            Habit::Repeated(theme, times) => (theme, times),
        };
        let fault = match theme {
            Theme::Control => self.0.pick("大牌出早了", "big cards went too early"),
            Theme::Passing => self.0.pick("该出没出", "you passed where you should have played"),
            Theme::Counting => self.0.pick("没算清外面的大牌", "you missed which cards were still out"),
            Theme::Guarding => self.0.pick("没防住对手", "you left an opponent an easy way"),
            Theme::Partner => self.0.pick("没和队友配合好", "you and your partner got in each other’s way"),
            Theme::Bombs => self.0.pick("炸弹没用对", "a bomb was misused"),
            _ => self.0.pick("出牌的次序和搭配没理好", "the hand was played in the wrong order or groups"),
        };
        (theme, Text(self.0).repeated(times, fault))
    }

    /// Why the seat of `view` might take `turn`, and what it believes, in its own voice.
    pub fn motive(self, view: &PlayView, turn: Turn, hunches: &[Hunch]) -> String {
        let motive = self.hint(view, turn).unwrap_or_else(|| Text(self.0).forced().to_owned());
        let stop = self.0.pick("。", ". ");
        [&motive, stop, &self.belief(hunches, view.tricks()).unwrap_or_default()]
            .concat()
            .trim_end()
            .to_owned()
    }

    /// The strongest one that counting alone does not prove.
    fn belief(self, hunches: &[Hunch], tricks: &Tricks) -> Option<String> {
        let is_opponent = |seat: Seat| !tricks.same_side(seat, tricks.turn());
        let open =
            hunches.iter().filter(|hunch| is_opponent(hunch.seat) && (0.05..0.95).contains(&hunch.chance));
        let weight = |hunch: &&Hunch| (hunch.chance - 0.4).abs() * if hunch.chance > 0.5 { 2.0 } else { 1.0 };
        let &Hunch { seat, holding, chance } = open.max_by(|a, b| weight(a).total_cmp(&weight(b)))?;
        let holding = match holding {
            Holding::BigJoker => self.0.pick("大王", "the big joker"),
            Holding::SmallJoker => self.0.pick("小王", "the small joker"),
            Holding::Two => self.0.pick("2", "a 2"),
            Holding::Bomb => self.0.pick("炸弹", "a bomb"),
        };
        let say = if chance >= 0.5 { Text::believes } else { Text::doubts };
        Some(spaced(&say(
            Text(self.0),
            self.opponent(tricks.role(seat), tricks),
            holding,
            &self.share(chance.max(1.0 - chance)),
        )))
    }
}
