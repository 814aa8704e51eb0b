//! A knock-out: 24 players, halved after every two deals at doubled stakes, down to a final table.

use super::contest;
use crate::core::doudizhu::bot::arena::whole_game;
use crate::core::doudizhu::bot::{Bot, Level};
use crate::core::doudizhu::{BySeat, Deal};
use crate::core::random;

/// How many play in each stage, and the level of its bots.
const STAGES: [(usize, Level); 4] =
    [(24, Level::Normal), (12, Level::Normal), (6, Level::Expert), (3, Level::Expert)];
const STAGE_DEALS: u8 = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Entrant {
    /// 0 is the player.
    pub number: usize,
    pub points: i64,
}

/// The standings. Each deal seats the first three at one table, the next three at another, and so on.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Knockout {
    /// The best first. Of equal points, whoever was ahead stays ahead, and lots are drawn at the start.
    ranking: Vec<Entrant>,
    played: u8,
}

impl Knockout {
    pub const ENTRANTS: usize = STAGES[0].0;
    pub const DEALS: u8 = STAGE_DEALS * STAGES.len() as u8;

    pub fn new(id: u32) -> Self {
        let mut ranking: Vec<_> = (0..Self::ENTRANTS).map(|number| Entrant { number, points: 0 }).collect();
        random::shuffle(&mut random::seeded(id.into()), &mut ranking);
        Self { ranking, played: 0 }
    }

    /// That of a deal, both from 0.
    pub fn stage(deal: u8) -> usize {
        usize::from(deal / STAGE_DEALS).min(STAGES.len() - 1)
    }

    /// How many play a deal.
    pub fn field(deal: u8) -> usize {
        STAGES[Self::stage(deal)].0
    }

    /// How many go on from a deal's stage, unless that is the final.
    pub fn cut(deal: u8) -> Option<usize> {
        STAGES.get(Self::stage(deal) + 1).map(|&(field, _)| field)
    }

    pub fn level(deal: u8) -> Level {
        STAGES[Self::stage(deal)].1
    }

    /// What a deal's scores are multiplied by.
    pub fn stake(deal: u8) -> i64 {
        1 << Self::stage(deal)
    }

    /// Plays a deal at every table but the player's, and gives each seat's score. `bot` is of the deal's level.
    pub fn other_tables(id: u32, deal: u8, bot: Bot) -> Vec<i64> {
        let table = |table: usize| {
            let seed = u64::from(id) << 16 | u64::from(deal) << 8 | table as u64;
            let fresh = contest(Deal::random(&mut random::seeded(seed)));
            let game = whole_game(fresh.rules(), fresh.record().deal(), seed, |_| bot);
            game.settlement().expect("a whole game is over").scores().0
        };
        (1..Self::field(deal) / 3).flat_map(table).collect()
    }

    /// Everyone, with those who are out at the end.
    pub fn ranking(&self) -> &[Entrant] {
        &self.ranking
    }

    /// How many deals have been counted.
    pub fn played(&self) -> u8 {
        self.played
    }

    /// The player's, from 1.
    pub fn place(&self) -> usize {
        1 + self.ranking.iter().take_while(|entrant| entrant.number != 0).count()
    }

    /// Whether the player has no deal left.
    pub fn is_over(&self) -> bool {
        self.played == Self::DEALS || self.place() > Self::field(self.played)
    }

    pub fn is_won(&self) -> bool {
        self.played == Self::DEALS && self.place() == 1
    }

    /// Who sits at the player's table in the next deal, the player first.
    pub fn table(&self) -> BySeat<Entrant> {
        let own = self.place() - 1;
        BySeat::from_fn(|seat| self.ranking[own - own % 3 + (own + seat.index()) % 3])
    }

    /// Counts the next deal: the scores at the player's [`table`](Self::table), and at the
    /// [`other_tables`](Self::other_tables). Without all of those, or once it is over, it says that it has not.
    pub fn add(&mut self, own_table: BySeat<i64>, others: &[i64]) -> bool {
        let (field, own) = (Self::field(self.played), self.place() - 1);
        if self.is_over() || others.len() != field - 3 {
            return false;
        }
        for (place, entrant) in self.ranking[..field].iter_mut().enumerate() {
            let score = match (place / 3).cmp(&(own / 3)) {
                std::cmp::Ordering::Less => others[place],
                std::cmp::Ordering::Equal => own_table.0[(place + 3 - own) % 3],
                std::cmp::Ordering::Greater => others[place - 3],
            };
            entrant.points = entrant.points.saturating_add(score.saturating_mul(Self::stake(self.played)));
        }
        tiny_sort::stable::sort_by_key(&mut self.ranking[..field], |entrant| !entrant.points);
        self.played += 1;
        true
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn run(id: u32, own_table: [i64; 3]) -> Knockout {
        let mut knockout = Knockout::new(id);
        while !knockout.is_over() {
            let (deal, table) = (knockout.played(), knockout.table());
            let out = knockout.ranking()[Knockout::field(deal)..].to_vec();
            assert!(knockout.add(BySeat(own_table), &Knockout::other_tables(id, deal, Bot::Easy)));
            for (before, score) in table.0.into_iter().zip(own_table) {
                let after = knockout.ranking().iter().find(|it| it.number == before.number).unwrap();
                assert_eq!(after.points - before.points, score * Knockout::stake(deal));
            }
            assert_eq!(knockout.ranking().iter().map(|it| it.points).sum::<i64>(), 0);
            assert!(knockout.ranking().ends_with(&out) && table.0[0].number == 0);
        }
        knockout
    }

    #[test]
    fn whoever_always_wins_big_is_champion_and_whoever_always_loses_is_out_at_the_first_cut() {
        for id in 0..8 {
            let (winner, mut loser) = (run(id, [96, -48, -48]), run(id, [-96, 48, 48]));
            assert!(winner.is_won() && winner == run(id, [96, -48, -48]));
            assert_eq!((loser.played(), loser.place(), loser.is_won()), (2, 24, false));
            assert!(!loser.add(BySeat([2, -1, -1]), &[0; 9]));
        }
    }

    #[test]
    fn a_deal_waits_for_the_other_tables() {
        let mut knockout = Knockout::new(1);
        assert!(!knockout.add(BySeat([2, -1, -1]), &[]));
        assert_eq!(knockout, Knockout::new(1));
    }
}
