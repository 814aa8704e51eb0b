//! The game's own vocabulary, shared by every page that shows Dou Dizhu.

use crate::core::doudizhu::bot::Level;
use crate::core::doudizhu::{
    Action, Call, Counts, Flaw, Kind, Play, Power, Question, Rank, Refusal, Spring, plays,
};
use crate::ui::doudizhu::board::{Place, Scene, Side};
use crate::ui::kit::cards::Names;
use crate::ui::kit::language::texts;

texts! {
    title => "斗地主", "Dou Dizhu";
    pass => "不出", "Pass";
    hint => "提示", "Hint";
    play => "出牌", "Play";
    cannot_beat => "要不起", "Can’t beat";
    double => "加倍", "Double";
    doubled_tag => "加倍", "×2";
    stake => "底分", "Stake";
    multiplier => "倍数", "Mult.";
    counter => "记牌器", "Card counter";
    big_joker_short => "大", "BJ";
    small_joker_short => "小", "SJ";
    unseen(rank: &str, count: usize) => "{rank} 还有 {count} 张", "{rank}: {count} out";
    bottom_cards(cards: &str) => "底牌：{cards}", "Bottom cards: {cards}";
    face_down => "未翻开", "face down";
    your_hand => "你的手牌", "Your hand";
    thinking => "思考中", "Thinking";
    points(score: i64) => "{score} 分", "{score} pts";
    cards_left(count: usize) => "剩 {count} 张", "{count} left";
    only_left(count: usize) => "只剩 {count} 张", "{count} left!";
    your_move => "你的操作", "Your move";
    your_turn => "轮到你了", "Your turn";
    selected(count: usize) => "已选 {count} 张", "{count} selected";
    show_hand => "明牌", "Show hand";
    run_past_ace => "连牌只能从 3 连到 A，不能带 2 和王", "A run stays within 3 to A: no 2 or joker";
    straight_too_short => "顺子至少要 5 张", "A straight needs at least 5 cards";
    pair_run_too_short => "连对至少要 3 对", "A run of pairs needs at least 3 pairs";
    run_lacks(rank: &str) => "连不起来，中间缺 {rank}", "The run is missing {rank}";
    run_uneven => "连牌里每个点数的张数要一样", "A run needs as many cards of each rank";
    triples_apart => "飞机的三张要相连", "An airplane’s triples must be in a row";
    triple_wings => "三张只能带一张单牌或一对", "A triple takes one card or one pair";
    airplane_wings(triples: usize) => "这个飞机要带 {triples} 张单牌或 {triples} 对，或者不带",
        "This airplane takes {triples} cards, {triples} pairs, or nothing";
    four_wings => "四张只能带两张单牌或两对", "Four of a kind take two cards or two pairs";
    rocket_attached => "大小王不能一起带出", "Both jokers can’t be attached";
    bomb_attached(rank: &str) => "四张 {rank} 不能当作带牌", "Four {rank}s can’t be attached";
    wing_of_body(rank: &str) => "带的牌不能和主牌同点数（{rank}）", "An attached card can’t be another {rank}";
    wing_lengthens => "带的三张不能和飞机相连", "An attached triple can’t adjoin the airplane";
    unrelated => "点数不同又不相连，组不成牌型", "Different ranks that form no run";
    wilds_fall_short => "用上癞子也组不成牌型", "No play, whatever the wild cards stand for";
    needs_higher(kind: &str, body: &str) => "需要大于 {body} 的{kind}", "{kind} higher than {body} needed";
    needs_length(kind: &str, cards: usize) => "张数不同，需要 {cards} 张的{kind}", "{kind} of exactly {cards} cards needed";
    other_kind(needs: &str) => "牌型不同，{needs}", "Wrong kind. {needs}";
    needs_bomb => "只有炸弹或王炸能压过", "Only a bomb or the rocket beats that";
    needs_over_soft(rank: &str) => "需要硬炸弹，或大于 {rank} 的软炸", "A hard bomb, or a soft one above {rank}, is needed";
    needs_rocket => "只有王炸能压过", "Only the rocket beats that";
    unbeatable => "王炸最大，没有牌能压过", "Nothing beats the rocket";
    spoken_pair(rank: &str) => "对{rank}", "pair of {rank}s";
    spoken_triple(rank: &str) => "三个{rank}", "three {rank}s";
    said(name: &str, what: &str) => "{name}：{what}。", "{name}: {what}. ";
    played(play: &str, left: usize) => "{play}，剩 {left} 张", "{play}, {left} left";
    is_landlord(name: &str) => "地主是{name}。", "Landlord: {name}. ";
}

