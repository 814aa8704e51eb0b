//! The game's own vocabulary: the names of cards, plays, calls and modes, and why cards are refused.

use super::{Call, Counts, Flaw, Kind, Mode, Play, Power, Question, Rank, Refusal, Remedy, Turn, Wild};
use crate::core::language::texts;

texts! {
    pass => "不出", "Pass";
    with_wings(body: &str, wings: &str) => "{body} 带 {wings}", "{body} with {wings}";
    with_wild(play: &str) => "{play}（用癞子）", "{play} (wild)";
    pair(rank: &str) => "一对 {rank}", "pair of {rank}s";
    three(rank: &str) => "三个 {rank}", "three {rank}s";
    four(rank: &str) => "四个 {rank}", "four {rank}s";

    run_past_ace => "连牌只能从 3 连到 A，不能带 2 和王", "A run stays within 3 to A: no 2 or joker";
    straight_too_short => "顺子至少要 5 张", "A straight needs at least 5 cards";
    pair_run_too_short => "连对至少要 3 对", "A run of pairs needs at least 3 pairs";
    run_lacks(rank: &str) => "连不起来，中间缺 {rank}", "The run is missing {rank}";
    run_uneven => "连牌里每个点数的张数要一样", "A run needs as many cards of each rank";
    triples_apart => "飞机的三张要相连", "An airplane’s triples must be in a row";
    triple_wings => "三张只能带一张单牌或一对", "A triple takes one card or one pair";
    airplane_wings(triples: usize) => "这个飞机要带 {triples} 张单牌或 {triples} 对，或者不带",
        "This airplane takes {triples} cards, {triples} pairs, or nothing";
    five_triples => "五连的飞机只能带 5 张单牌，或者不带", "An airplane of five takes 5 cards, or nothing";
    six_triples => "六连的飞机不能带牌", "An airplane of six takes no wings";
    four_wings => "四张只能带两张单牌或两对", "Four of a kind take two cards or two pairs";
    rocket_attached => "大小王不能一起带出", "Both jokers can’t be attached";
    bomb_attached(rank: &str) => "四张 {rank} 不能当作带牌", "Four {rank}s can’t be attached";
    wing_of_body(rank: &str) => "带的牌不能和主牌同点数（{rank}）", "An attached card can’t be another {rank}";
    wing_lengthens => "带的三张不能和飞机相连", "An attached triple can’t adjoin the airplane";
    unrelated => "点数不同又不相连，组不成牌型", "Different ranks that form no run";
    wilds_alone => "只出癞子时，它们就是本来的点数", "Wild cards played alone are their own ranks";
    wilds_fall_short => "用上癞子也组不成牌型", "No play, whatever the wild cards stand for";
    needs_higher(kind: &str, body: &str) => "需要大于 {body} 的{kind}", "{kind} higher than {body} needed";
    needs_length(kind: &str, cards: usize, body: &str) => "张数不同，需要大于 {body} 的 {cards} 张{kind}",
        "{kind} of exactly {cards} cards needed, above {body}";
    other_kind(needs: &str) => "牌型不同，{needs}", "Wrong kind. {needs}";
    needs_bomb => "只有炸弹或王炸能压过", "Only a bomb or the rocket beats that";
    needs_one_of(bombs: &str) => "需要{bombs}或王炸", "It takes {bombs} or the rocket";
    bomb_above(class: &str, rank: &str) => "大于 {rank} 的{class}", "a {class} above {rank}";
    any_bomb_of(class: &str) => "{class}", "a {class}";
    long_class(class: &str, cards: usize) => "{class}（{cards} 张）", "{class} ({cards} cards)";
    longer_bomb(cards: usize) => "至少 {cards} 张的炸弹", "a bomb of {cards} or more cards";
    needs_rocket => "只有王炸能压过", "Only the rocket beats that";
    soft_bomb => "软炸", "Soft bomb";
    mixed_wild_bomb => "混癞子炸", "Mixed wilds";
    wild_bomb => "纯癞子炸", "Four wilds";
    unbeatable => "王炸最大，没有牌能压过", "Nothing beats the rocket";
}

