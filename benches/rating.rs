//! Rank: where each level settles and is placed, and how much sooner two are told apart with the deal's luck taken out.

mod common;

use std::collections::HashMap;

use common::{Target, report};
use paizhuo::core::doudizhu::bot::arena::whole_game;
use paizhuo::core::doudizhu::bot::network::Network;
use paizhuo::core::doudizhu::bot::{Bot, Level};
use paizhuo::core::doudizhu::career::{self, Par, Placement, Rating, Slips, Title};
use paizhuo::core::doudizhu::{Deal, Game, Seat};
use paizhuo::core::random;
use rand::RngExt;

const SEAT: Seat = Seat::ALL[0];
/// A rating has all but forgotten its start after the first third of these.
const CAREER: u64 = 300;
const NEWCOMERS: u64 = 50;
const DEALS: u64 = 1000;
/// The normal distribution's 90th percentile.
const NINE_IN_TEN: f64 = 1.2816;

/// The pars found so far, by deal and opponents.
#[derive(Default)]
struct Table(HashMap<(u64, Level), Par>);

impl Table {
    /// The scaled score of a bot of `level` in a ranked game, and its margin over par. `easy` makes its `slips`.
    fn play(&mut self, seed: u64, level: Level, slips: f64, opponents: Level) -> [i32; 2] {
        let game = ranked_game(seed, level, slips, opponents);
        let score = career::score(game.record(), SEAT).expect("a whole game is over");
        [Par::scaled_score(score), self.margin(seed, &game, opponents)]
    }

    fn margin(&mut self, seed: u64, game: &Game, opponents: Level) -> i32 {
        let score = career::score(game.record(), SEAT).expect("a whole game is over");
        let find = || Par::ranked(Network::embedded(), game.record(), SEAT, opponents);
        self.0.entry((seed, opponents)).or_insert_with(find).margin(score)
    }
}

fn ranked_game(seed: u64, level: Level, slips: f64, opponents: Level) -> Game {
    let fresh = career::contest(Deal::random(&mut random::seeded(seed | 1 << 59)));
    let mut rng = random::seeded(seed);
    whole_game(fresh.rules(), fresh.record().deal(), !seed, |view| {
        let own = if rng.random_bool(slips) { Level::Easy } else { level };
        Bot::embedded(if view.seat() == SEAT { own } else { opponents })
    })
}

/// The share of newcomers of `level` whose five games end within one title of `settled`.
fn placed_near(table: &mut Table, level: Level, settled: f64) -> f64 {
    let settled = Title::all().rfind(|title| f64::from(title.threshold().points()) <= settled);
    let is_near = |newcomer: &u64| {
        let (mut rating, mut placement) = (Rating::START, Placement::default());
        for seed in (5 * newcomer..).take(Placement::GAMES) {
            let game = ranked_game(seed, level, 0.0, rating.opponents());
            placement.add(Some(Slips::of(Network::embedded(), game.record(), SEAT)));
            rating = rating.after(table.margin(seed, &game, rating.opponents()), false);
        }
        let placed = rating.max(placement.rating().expect("all five are measured")).title();
        settled.is_some_and(|settled| placed.index().abs_diff(settled.index()) <= 1)
    };
    (0..NEWCOMERS).filter(is_near).count() as f64 / NEWCOMERS as f64
}

fn mean_and_variance(values: impl Iterator<Item = i32> + Clone) -> (f64, f64) {
    let count = values.clone().count() as f64;
    let mean = values.clone().map(f64::from).sum::<f64>() / count;
    (mean, values.map(|value| (f64::from(value) - mean).powi(2)).sum::<f64>() / (count - 1.0))
}

/// How many games each of two players needs, on deals of their own, for the better to lead nine times in ten.
fn telling_apart(table: &mut Table, slips: f64, target: Target) {
    let results = [Level::Normal, Level::Expert].map(|level| {
        (0..DEALS).map(|seed| table.play(seed, level, slips, Level::Expert)).collect::<Vec<_>>()
    });
    let [plain, adjusted] = [0, 1].map(|measure| {
        let [normal, expert] =
            results.each_ref().map(|games| mean_and_variance(games.iter().map(|game| game[measure])));
        NINE_IN_TEN.powi(2) * (normal.1 + expert.1) / (expert.0 - normal.0).powi(2)
    });
    let name = format!("Telling normal from expert, with {}% slips, by results", 100.0 * slips);
    report(&name, plain, "games", Target::None);
    report("  with the luck taken out", adjusted, "games", Target::None);
    report("  as a share", adjusted / plain, "", target);
}

fn main() {
    let mut table = Table::default();
    telling_apart(&mut table, 0.0, Target::AtMost(0.333));
    // The par's own bots are the easiest to measure by it. A person plays like neither.
    telling_apart(&mut table, 0.1, Target::None);
    let mut below = f64::from(Rating::START.points());
    for level in Level::ALL {
        let (mut rating, mut points) = (Rating::START, Vec::new());
        for seed in 0..CAREER {
            rating = rating.after(table.play(seed, level, 0.0, rating.opponents())[1], false);
            points.extend((seed >= CAREER / 3).then_some(rating.points()));
        }
        let (mean, variance) = mean_and_variance(points.into_iter());
        report(&format!("{level:?} settles at"), mean, "points", Target::AtLeast(below.round()));
        report("  with a standard deviation of", variance.sqrt(), "points", Target::None);
        report(
            "  and is placed within a title of it",
            100.0 * placed_near(&mut table, level, mean),
            "%",
            Target::AtLeast(80.0),
        );
        below = mean;
    }
}
