//! Tests for kitten fishing.

use super::{Exercise, Key, Mistake};
use crate::core::fishing::{Deal, Ending, Format, Outcome, Rules, TEXTBOOK_HAND, read_hands};
use crate::core::random::{Random, below, shuffle};

/// The textbook's queues are arrays of 1,000 that never wrap around.
const MAX_PLAYS: u32 = 900;

/// Each format takes those that keep to its limits.
const EDGE_CASES: [(&str, [&[u8]; 2]); 6] = [
    ("sample", [&[2, 4, 1, 2, 5, 6], &[3, 1, 3, 5, 6, 4]]),
    ("match-on-top", [&[1, 2, 3, 4, 5, 6], &[1, 7, 8, 9, 2, 3]]),
    ("whole-table", [&[1, 3, 5, 7, 9, 2], &[2, 4, 6, 8, 1, 3]]),
    ("one-card-each", [&[5], &[5]]),
    ("tens-and-faces", [&[10, 2, 13, 1], &[12, 10, 11, 1]]),
    ("endless", [&[13, 1, 1], &[1, 13, 1]]),
];

/// Each hand's ranks, from 1 to 13.
type Hands = [Vec<u8>; 2];

/// The sizes that both hands may have, and the highest rank.
fn limits(format: Format) -> (std::ops::RangeInclusive<usize>, u8) {
    match format {
        Format::Plain | Format::Aha => (TEXTBOOK_HAND..=TEXTBOOK_HAND, 9),
        Format::Lamache => (1..=26, 13),
    }
}

fn deal(hands: &Hands) -> Deal {
    let written = hands.each_ref().map(|hand| hand.iter().map(|rank| format!("{rank} ")).collect::<String>());
    read_hands([&written[0], &written[1]]).expect("a test's hands are cards")
}

fn ending(hands: &Hands, rules: Rules) -> Ending {
    Ending::of(&deal(hands).under(rules), MAX_PLAYS)
}

/// Only 拉马车 asks what happens if nobody wins.
fn fits(format: Format, hands: &Hands) -> bool {
    let (sizes, highest) = limits(format);
    let cards = hands.concat();
    let is_in_a_deck = |rank: &u8| *rank <= highest && cards.iter().filter(|card| *card == rank).count() <= 4;
    hands.iter().all(|hand| sizes.contains(&hand.len()))
        && cards.iter().all(is_in_a_deck)
        && match ending(hands, format.rules()).outcome {
            Outcome::Won(_) => true,
            Outcome::Endless { .. } => format == Format::Lamache,
            Outcome::Undecided => false,
        }
}

impl Exercise for Format {
    type Case = Hands;

    fn write(self, hands: &Hands) -> String {
        self.input(&deal(hands))
    }

    fn key(self, hands: &Hands) -> Key {
        (self.output(&ending(hands, self.rules())) + "\n").into()
    }

    fn edge_cases(self) -> Vec<(&'static str, Hands)> {
        let cases = EDGE_CASES.into_iter().map(|(name, hands)| (name, hands.map(<[_]>::to_vec)));
        cases.filter(|(_, hands)| fits(self, hands)).collect()
    }

    fn random_case(self, size: usize, rng: &mut Random) -> Hands {
        let (sizes, highest) = limits(self);
        let size = size.clamp(*sizes.start(), *sizes.end());
        loop {
            let mut ranks: Vec<_> = (1..=highest).collect();
            shuffle(rng, &mut ranks);
            let fewest = size.div_ceil(2);
            let mut deck = ranks[..fewest + below(rng, ranks.len() - fewest + 1)].repeat(4);
            shuffle(rng, &mut deck);
            let hands = [deck[..size].to_vec(), deck[size..2 * size].to_vec()];
            if fits(self, &hands) {
                return hands;
            }
        }
    }

    fn largest_cases(self, rng: &mut Random) -> Vec<Hands> {
        let games = std::iter::repeat_with(|| self.random_case(usize::MAX, rng)).take(200);
        games.max_by_key(|hands| ending(hands, self.rules()).plays).into_iter().collect()
    }

    fn weight(self, hands: &Hands) -> (usize, u64) {
        let plays = ending(hands, self.rules()).plays as usize;
        (plays + hands[0].len(), hands.iter().flatten().map(|&rank| u64::from(rank)).sum())
    }

    fn simpler(self, hands: &Hands) -> impl Iterator<Item = Hands> {
        let size = hands[0].len();
        let shorter = (0..size * size).map(move |both| {
            let mut hands = hands.clone();
            hands[0].remove(both % size);
            hands[1].remove((both + both / size) % size);
            hands
        });
        let changed = (0..2 * size).flat_map(move |card| {
            (1..=9).map(move |rank| {
                let mut hands = hands.clone();
                hands[card / size][card % size] = rank;
                hands
            })
        });
        let mut simpler: Vec<_> = shorter.chain(changed).filter(|hands| fits(self, hands)).collect();
        simpler.sort_by_cached_key(|hands| self.weight(hands));
        simpler.into_iter()
    }

    fn mistaken(self, hands: &Hands) -> Vec<(Mistake, String)> {
        let mut others: Vec<_> = Rules::all().filter(|&rules| rules != self.rules()).collect();
        // The other formats' rules are the likeliest, and then those nearest to this one's.
        let is_known = |rules| [Rules::PLAIN, Rules::LAMACHE, Rules::AHA].contains(&rules);
        others.sort_by_key(|&rules| (rules.differences(self.rules()).count(), !is_known(rules)));
        others
            .into_iter()
            .map(|rules| {
                (
                    Mistake::OtherRules { theirs: rules, right: self.rules() },
                    self.output(&ending(hands, rules)),
                )
            })
            .collect()
    }

    fn link(self, hands: &Hands) -> (&'static str, Vec<(&'static str, String)>) {
        let [a, b] = deal(hands).written();
        let rules = Some(("rules", self.rules().code())).filter(|(_, code)| !code.is_empty());
        (
            "fishing",
            [("v", "1".into()), ("view", "learn".into()), ("a", a), ("b", b)]
                .into_iter()
                .chain(rules)
                .collect(),
        )
    }
}
