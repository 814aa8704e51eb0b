//! Tests for comparing two Dou Dizhu plays.

use super::{Dialect, Exercise, Key, Link, Mistake};
use crate::core::doudizhu::judge::{Format, Verdict};
use crate::core::doudizhu::{Counts, Kind, Play, plays, reading};
use crate::core::random::{Random, below};

/// Each format takes those that keep to its limits.
const EDGE_CASES: [(&str, [&str; 2]); 38] = [
    ("sample", ["5555", "BR"]),
    ("ten-over-nine", ["9", "T"]),
    ("two-over-ace", ["22", "AA"]),
    ("jokers", ["B", "R"]),
    ("equal-pairs", ["KK", "KK"]),
    ("other-kind", ["22", "KKK"]),
    ("straights", ["34567", "TJQKA"]),
    ("longer-straight", ["34567", "456789"]),
    ("two-in-a-straight", ["34567", "JQKA2"]),
    ("bomb-over-straight", ["TJQKA", "3333"]),
    ("straight-under-bomb", ["3333", "TJQKA"]),
    ("bomb-under-rocket", ["BR", "2222"]),
    ("rocket-over-pair", ["22", "BR"]),
    ("lead", ["", "3"]),
    ("pass", ["3", ""]),
    ("body-decides", ["5552", "6663"]),
    ("four-with-two", ["555534", "6666"]),
    ("pair-as-two-wings", ["33344455", "666777JQ"]),
    ("triple-as-wings", ["333555666777", "888999TTT44J"]),
    ("airplane-or-wings", ["555666777888", "999TTTJJJ344"]),
    ("rocket-as-wings", ["", "7777BR"]),
    ("two-pairs", ["", "3344"]),
    // A ten takes two characters and a joker five, which misleads a program that goes by the length of the text.
    ("bomb-of-tens", ["34567", "TTTT"]),
    ("under-a-bomb-of-tens", ["TTTT", "22"]),
    ("tens-under-a-bomb", ["TTTT", "JJJJ"]),
    ("tens-over-a-bomb", ["9999", "TTTT"]),
    ("tens-under-the-rocket", ["TTTT", "BR"]),
    ("pair-of-tens", ["99", "TT"]),
    ("three-tens", ["TTT", "JJJ"]),
    ("two-tens-and-a-triple", ["TT", "333"]),
    ("three-tens-and-a-pair", ["33", "TTT"]),
    ("straight-from-ten", ["56789", "6789T"]),
    ("joker-and-a-triple", ["333", "B"]),
    ("joker-over-two", ["2", "B"]),
    ("big-joker-first", ["R", "B"]),
    ("ace-over-king", ["K", "A"]),
    ("bomb-over-joker", ["R", "3333"]),
    ("higher-bomb-first", ["2222", "AAAA"]),
];

/// The last play and the reply, which one deck holds together.
type Plays = [Counts; 2];

/// 华为's tests hold two unequal plays of its six kinds.
fn fits(format: Format, plays: Plays) -> bool {
    let is_simple = |cards| {
        Play::read(cards).is_some_and(|play| match play.kind() {
            Kind::Single | Kind::Pair | Kind::Triple | Kind::Bomb | Kind::Rocket => true,
            kind => kind == Kind::Straight && play.length() == 5,
        })
    };
    format == Format::Plain || plays[0] != plays[1] && plays.into_iter().all(is_simple)
}

/// Whether a play's text is longer than others of its kind, since it has tens.
fn is_misjudged_by_length(plays: Plays) -> bool {
    plays.iter().any(|&cards| reading::write(cards).contains("10 10"))
}

/// A play from `cards`, with every kind as likely as another.
fn random_play(cards: Counts, kind: Kind, rng: &mut Random) -> Counts {
    // Two thirds of the deck give fewer plays to list, and still most kinds.
    let some = cards
        .iter()
        .filter(|_| kind.is_bomb() || below(rng, 3) > 0)
        .fold(Counts::EMPTY, |hand, rank| hand + Counts::of(rank, 1));
    let found: Vec<_> = plays(some, None).into_iter().filter(|play| play.kind() == kind).collect();
    if found.is_empty() { Counts::EMPTY } else { found[below(rng, found.len())].cards() }
}

