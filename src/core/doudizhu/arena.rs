//! Matches on duplicate deals: each is played twice, with the sides exchanged, so that luck cancels.

use std::fmt;
use std::ops::Range;

use rand::Rng;

use super::{Action, Bidding, Call, Deal, Game, Phase, PlayView, Rules, Turn};
use crate::core::random;

/// A mean, with its 95% margin.
#[derive(Clone, Copy, Debug, Default)]
pub struct Mean {
    count: f64,
    sum: f64,
    squares: f64,
}

impl Mean {
    pub fn add(&mut self, value: f64) {
        self.count += 1.0;
        self.sum += value;
        self.squares += value * value;
    }

    pub fn value(self) -> f64 {
        self.sum / self.count
    }

    pub fn margin(self) -> f64 {
        let variance = (self.squares / self.count - self.value().powi(2)).max(0.0);
        1.96 * (variance / (self.count - 1.0)).sqrt()
    }
}

impl fmt::Display for Mean {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{:.3} ±{:.3}", self.value(), self.margin())
    }
}

/// The first player's results.
#[derive(Clone, Copy, Debug, Default)]
pub struct Standing {
    /// The share of games won.
    pub wins: Mean,
    /// Points a game: 2 for a win, doubled by each bomb.
    pub points: Mean,
}

impl fmt::Display for Standing {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "WP {}, ADP {}", self.wins, self.points)
    }
}

/// Chooses a turn from a view and a seed.
pub type Player<'a> = dyn FnMut(&PlayView, u64) -> Turn + 'a;

/// The deal at its first turn of card play, with its first seat as landlord.
pub fn without_bidding(deal: Deal) -> Game {
    let mut game = Game::new(Rules { bidding: Bidding::Points, doubling: false }, deal);
    game.apply(Action::Call(Call::Bid(3))).expect("the first seat may bid");
    game
}

/// Card play alone, on the deals of these seeds.
pub fn card_play(seeds: Range<u64>, ours: &mut Player, theirs: &mut Player) -> Standing {
    let mut standing = Standing::default();
    for seed in seeds {
        let rng = &mut random::seeded(seed);
        let deal = Deal::random(rng);
        let results = [true, false].map(|as_landlord| {
            let mut game = without_bidding(deal);
            while let Some(view) = game.play_view() {
                let our_turn = (view.seat() == deal.first()) == as_landlord;
                let turn = if our_turn { ours(&view, rng.r#gen()) } else { theirs(&view, rng.r#gen()) };
                game.apply(game.action_for(turn)).expect("players keep the rules");
            }
            let Phase::Over(end) = game.phase() else { unreachable!("card play ends with a winner") };
            let points = f64::from(2 << (end.multipliers.bombs + u8::from(end.multipliers.rocket)));
            if end.landlord_won() == as_landlord { points } else { -points }
        });
        standing.wins.add(results.iter().filter(|&&points| points > 0.0).count() as f64 / 2.0);
        standing.points.add(results.iter().sum::<f64>() / 2.0);
    }
    standing
}
