//! The game's own vocabulary, shared by every page that shows Dou Dizhu.

use crate::core::doudizhu::bot::Level;
use crate::core::doudizhu::{Call, Hand, Kind, Play, Question, Rank, Refusal, Spring, plays};
use crate::ui::doudizhu::board::{Move, Place, Scene, Side};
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
    points(score: i32) => "{score} 分", "{score} pts";
    cards_left(count: usize) => "剩 {count} 张", "{count} left";
    only_left(count: usize) => "只剩 {count} 张", "{count} left!";
    your_move => "你的操作", "Your move";
    your_turn => "轮到你了", "Your turn";
    selected(count: usize) => "已选 {count} 张", "{count} selected";
    not_a_play => "这些牌组不成牌型", "These cards make no play";
    needs_higher(kind: &str, body: &str) => "需要大于 {body} 的{kind}", "{kind} higher than {body} needed";
    needs_length(kind: &str, cards: usize) => "张数不同，需要 {cards} 张的{kind}", "{kind} of exactly {cards} cards needed";
    other_kind(needs: &str) => "牌型不同，{needs}", "Wrong kind. {needs}";
    needs_bomb => "只有炸弹或王炸能压过", "Only a bomb or the rocket beats that";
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
        [self.kind(play.kind()), &self.cards().ranks(play.body().iter().chain(play.wings().iter()))].join(" ")
    }

    pub fn made(self, made: Move) -> String {
        match made {
            Move::Call(question, call) => self.call(question, call).to_owned(),
            _ => made.play().map_or_else(|| self.pass().to_owned(), |play| self.described(play)),
        }
    }

    /// The rank, or the run of ranks, that gives a play its strength.
    pub fn body(self, play: Play) -> String {
        let ends = [play.rank(), play.top_rank()].map(|rank| self.cards().rank(rank));
        ends[..play.length().min(2)].join("–")
    }

    pub fn refusal(self, refusal: Refusal) -> String {
        let (Refusal::WrongKind { needs } | Refusal::WrongLength { needs } | Refusal::TooLow { needs }) =
            refusal
        else {
            return self.not_a_play().to_owned();
        };
        let kind = self.kind(needs.kind());
        let higher = self.needs_higher(kind, &self.body(needs));
        match (plays(Hand::DECK, Some(needs)).into_iter().map(Play::kind).min(), refusal) {
            (None, _) => self.unbeatable().to_owned(),
            (Some(Kind::Rocket), _) => self.needs_rocket().to_owned(),
            (Some(least), _) if least != needs.kind() => self.needs_bomb().to_owned(),
            (_, Refusal::WrongKind { .. }) => self.other_kind(&higher),
            (_, Refusal::WrongLength { .. }) => self.needs_length(kind, needs.cards().len()),
            _ => higher,
        }
    }

    /// What a selection is, for the line above the hand.
    pub fn selection(self, cards: Hand) -> String {
        match Play::read(cards) {
            Some(Play::ROCKET) => self.kind(Kind::Rocket).to_owned(),
            Some(play) => [self.kind(play.kind()), &self.body(play)].join(" "),
            None => self.selected(cards.len()),
        }
    }

    /// The latest move, for a screen reader.
    pub fn news(self, scene: &Scene) -> String {
        let Some(&(place, made)) = scene.moves.last() else { return String::new() };
        let what = match (made, scene.player(place)) {
            (Move::Play(_), Some(player)) => self.played(&self.made(made), player.cards_left),
            _ => self.made(made),
        };
        let landlord = scene.players.iter().find(|player| player.side == Some(Side::Landlord));
        let named = landlord.filter(|_| matches!(made, Move::Call(..)));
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
            ("3", "45", "这些牌组不成牌型"),
        ] {
            let refusal = Play::checked(reply.parse().unwrap(), last.parse().ok()).unwrap_err();
            assert_eq!(Text(Language::Chinese).refusal(refusal), words);
        }
    }
}
