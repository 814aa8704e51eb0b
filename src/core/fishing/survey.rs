//! What usually happens: the outcomes and lengths of many shuffles of the same cards.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{Deal, Ending, Outcome};
use crate::core::random::{Random, seeded};

/// The counts so far.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Summary {
    pub deals: u32,
    pub wins: [u32; 2],
    pub endless: u32,
    pub undecided: u32,
    /// The lengths of the games that somebody won: none if there were no such games.
    pub lengths: Option<Histogram>,
}

/// Game lengths, in plays.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Histogram {
    pub median: u32,
    pub longest: u32,
    /// Bar `i` starts at `i * bar_width` plays. The last bar also holds every longer game.
    pub bar_width: u32,
    pub bars: Vec<u32>,
}

impl Histogram {
    const MAX_BARS: u32 = 30;

    fn new(games_by_length: &BTreeMap<u32, u32>) -> Option<Self> {
        let games: u32 = games_by_length.values().sum();
        let percentile = |percent: u64| {
            let mut seen = 0;
            games_by_length.iter().find_map(|(&length, &count)| {
                seen += u64::from(count);
                (seen * 100 >= u64::from(games) * percent).then_some(length)
            })
        };
        // The tail is long and thin, so the scale is set without it.
        let span = percentile(99)?;
        let mut round_widths = (0..9).flat_map(|power| [1, 2, 5].map(|digit| digit * 10_u32.pow(power)));
        let bar_width = round_widths.find(|width| span / width < Self::MAX_BARS)?;
        let last = span / bar_width;
        let mut bars = vec![0; last as usize + 1];
        for (length, count) in games_by_length {
            bars[(length / bar_width).min(last) as usize] += count;
        }
        Some(Self { median: percentile(50)?, longest: percentile(100)?, bar_width, bars })
    }
}

pub struct Survey {
    cards: Deal,
    max_plays: u32,
    rng: Random,
    counts: Summary,
    games_by_length: BTreeMap<u32, u32>,
}

impl Survey {
    /// A survey of the cards of `deal`, shuffled into hands of the same sizes.
    pub fn new(deal: Deal, max_plays: u32, seed: u64) -> Self {
        let rng = seeded(seed);
        Self { cards: deal, max_plays, rng, counts: Summary::default(), games_by_length: BTreeMap::new() }
    }

    /// Plays one more shuffle.
    pub fn play_one(&mut self) {
        let Ending { outcome, plays, .. } = Ending::of(&self.cards.shuffled(&mut self.rng), self.max_plays);
        self.counts.deals += 1;
        match outcome {
            Outcome::Won(winner) => {
                self.counts.wins[winner] += 1;
                *self.games_by_length.entry(plays).or_default() += 1;
            }
            Outcome::Endless { .. } => self.counts.endless += 1,
            Outcome::Undecided => self.counts.undecided += 1,
        }
    }

    pub fn summary(&self) -> Summary {
        Summary { lengths: Histogram::new(&self.games_by_length), ..self.counts.clone() }
    }
}