impl Text {
    pub fn cards(self) -> Names {
        Names(self.0)
    }

    pub fn name(self, place: Place) -> &'static str {
        match place {
            Place::Near => self.0.pick("你", "You"),
            Place::Right => self.0.pick("狐小妹", "Fox"),
            Place::Left | Place::Across => self.0.pick("熊掌柜", "Panda"),
        }
    }

    pub fn side(self, side: Side) -> &'static str {
        match side {
            Side::Landlord => self.0.pick("地主", "Landlord"),
            Side::Farmer => self.0.pick("农民", "Farmer"),
        }
    }

    pub fn level(self, level: Level) -> &'static str {
        match level {
            Level::Easy => self.0.pick("简单", "Easy"),
            Level::Normal => self.0.pick("普通", "Normal"),
            Level::Expert => self.0.pick("高手", "Expert"),
            Level::Master => self.0.pick("大师", "Master"),
        }
    }

    pub fn spring(self, spring: Spring) -> &'static str {
        match spring {
            Spring::Landlord => self.0.pick("春天", "Spring"),
            Spring::Farmers => self.0.pick("反春", "Counter-spring"),
        }
    }

    pub fn kind(self, kind: Kind) -> &'static str {
        let (chinese, english) = match kind {
            Kind::Single => ("单牌", "Single"),
            Kind::Pair => ("对子", "Pair"),
            Kind::Triple => ("三张", "Triple"),
            Kind::TripleWithSingle => ("三带一", "Triple + single"),
            Kind::TripleWithPair => ("三带二", "Triple + pair"),
            Kind::Straight => ("顺子", "Straight"),
            Kind::PairRun => ("连对", "Run of pairs"),
            Kind::Airplane => ("飞机", "Airplane"),
            Kind::AirplaneWithSingles => ("飞机带单", "Airplane + singles"),
            Kind::AirplaneWithPairs => ("飞机带对", "Airplane + pairs"),
            Kind::FourWithSingles => ("四带二", "Four + two"),
            Kind::FourWithPairs => ("四带两对", "Four + two pairs"),
            Kind::Bomb => ("炸弹", "Bomb"),
            Kind::Rocket => ("王炸", "Rocket"),
        };
        self.0.pick(chinese, english)
    }

    pub fn call(self, question: Question, call: Call) -> &'static str {
        let (chinese, english) = match (question, call) {
            (_, Call::Super) => ("超级加倍", "Super double"),
            (_, Call::Bid(1)) => ("1 分", "1 point"),
            (_, Call::Bid(2)) => ("2 分", "2 points"),
            (_, Call::Bid(_)) => ("3 分", "3 points"),
            (Question::Bid { .. } | Question::Claim, Call::Decline) => ("不叫", "No bid"),
            (Question::Bid { .. } | Question::Claim, Call::Accept) => ("叫地主", "Call landlord"),
            (Question::Grab, Call::Decline) => ("不抢", "No grab"),
            (Question::Grab, Call::Accept) => ("抢地主", "Grab landlord"),
            (Question::Double | Question::Redouble, Call::Decline) => ("不加倍", "No double"),
            (Question::Double, Call::Accept) => ("加倍", "Double"),
            (Question::Redouble, Call::Accept) => ("再加倍", "Redouble"),
        };
        self.0.pick(chinese, english)
    }

    /// A rank as players say it aloud.
    pub fn spoken_rank(self, rank: Rank) -> &'static str {
        match rank {
            Rank::JACK => self.0.pick("勾", "jack"),
            Rank::QUEEN => self.0.pick("圈", "queen"),
            Rank::KING => self.0.pick("K", "king"),
            Rank::ACE => self.0.pick("尖", "ace"),
            Rank::TWO => self.0.pick("二", "two"),
            _ => self.cards().rank(rank),
        }
    }

    /// A play's kind and cards: `三带一 K K K 3`.
    pub fn described(self, play: Play) -> String {
        [self.kind(play.kind()), &self.cards().ranks(play.parts().into_iter().map(|(_, meant)| meant))]
            .join(" ")
    }

    pub fn made(self, made: Action) -> String {
        match made {
            Action::Call(question, call) => self.call(question, call).to_owned(),
            Action::Show(showing) => format!("{} ×{}", self.show_hand(), showing.factor()),
            Action::Play(_, play) => self.described(play),
            Action::Pass => self.pass().to_owned(),
        }
    }

    /// The rank, or the run of ranks, that gives a play its strength.
    pub fn body(self, play: Play) -> String {
        let ends = [play.rank(), play.top_rank()].map(|rank| self.cards().rank(rank));
        ends[..play.length().min(2)].join("–")
    }

    /// The rule that keeps cards from being a play.
    pub fn flaw(self, flaw: Flaw) -> String {
        let name = |rank| self.cards().rank(rank);
        match flaw {
            Flaw::RunPastAce => self.run_past_ace().into(),
            Flaw::RunTooShort(Kind::Straight) => self.straight_too_short().into(),
            Flaw::RunTooShort(_) => self.pair_run_too_short().into(),
            Flaw::RunLacks(rank) => self.run_lacks(name(rank)),
            Flaw::RunUneven => self.run_uneven().into(),
            Flaw::TriplesApart => self.triples_apart().into(),
            Flaw::TripleWings(1) => self.triple_wings().into(),
            Flaw::TripleWings(triples) => self.airplane_wings(triples),
            Flaw::FourWings => self.four_wings().into(),
            Flaw::RocketAttached => self.rocket_attached().into(),
            Flaw::BombAttached(rank) => self.bomb_attached(name(rank)),
            Flaw::WingOfBody(rank) => self.wing_of_body(name(rank)),
            Flaw::WingLengthens => self.wing_lengthens().into(),
            Flaw::Unrelated => self.unrelated().into(),
            Flaw::WildsFallShort => self.wilds_fall_short().into(),
        }
    }

    pub fn refusal(self, refusal: Refusal) -> String {
        let needs = match refusal {
            Refusal::NotAPlay(flaw) => return self.flaw(flaw),
            Refusal::WrongKind { needs } | Refusal::WrongLength { needs } | Refusal::TooLow { needs } => {
                needs
            }
        };
        match needs.power() {
            Power::FourWilds => return self.needs_rocket().to_owned(),
            Power::Soft => return self.needs_over_soft(&self.body(needs)),
            _ => {}
        }
        let kind = self.kind(needs.kind());
        let higher = self.needs_higher(kind, &self.body(needs));
        match (plays(Counts::DECK, Some(needs)).into_iter().map(Play::kind).min(), refusal) {
            (None, _) => self.unbeatable().to_owned(),
            (Some(Kind::Rocket), _) => self.needs_rocket().to_owned(),
            (Some(least), _) if least != needs.kind() => self.needs_bomb().to_owned(),
            (_, Refusal::WrongKind { .. }) => self.other_kind(&higher),
            (_, Refusal::WrongLength { .. }) => self.needs_length(kind, needs.cards().len()),
            _ => higher,
        }
    }

    /// A play by its kind and its body: `三带一 K`.
    pub fn named(self, play: Play) -> String {
        match play {
            Play::ROCKET => self.kind(Kind::Rocket).to_owned(),
            _ => [self.kind(play.kind()), &self.body(play)].join(" "),
        }
    }

    /// What a selection is, for the line above the hand.
    pub fn selection(self, cards: Counts) -> String {
        Play::read(cards).map_or_else(|| self.selected(cards.len()), |play| self.named(play))
    }

    /// The latest move, for a screen reader.
    pub fn news(self, scene: &Scene) -> String {
        let Some(&(place, made)) = scene.moves.last() else { return String::new() };
        let what = match (made, scene.player(place)) {
            (Action::Play(..), Some(player)) => self.played(&self.made(made), player.cards_left),
            _ => self.made(made),
        };
        let landlord = scene.players.iter().find(|player| player.side == Some(Side::Landlord));
        let named = landlord.filter(|_| matches!(made, Action::Call(..)));
        self.said(self.name(place), &what)
            + &named.map(|player| self.is_landlord(self.name(player.place))).unwrap_or_default()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ui::kit::language::Language;

    #[test]
    fn a_refusal_says_what_is_needed() {
        for (last, reply, words) in [
            ("KK", "99", "需要大于 K 的对子"),
            ("KK", "A", "牌型不同，需要大于 K 的对子"),
            ("45678", "34567", "需要大于 4–8 的顺子"),
            ("34567", "456789", "张数不同，需要 5 张的顺子"),
            ("9999", "3333", "需要大于 9 的炸弹"),
            ("22", "AA", "只有炸弹或王炸能压过"),
            ("2222", "AAAA", "只有王炸能压过"),
            ("BR", "2222", "王炸最大，没有牌能压过"),
            ("3", "45", "点数不同又不相连，组不成牌型"),
            ("3", "7777BR", "大小王不能一起带出"),
        ] {
            let refusal = Play::checked(reply.parse().unwrap(), last.parse().ok()).unwrap_err();
            assert_eq!(Text(Language::Chinese).refusal(refusal), words);
        }
    }
}