impl Text {
    pub fn rank(self, rank: Rank) -> &'static str {
        match rank {
            Rank::SMALL_JOKER => self.0.pick("小王", "small joker"),
            Rank::BIG_JOKER => self.0.pick("大王", "big joker"),
            _ => rank.symbol(),
        }
    }

    /// The ranks, with spaces between them.
    pub fn ranks(self, ranks: impl Iterator<Item = Rank>) -> String {
        ranks.map(|rank| self.rank(rank)).collect::<Vec<_>>().join(" ")
    }

    /// Cards as a player lists them, from the highest: `大王、一对 2、A`.
    pub fn listed(self, cards: Counts) -> String {
        let group = |rank| match cards.count(rank) {
            1 => self.rank(rank).to_owned(),
            2 => self.pair(rank.symbol()),
            3 => self.three(rank.symbol()),
            _ => self.four(rank.symbol()),
        };
        cards.ranks().rev().map(group).collect::<Vec<_>>().join(self.0.pick("、", ", "))
    }

    /// A turn as a player says it, wings included: `三个 3 带 4 4`.
    pub fn turn(self, turn: Turn) -> String {
        let Some(play) = turn else { return self.pass().to_owned() };
        let body = match play.kind() {
            Kind::AirplaneWithSingles | Kind::AirplaneWithPairs => {
                [self.kind(Kind::Airplane), &self.body(play)].join(" ")
            }
            Kind::Bomb | Kind::Rocket => return self.named(play),
            _ if play.length() > 1 => self.named(play),
            _ => self.listed(play.body()),
        };
        let wings = self.ranks(play.wings().iter());
        let whole = if wings.is_empty() { body } else { self.with_wings(&body, &wings) };
        if play.plain() == play.cards() { whole } else { self.with_wild(&whole) }
    }

    pub fn mode(self, mode: Mode) -> &'static str {
        match mode {
            Mode::Classic => self.0.pick("经典", "Classic"),
            Mode::Unshuffled => self.0.pick("不洗牌", "Unshuffled"),
            Mode::Wild => self.0.pick("癞子", "Wild cards"),
            Mode::UnshuffledWild => self.0.pick("不洗牌癞子", "Unshuffled wild"),
            Mode::TwoWilds => self.0.pick("天地癞子", "Two wilds"),
            Mode::TwoPlayers => self.0.pick("二人", "Two players"),
        }
    }

    /// A play's kind, which for a bomb with wild cards is its class.
    pub fn kind_of(self, play: Play) -> &'static str {
        match play.power() {
            _ if play.is_long_bomb() => self.long_bomb(play.cards().len()),
            Power::Soft => self.soft_bomb(),
            Power::MixedWilds => self.mixed_wild_bomb(),
            Power::FourWilds => self.wild_bomb(),
            _ => self.kind(play.kind()),
        }
    }

    /// A bomb of five to twelve `cards`.
    pub fn long_bomb(self, cards: usize) -> &'static str {
        let chinese = [
            "五星炸弹",
            "六星炸弹",
            "七星炸弹",
            "八星炸弹",
            "九星炸弹",
            "十星炸弹",
            "十一星炸弹",
            "十二星炸弹",
        ];
        let english = [
            "Bomb of 5",
            "Bomb of 6",
            "Bomb of 7",
            "Bomb of 8",
            "Bomb of 9",
            "Bomb of 10",
            "Bomb of 11",
            "Bomb of 12",
        ];
        self.0.pick(chinese, english)[cards - 5]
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

    /// A play's kind and cards: `三带一 K K K 3`.
    pub fn described(self, play: Play) -> String {
        [self.kind_of(play), &self.ranks(play.parts().into_iter().map(|(_, meant)| meant))].join(" ")
    }

    /// The rank, or the run of ranks, that gives a play its strength.
    pub fn body(self, play: Play) -> String {
        let ends = [play.rank(), play.top_rank()].map(|rank| self.rank(rank));
        ends[..play.length().min(2)].join("–")
    }

    /// The rule that keeps cards from being a play.
    pub fn flaw(self, flaw: Flaw) -> String {
        let name = |rank| self.rank(rank);
        match flaw {
            Flaw::RunPastAce => self.run_past_ace().into(),
            Flaw::RunTooShort(Kind::Straight) => self.straight_too_short().into(),
            Flaw::RunTooShort(_) => self.pair_run_too_short().into(),
            Flaw::RunLacks(rank) => self.run_lacks(name(rank)),
            Flaw::RunUneven => self.run_uneven().into(),
            Flaw::TriplesApart => self.triples_apart().into(),
            Flaw::TripleWings(1) => self.triple_wings().into(),
            Flaw::TripleWings(5) => self.five_triples().into(),
            Flaw::TripleWings(6..) => self.six_triples().into(),
            Flaw::TripleWings(triples) => self.airplane_wings(triples),
            Flaw::FourWings => self.four_wings().into(),
            Flaw::RocketAttached => self.rocket_attached().into(),
            Flaw::BombAttached(rank) => self.bomb_attached(name(rank)),
            Flaw::WingOfBody(rank) => self.wing_of_body(name(rank)),
            Flaw::WingLengthens => self.wing_lengthens().into(),
            Flaw::Unrelated => self.unrelated().into(),
            Flaw::WildsAlone => self.wilds_alone().into(),
            Flaw::WildsFallShort => self.wilds_fall_short().into(),
        }
    }

    /// Why cards were refused while `wild` was in force, and what would do instead.
    pub fn refusal(self, refusal: Refusal, wild: Wild) -> String {
        let needs = match refusal {
            Refusal::NotAPlay(flaw) => return self.flaw(flaw),
            Refusal::WrongKind { needs } | Refusal::WrongLength { needs } | Refusal::TooLow { needs } => {
                needs
            }
        };
        let remedies = Remedy::all_over(needs, wild);
        let kind = self.kind(needs.kind());
        let higher = self.needs_higher(kind, &self.body(needs));
        match (&remedies[..], refusal) {
            ([], _) => self.unbeatable().to_owned(),
            ([Remedy::Rocket], _) => self.needs_rocket().to_owned(),
            ([Remedy::Bomb, ..], _) => self.needs_bomb().to_owned(),
            ([cheaper @ .., _rocket], _) if needs.kind().is_bomb() && wild != Wild::NONE => {
                let names: Vec<_> = cheaper.iter().map(|&remedy| self.bomb_over(needs, remedy)).collect();
                self.needs_one_of(&names.join(self.0.pick("、", ", ")))
            }
            (_, Refusal::WrongKind { .. }) => self.other_kind(&higher),
            (_, Refusal::WrongLength { .. }) => {
                self.needs_length(kind, needs.cards().len(), &self.body(needs))
            }
            _ => higher,
        }
    }

    fn bomb_over(self, needs: Play, remedy: Remedy) -> String {
        let cards = needs.cards().len();
        let class = |power| {
            let name = match power {
                Power::Soft => self.0.pick("软炸", "soft bomb"),
                Power::MixedWilds => self.0.pick("混癞子炸", "bomb of mixed wilds"),
                Power::FourWilds => self.0.pick("纯癞子炸", "bomb of four like wilds"),
                _ => self.0.pick("硬炸", "hard bomb"),
            };
            if cards > 4 { self.long_class(name, cards) } else { name.to_owned() }
        };
        match remedy {
            Remedy::Stronger(power) => self.any_bomb_of(&class(power)),
            Remedy::Longer => self.longer_bomb(cards + 1),
            _ => self.bomb_above(&class(needs.power()), &self.body(needs)),
        }
    }

    /// A play by its kind and its body: `三带一 K`.
    pub fn named(self, play: Play) -> String {
        match play {
            Play::ROCKET => self.kind(Kind::Rocket).to_owned(),
            _ => [self.kind_of(play), &self.body(play)].join(" "),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::core::language::Language;

    #[test]
    fn a_play_is_named_whole() {
        for (play, words) in [
            ("33344", "三个 3 带 4 4"),
            ("3KKK", "三个 K 带 3"),
            ("57TTTJJJ", "飞机 10–J 带 5 7"),
            ("445566", "连对 4–6"),
            ("3467K=34567@K", "顺子 3–7（用癞子）"),
            ("B", "小王"),
        ] {
            assert_eq!(Text(Language::Chinese).turn(Some(play.parse().unwrap())), words);
        }
    }

    #[test]
    fn a_refusal_says_what_is_needed() {
        for (last, reply, words) in [
            ("KK", "99", "需要大于 K 的对子"),
            ("KK", "A", "牌型不同，需要大于 K 的对子"),
            ("45678", "34567", "需要大于 4–8 的顺子"),
            ("34567", "456789", "张数不同，需要大于 3–7 的 5 张顺子"),
            ("9999", "3333", "需要大于 9 的炸弹"),
            ("22", "AA", "只有炸弹或王炸能压过"),
            ("2222", "AAAA", "只有王炸能压过"),
            ("BR", "2222", "王炸最大，没有牌能压过"),
            ("3", "45", "点数不同又不相连，组不成牌型"),
            ("3", "7777BR", "大小王不能一起带出"),
        ] {
            let refusal = Play::checked(reply.parse().unwrap(), last.parse().ok()).unwrap_err();
            assert_eq!(Text(Language::Chinese).refusal(refusal, Wild::NONE), words);
        }
    }

    #[test]
    fn with_wild_cards_a_refusal_names_every_bomb_that_would_do() {
        for (wild, last, reply, words) in [
            ("7", "5555", "KKK7", "需要大于 5 的硬炸、纯癞子炸或王炸"),
            ("7", "2222", "AAAA", "需要纯癞子炸或王炸"),
            ("7", "9997=9999", "3337", "需要大于 9 的软炸、硬炸、纯癞子炸或王炸"),
            ("7", "7777", "2222", "只有王炸能压过"),
            ("7J", "22227=22222", "JJJJ", "需要混癞子炸（5 张）、至少 6 张的炸弹或王炸"),
        ] {
            let wild: Wild = wild.parse().unwrap();
            let refusal = wild.checked(reply.parse().unwrap(), wild.parse(last).ok()).unwrap_err();
            assert_eq!(Text(Language::Chinese).refusal(refusal, wild), words);
        }
    }
}
