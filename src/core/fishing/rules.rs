//! The points on which textbooks and judges differ.

use serde::{Deserialize, Serialize};

/// Departures from the plain game. They combine freely.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Rules {
    /// A kitten that catches takes the next turn too.
    pub plays_again: bool,
    /// The matched card is left on the table.
    pub match_stays: bool,
    /// A catch joins the queue from its lowest card up, the played card last, and not from the top down.
    pub from_match_up: bool,
    /// The end is checked only after the second kitten's turn. If both are out of cards, the first wins.
    pub ends_by_round: bool,
}

/// The fields' names in a code.
const NAMES: [&str; 4] = ["again", "stays", "up", "round"];

impl Rules {
    /// The game as the textbook's prose tells it.
    pub const PLAIN: Self = Self::from_switches([false; 4]);
    /// 蓝桥杯's 拉马车.
    pub const LAMACHE: Self = Self { plays_again: true, ..Self::PLAIN };
    /// The program that 啊哈!算法 prints.
    pub const AHA: Self = Self { match_stays: true, ends_by_round: true, ..Self::PLAIN };

    /// Every combination, those with the fewest departures first.
    pub fn all() -> impl Iterator<Item = Self> {
        let mut sets: Vec<u8> = (0..16).collect();
        tiny_sort::stable::sort_by_key(&mut sets, |set| set.count_ones());
        sets.into_iter().map(|set| Self::from_switches([1, 2, 4, 8].map(|bit| set & bit != 0)))
    }

    /// The departures as links hold them, such as `stays-round`. The plain game has the empty code.
    pub fn code(self) -> String {
        let on = NAMES.into_iter().zip(self.switches()).filter_map(|(name, on)| on.then_some(name));
        on.collect::<Vec<_>>().join("-")
    }

    pub fn from_code(code: &str) -> Option<Self> {
        Self::all().find(|rules| rules.code() == code)
    }

    /// The fields in which `other` differs, each as its index and its value here.
    pub fn differences(self, other: Self) -> impl Iterator<Item = (usize, bool)> {
        self.switches().into_iter().enumerate().filter(move |&(index, on)| other.switches()[index] != on)
    }

    fn switches(self) -> [bool; 4] {
        [self.plays_again, self.match_stays, self.from_match_up, self.ends_by_round]
    }

    const fn from_switches([plays_again, match_stays, from_match_up, ends_by_round]: [bool; 4]) -> Self {
        Self { plays_again, match_stays, from_match_up, ends_by_round }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_code_gives_its_rules_back() {
        assert_eq!([Rules::PLAIN, Rules::LAMACHE, Rules::AHA].map(Rules::code), ["", "again", "stays-round"]);
        assert!(Rules::all().all(|rules| Rules::from_code(&rules.code()) == Some(rules)));
        assert_eq!(Rules::from_code("again-twice"), None);
    }
}
