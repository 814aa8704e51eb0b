//! Placement: five games set a first rating.
//!
//! Five results say little, even against par. So it goes by the fifty or so choices in them: how much the player gave
//! away, beside what `normal` would have given away in the same positions.

use serde::{Deserialize, Serialize};

use super::Rating;
use crate::core::doudizhu::bot::Bot;
use crate::core::doudizhu::bot::network::{Network, Situation, Valuer};
use crate::core::doudizhu::{Record, Seat};

/// The rating at each share of `normal`'s slips, in percent. Between two of these it falls evenly.
const SCALE: [(i32, i32); 4] = [(0, 1590), (70, 1500), (100, 1050), (130, 690)];

/// What a seat's card play gave away by the network's values, and what `normal`'s would have, in thousandths.
///
/// Whatever a choice loses beyond `normal`'s counts twice: a slip that even `normal` avoids says more than one that it shares.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Slips(pub u16, pub u16);

impl Slips {
    pub fn of(network: &Network, record: &Record, seat: Seat) -> Self {
        let (mut valuer, mut sums) = (Valuer::new(network), [0.0; 2]);
        for (step, event) in record.events().iter().enumerate().filter(|(_, event)| event.seat == seat) {
            let Some((view, turn)) = record.game_after(step).play_view().zip(event.action.turn()) else {
                continue;
            };
            let mut worths = Vec::new();
            valuer.turns(&Situation::of(&view), view.hand(), &view.options(), |turn, value| {
                worths.push((turn, value.worth()))
            });
            let best = worths.iter().map(|&(_, worth)| worth).fold(f32::MIN, f32::max);
            let loss = |chosen| {
                worths.iter().find(|&&(option, _)| option == chosen).map_or(0.0, |&(_, worth)| best - worth)
            };
            let [own, normal] = [turn, Bot::Normal.play(&view, 0)].map(loss);
            sums = [sums[0] + own + (own - normal).max(0.0), sums[1] + normal];
        }
        let [own, normal] = sums.map(|sum| (1000.0 * sum) as u16);
        Self(own, normal)
    }
}

/// The placement games so far.
#[derive(Clone, Copy, Debug, Default)]
pub struct Placement {
    games: usize,
    measured: usize,
    own: i32,
    normal: i32,
}

impl Placement {
    pub const GAMES: usize = 5;

    pub fn games(self) -> usize {
        self.games
    }

    /// Counts a game, unless there are five already. Its slips may not be known yet.
    pub fn add(&mut self, slips: Option<Slips>) -> bool {
        let counts = self.games < Self::GAMES;
        self.games += usize::from(counts);
        if let Some(Slips(own, normal)) = slips.filter(|_| counts) {
            self.measured += 1;
            self.own += i32::from(own);
            self.normal += i32::from(normal);
        }
        counts
    }

    /// Once all five are measured. If neither the player nor `normal` had anything to give away, they are level.
    pub fn rating(self) -> Option<Rating> {
        let share = 100 * (self.own + 1) / (self.normal + 1);
        let step = SCALE.windows(2).find(|step| share <= step[1].0).unwrap_or(&SCALE[SCALE.len() - 2..]);
        let ((from, high), (to, low)) = (step[0], step[1]);
        let points = high - (high - low) * (share.min(1000) - from) / (to - from);
        (self.measured == Self::GAMES).then_some(Rating(points).max(Rating::START))
    }
}

#[cfg(all(test, feature = "console"))]
mod tests {
    use super::*;
    use crate::core::doudizhu::Deal;
    use crate::core::doudizhu::bot::Level;
    use crate::core::doudizhu::bot::arena::whole_game;
    use crate::core::doudizhu::career::contest;
    use crate::core::random;

    fn slips(level: Level, seed: u64) -> Slips {
        let (fresh, seat) = (contest(Deal::random(&mut random::seeded(seed))), Seat::ALL[0]);
        let bot = |view: &crate::core::doudizhu::View| {
            Bot::embedded(if view.seat() == seat { level } else { Rating::START.opponents() })
        };
        Slips::of(
            Network::embedded(),
            whole_game(fresh.rules(), fresh.record().deal(), seed, bot).record(),
            seat,
        )
    }

    #[test]
    fn four_players_in_five_are_placed_within_a_title_of_where_their_level_settles() {
        for (level, settled) in [(Level::Easy, 596), (Level::Normal, 1026), (Level::Expert, 1469)] {
            let is_near = |&player: &u64| {
                let mut placement = Placement::default();
                (0..5).for_each(|game| assert!(placement.add(Some(slips(level, 5 * player + game)))));
                placement.rating().unwrap().title().index().abs_diff(Rating(settled).title().index()) <= 1
            };
            let near = (0..20).filter(is_near).count();
            assert!(near >= 16, "{level:?}: {near} of 20");
        }
    }

    #[test]
    fn it_takes_five_measured_games_and_no_sixth() {
        let (mut whole, mut waiting) = (Placement::default(), Placement::default());
        for game in 0..5 {
            assert_eq!(whole.rating(), None);
            whole.add(Some(Slips(100, 100)));
            waiting.add((game != 2).then_some(Slips(100, 100)));
        }
        assert!(!whole.add(Some(Slips(0, 9000))) && !waiting.add(Some(Slips(0, 9000))));
        assert_eq!([whole, waiting].map(Placement::rating), [Some(Rating(1050)), None]);
    }
}
