//! The review: whether its chances come true, and whether it flags the right turns.

mod common;

use common::{Target, report};
use paizhuo::core::doudizhu::PlayView;
use paizhuo::core::doudizhu::bot::arena;
use paizhuo::core::doudizhu::bot::network::{Network, Situation, Valuer};
use paizhuo::core::doudizhu::bot::search::Search;
use paizhuo::core::doudizhu::bot::{Bot, Level};
use paizhuo::core::doudizhu::coach::review;
use paizhuo::core::random;

const POSITIONS: u64 = 10_000;
const PLANTED_POSITIONS: u64 = 300;
/// The larger search meets about ten times the review's deals, and takes no part of its value from the prior.
const LARGER_DEALS: usize = 1000;
const BLUNDER: f32 = 0.25;
/// The larger search confirms a turn that is this close to its best.
const CONFIRMED: f32 = 0.02;

fn mean(values: impl Iterator<Item = f64>) -> f64 {
    let (count, sum) = values.fold((0.0, 0.0), |(count, sum), value| (count + 1.0, sum + value));
    sum / count
}

/// The chart's first guess.
fn guessed(view: &PlayView) -> f32 {
    review::chance(Network::embedded(), view)
}

/// What the chart settles on, after the turn that `expert` takes.
fn searched(view: &PlayView) -> f32 {
    review::assess(Network::embedded(), view, Bot::embedded(Level::Expert).play(view, 0), 0).played_chance
}

fn calibration(name: &str, chance: fn(&PlayView) -> f32, level: Level) {
    let forecast = |(view, won)| (f64::from(chance(&view)), f64::from(u8::from(won)));
    let forecasts: Vec<_> =
        (0..POSITIONS).map(|seed| forecast(arena::position(Bot::embedded(level), seed))).collect();
    let error = |tenth| {
        let within = forecasts.iter().filter(|(chance, _)| ((chance * 10.0) as u8).min(9) == tenth);
        100.0 * mean(within.map(|(chance, won)| chance - won)).abs()
    };
    let base = mean(forecasts.iter().map(|(_, won)| *won));
    let brier = mean(forecasts.iter().map(|(chance, won)| (chance - won).powi(2)));
    let target = |target| if level == Level::Expert { target } else { Target::None };
    let name = format!("{name} chances in {level:?} games, the worst tenth's error");
    report(&name, (0..10).map(error).fold(0.0, f64::max), "points", target(Target::AtMost(5.0)));
    let gain = 100.0 * (1.0 - brier / (base * (1.0 - base)));
    report("  Brier score under that of the base rate", gain, "%", target(Target::AtLeast(25.0)));
}

/// In each position, the larger search prices the network's three favourites and three other turns.
fn blunders() {
    let (network, mut planted, mut confirmed) = (Network::embedded(), Vec::new(), Vec::new());
    for seed in 0..PLANTED_POSITIONS {
        let (view, _) = arena::position(Bot::embedded(Level::Expert), POSITIONS + seed);
        let (mut valuer, mut turns) = (Valuer::new(network), Vec::new());
        valuer.turns(&Situation::of(&view), view.hand(), &view.options(), |turn, value| {
            turns.push((turn, value))
        });
        turns.sort_by(|a, b| b.1.worth().total_cmp(&a.1.worth()));
        random::shuffle(&mut random::seeded(seed), turns.get_mut(3..).unwrap_or_default());
        turns.truncate(6);
        let mut search = Search::new(valuer, &view, &turns, LARGER_DEALS, !seed);
        while search.deal() {}
        let chances: Vec<_> =
            search.trials.iter().map(|trial| (trial.turn, search.mean(trial).chance)).collect();
        let best = chances.iter().fold(0.0_f32, |best, &(_, chance)| best.max(chance));
        for (turn, chance) in chances {
            let flagged = || f64::from(u8::from(review::assess(network, &view, turn, seed).flagged));
            planted.extend((best - chance >= BLUNDER).then(flagged));
            confirmed.extend((best - chance <= CONFIRMED).then(flagged));
        }
    }
    for (name, flags, target) in [
        ("planted blunders", planted, Target::AtLeast(80.0)),
        ("confirmed turns", confirmed, Target::AtMost(5.0)),
    ] {
        report(&format!("Flagged, of {} {name}", flags.len()), 100.0 * mean(flags.into_iter()), "%", target);
    }
}

fn main() {
    calibration("Guessed", guessed, Level::Expert);
    calibration("Searched", searched, Level::Expert);
    calibration("Guessed", guessed, Level::Normal);
    blunders();
}
