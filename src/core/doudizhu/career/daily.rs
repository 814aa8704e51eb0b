//! The daily contest's days, and their deals.

use serde::{Deserialize, Serialize};

use super::{Par, contest};
use crate::core::doudizhu::bot::Level;
use crate::core::doudizhu::{BySeat, Card, Deal, Game, Seat};

const DAY_SECONDS: u64 = 86_400;
const BEIJING_SECONDS: u64 = 8 * 3_600;

/// A day in Beijing, counted from 1 January 1970.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Day(pub u16);

impl Day {
    pub const DEALS: usize = 4;
    /// The player's.
    pub const SEAT: Seat = Seat::ALL[0];
    pub const OPPONENTS: Level = Level::Expert;
    /// The most matchpoints that one deal gives.
    pub const TOP: u8 = 2 * Level::ALL.len() as u8;

    /// A day's `matchpoints` as a share of the most that there are, to the nearest percent.
    pub fn percent(matchpoints: i64) -> i64 {
        let most = i64::from(Self::TOP) * Self::DEALS as i64;
        (100 * matchpoints.clamp(0, most) + most / 2) / most
    }

    /// The day at a moment, in seconds since 1970.
    pub fn at(seconds: u64) -> Self {
        Self(u16::try_from(seconds.saturating_add(BEIJING_SECONDS) / DAY_SECONDS).unwrap_or(u16::MAX))
    }

    /// From 0, which is Monday.
    pub fn weekday(self) -> usize {
        (usize::from(self.0) + 3) % 7
    }

    /// The day's games before their first call.
    pub fn games(self) -> [Game; Self::DEALS] {
        std::array::from_fn(|number| contest(self.deal(number)))
    }

    /// The day whose first deal has these hands.
    pub(super) fn beginning_with(deal: Deal) -> Option<Self> {
        // The shuffle's first draw picks a bottom card, which rules out most days at once.
        let may_fit = |day: &Self| {
            let drawn = split_mix(&mut day.seed(0)) % Card::COUNT as u64;
            deal.bottom().iter().any(|card| u64::from(card.index()) == drawn)
        };
        (0..=u16::MAX).map(Self).filter(may_fit).find(|day| day.deal(0).hands() == deal.hands())
    }

    fn seed(self, number: usize) -> u64 {
        u64::from(self.0) << 8 | number as u64
    }

    /// It must be the same in every release, so the shuffle is spelt out here and uses no library.
    fn deal(self, number: usize) -> Deal {
        let mut state = self.seed(number);
        let mut deck: [u8; Card::COUNT] = std::array::from_fn(|index| index as u8);
        for last in (1..deck.len()).rev() {
            deck.swap(last, (split_mix(&mut state) % (last as u64 + 1)) as usize);
        }
        let hands = BySeat::from_fn(|seat| {
            let dealt = &deck[seat.index() * Deal::HAND_LEN..][..Deal::HAND_LEN];
            dealt.iter().filter_map(|&index| Card::from_index(index)).collect()
        });
        Deal::new(hands, Seat::ALL[number % 3], 0).expect("a shuffled deck makes a deal")
    }
}

/// Whom a day's games beat. A level is beaten by doing better than it in more deals than worse.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Verdict {
    /// The highest such level.
    pub beaten: Option<Level>,
    /// The level above that one, and whether the player drew with it.
    pub unbeaten: Option<(Level, bool)>,
}

impl Verdict {
    /// From each deal's score and par.
    pub fn of(deals: &[(i64, Par)]) -> Self {
        let lead = |level: Level| -> i32 {
            let against = |(score, par): &(i64, Par)| {
                par.0.iter().find(|(by, _)| *by == level).map(|(_, theirs)| score.cmp(theirs) as i32)
            };
            deals.iter().filter_map(against).sum()
        };
        let beaten = Level::ALL.into_iter().rfind(|&level| lead(level) > 0);
        let above = Level::ALL.into_iter().find(|&level| Some(level) > beaten);
        Self { beaten, unbeaten: above.map(|level| (level, lead(level) == 0)) }
    }
}

/// The SplitMix64 generator.
fn split_mix(state: &mut u64) -> u64 {
    *state = state.wrapping_add(0x9e37_79b9_7f4a_7c15);
    let mixed = (*state ^ *state >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let mixed = (mixed ^ mixed >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    mixed ^ mixed >> 31
}

#[cfg(test)]
mod tests {
    use super::*;

    /// 27 December 2026, a Sunday.
    const DAY: Day = Day(20_814);

    #[test]
    fn a_verdict_names_the_highest_level_beaten_and_the_one_above() {
        use Level::{Easy, Expert, Master, Normal};
        let par = Par(Level::ALL.into_iter().zip([-6, 2, 3, 12]).collect());
        let verdict = |scores: [i64; 2]| {
            let Verdict { beaten, unbeaten } = Verdict::of(&scores.map(|score| (score, par.clone())));
            (beaten, unbeaten)
        };
        assert_eq!(verdict([3, 6]), (Some(Expert), Some((Master, false))));
        assert_eq!(verdict([2, 6]), (Some(Normal), Some((Expert, true))));
        assert_eq!(verdict([-12, -6]), (None, Some((Easy, false))));
        assert_eq!(verdict([12, 24]), (Some(Master), None));
    }

    #[test]
    fn a_day_begins_at_midnight_in_beijing() {
        let midnight = 1_798_300_800;
        assert_eq!([midnight - 1, midnight, midnight + 86_399].map(Day::at), [Day(DAY.0 - 1), DAY, DAY]);
        assert_eq!(DAY.weekday(), 6);
    }

    /// The hands were worked out apart from this code, by the recipe in docs/formats.md.
    #[test]
    fn the_deals_never_change() {
        let hands = DAY
            .games()
            .map(|game| game.record().deal().hands().0.map(|hand| hand.counts().to_string()).join(" "));
        assert_eq!(
            hands,
            [
                "335577789JJQKAA22 344456688TTJJQA2B 346678999TTQQKK2R",
                "3455667888TJQQKA2 34457799TTJJQQA22 334566799TJKKKAAB",
                "446667899TTJQQKA2 334458889TQQKAA22 335556779TJJKA2BR",
                "55566899TTJQQAA22 33445679TJKKKAA2R 346777888TJJQQK2B"
            ]
        );
        assert_eq!(DAY.games().map(|game| game.turn().map(Seat::index)), [0, 1, 2, 0].map(Some));
    }
}