impl Exercise for Format {
    type Case = Plays;

    fn write(self, &plays: &Plays) -> String {
        self.input(plays)
    }

    fn key(self, &[last, reply]: &Plays) -> Key {
        let beats = [Verdict::of(reply, last).beats(), Verdict::of(last, reply).beats()];
        let dialect = if self == Self::Plain { Dialect::Plays } else { Dialect::HigherPlay };
        Key::new(self.output([last, reply], beats), dialect)
    }

    fn edge_cases(self) -> Vec<(&'static str, Plays)> {
        let hand = |cards: &str| cards.parse().expect("the edge cases are cards");
        let cases = EDGE_CASES.into_iter().map(|(name, plays)| (name, plays.map(hand)));
        cases.filter(|&(_, plays)| fits(self, plays)).collect()
    }

    fn random_case(self, _: usize, rng: &mut Random) -> Plays {
        let simple = [Kind::Single, Kind::Pair, Kind::Triple, Kind::Straight, Kind::Bomb, Kind::Rocket];
        let kinds: &[_] = if self == Self::Plain { &Kind::ALL } else { &simple };
        loop {
            let [kind, other] = [(); 2].map(|()| kinds[below(rng, kinds.len())]);
            let last = random_play(Counts::DECK, kind, rng);
            let mut reply =
                random_play(Counts::DECK - last, if below(rng, 3) == 0 { other } else { kind }, rng);
            if below(rng, 5) == 0 && reply.len() < Counts::MAX_LEN {
                let spare: Vec<_> = (Counts::DECK - last - reply).iter().collect();
                reply += Counts::of(spare[below(rng, spare.len())], 1);
            }
            if fits(self, [last, reply]) {
                return [last, reply];
            }
        }
    }

    fn largest_cases(self, _: &mut Random) -> Vec<Plays> {
        let longest = match self {
            Self::Plain => ["33445566778899TTJJQQ", "445566778899TTJJQQKK"],
            Self::Huawei088 => ["9TJQK", "TJQKA"],
        };
        vec![longest.map(|cards| cards.parse().expect("these are cards"))]
    }

    fn weight(self, plays: &Plays) -> (usize, u64) {
        (plays[0].len() + plays[1].len(), 0)
    }

    fn simpler(self, &[last, reply]: &Plays) -> impl Iterator<Item = Plays> {
        let shorter = |cards: Counts| {
            let without = move |rank, count| cards - Counts::of(rank, count);
            let ranks =
                cards.ranks().flat_map(move |rank| [without(rank, cards.count(rank)), without(rank, 1)]);
            std::iter::once(Counts::EMPTY).chain(ranks)
        };
        let one = shorter(last)
            .map(move |last| [last, reply])
            .chain(shorter(reply).map(move |reply| [last, reply]));
        let both = shorter(last).zip(shorter(reply)).map(<[_; 2]>::from);
        one.chain(both).filter(move |&plays| fits(self, plays))
    }

    fn mistaken(self, &plays: &Plays) -> Vec<(Mistake, String)> {
        let [Some(last), Some(reply)] = plays.map(Play::read) else { return Vec::new() };
        if self == Self::Huawei088 && is_misjudged_by_length(plays) {
            let outputs =
                [[false, false], [true, false], [false, true]].map(|beats| self.output(plays, beats));
            return outputs.map(|output| (Mistake::KindByTextLength, output)).into();
        }
        let mistake = match (last.kind() == reply.kind(), last.length() == reply.length()) {
            (true, true) if last.rank() == reply.rank() => Mistake::EqualPlayBeats,
            (true, false) => Mistake::LengthIgnored,
            _ => return Vec::new(),
        };
        vec![(mistake, self.output(plays, [false, true]))]
    }

    fn link(self, plays: &Plays) -> Link {
        ("judge", ["last", "reply"].into_iter().zip(plays.map(reading::write)).collect())
    }
}
