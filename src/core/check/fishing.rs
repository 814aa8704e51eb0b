//! Tests for kitten fishing.

use super::{Dialect, Exercise, Key, Link, Mistake};
use crate::core::fishing::{Deal, Ending, Format, Outcome, Rules, TEXTBOOK_HAND, read_hands};
use crate::core::lab;
use crate::core::random::{Random, below, seeded, shuffle};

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

/// A format, played by its own rules or by others.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Ruled {
    pub format: Format,
    pub rules: Rules,
}

impl Ruled {
    pub const fn of(format: Format) -> Self {
        Self { format, rules: format.rules() }
    }

    /// The key of a game that ends so.
    pub fn key_of(self, ending: &Ending) -> Key {
        let dialect = match (self.format, ending.outcome) {
            (Format::Lamache, _) => Dialect::CardString,
            (_, Outcome::Won(_)) => Dialect::Fishing,
            _ => Dialect::Numbers,
        };
        Key::new(self.format.output(ending) + "\n", dialect)
    }

    /// For each rule, a deal that ends otherwise if that one is changed. They are the same for every seed.
    fn telling_deals(self) -> impl Iterator<Item = (&'static str, Hands)> {
        const NAMES: [&str; 4] = ["who-plays-next", "the-matched-card", "order-of-a-catch", "when-it-ends"];
        const TRIES: usize = 200;
        let neighbours = Rules::all().filter(move |rules| rules.differences(self.rules).count() == 1);
        neighbours.filter_map(move |rules| {
            let rng = &mut seeded(0);
            let mut deals = std::iter::repeat_with(|| self.random_case(TEXTBOOK_HAND, rng)).take(TRIES);
            let deal = deals.find(|hands| Self { rules, ..self }.key(hands) != self.key(hands))?;
            Some((NAMES[rules.differences(self.rules).next()?.0], deal))
        })
    }
}

impl lab::Format for Ruled {
    const NAMED: &[(Self, &str, &str)] = &[named(0), named(1), named(2)];

    fn name(self) -> &'static str {
        self.format.name()
    }

    fn title(self) -> &'static str {
        self.format.title()
    }
}

const fn named(index: usize) -> (Ruled, &'static str, &'static str) {
    let (format, name, title) = <Format as lab::Format>::NAMED[index];
    (Ruled::of(format), name, title)
}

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
fn fits(Ruled { format, rules }: Ruled, hands: &Hands) -> bool {
    let (sizes, highest) = limits(format);
    let cards = hands.concat();
    let is_in_a_deck = |rank: &u8| *rank <= highest && cards.iter().filter(|card| *card == rank).count() <= 4;
    hands.iter().all(|hand| sizes.contains(&hand.len()))
        && cards.iter().all(is_in_a_deck)
        && match ending(hands, rules).outcome {
            Outcome::Won(_) => true,
            Outcome::Endless { .. } => format == Format::Lamache,
            Outcome::Undecided => false,
        }
}

impl Exercise for Ruled {
    type Case = Hands;

    fn write(self, hands: &Hands) -> String {
        self.format.input(&deal(hands))
    }

    fn key(self, hands: &Hands) -> Key {
        self.key_of(&ending(hands, self.rules))
    }

    fn edge_cases(self) -> Vec<(&'static str, Hands)> {
        let cases = EDGE_CASES.into_iter().map(|(name, hands)| (name, hands.map(<[_]>::to_vec)));
        cases.filter(|(_, hands)| fits(self, hands)).chain(self.telling_deals()).collect()
    }

    fn random_case(self, size: usize, rng: &mut Random) -> Hands {
        let (sizes, highest) = limits(self.format);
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
        games.max_by_key(|hands| ending(hands, self.rules).plays).into_iter().collect()
    }

    fn weight(self, hands: &Hands) -> (usize, u64) {
        let plays = ending(hands, self.rules).plays as usize;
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
        let mut others: Vec<_> = Rules::all().filter(|&rules| rules != self.rules).collect();
        // The other formats' rules are the likeliest, and then those nearest to this one's.
        let is_known = |rules| [Rules::PLAIN, Rules::LAMACHE, Rules::AHA].contains(&rules);
        others.sort_by_key(|&rules| (rules.differences(self.rules).count(), !is_known(rules)));
        others
            .into_iter()
            .map(|rules| {
                (
                    Mistake::OtherRules { theirs: rules, right: self.rules },
                    self.format.output(&ending(hands, rules)),
                )
            })
            .collect()
    }

    fn derailing(self, hands: &Hands) -> Vec<Mistake> {
        let endless =
            |&rules: &Rules| rules != self.rules && !matches!(ending(hands, rules).outcome, Outcome::Won(_));
        Rules::all().filter(endless).map(|theirs| Mistake::OtherRules { theirs, right: self.rules }).collect()
    }

    fn link(self, hands: &Hands) -> Link {
        let [a, b] = deal(hands).written();
        let rules = Some(("rules", self.rules.code())).filter(|(_, code)| !code.is_empty());
        (
            "fishing",
            [("v", "1".into()), ("view", "learn".into()), ("a", a), ("b", b)]
                .into_iter()
                .chain(rules)
                .collect(),
        )
    }
}
