//! The review: whether it flags the right turns, and whether its accuracy tells the levels apart.
//! Name `blunders`, `accuracy`, `consistency` or `samples` to run only that part.

mod common;
#[path = "../tests/common/reviews.rs"]
mod reviews;

use common::{Target, report};
use paizhuo::core::doudizhu::analysis::Sheet;
use paizhuo::core::doudizhu::bot::arena::{self, Mean};
use paizhuo::core::doudizhu::bot::network::{Network, Situation, Valuer};
use paizhuo::core::doudizhu::bot::search::Search;
use paizhuo::core::doudizhu::bot::{Bot, Level};
use paizhuo::core::doudizhu::coach::appraisal::Depth;
use paizhuo::core::doudizhu::coach::review::{Assessment, Review, Subject};
use paizhuo::core::doudizhu::{Deal, Mode, Rules, Seat};
use paizhuo::core::language::Language;
use paizhuo::core::random;

const GAMES: u64 = 200;
const CHECKED_REVIEWS: u64 = 1000;
const SAMPLES: u64 = 40;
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

/// In each position, the larger search prices the network's three favourites and three other turns.
fn blunders() {
    let (network, mut planted, mut confirmed) = (Network::embedded(), Vec::new(), Vec::new());
    for seed in 0..PLANTED_POSITIONS {
        let (view, _) = arena::position(Bot::embedded(Level::Expert), seed);
        let (mut valuer, mut turns) = (Valuer::new(network), Vec::new());
        valuer.turns(&Situation::of(&view), view.hand(), &view.options(), |turn, value| {
            turns.push((turn, value))
        });
        turns.sort_by(|a, b| b.1.worth().total_cmp(&a.1.worth()));
        random::shuffle(&mut random::seeded(seed), turns.get_mut(3..).unwrap_or_default());
        turns.truncate(6);
        let mut search = Search::new(valuer, &view, &turns, !seed);
        (0..LARGER_DEALS).for_each(|_| search.deal());
        let chances: Vec<_> =
            search.trials.iter().map(|trial| (trial.turn, search.mean(trial).chance)).collect();
        let best = chances.iter().fold(0.0_f32, |best, &(_, chance)| best.max(chance));
        for (turn, chance) in chances {
            let flagged = || {
                f64::from(u8::from(
                    Assessment::of(network, Level::default(), &view, Some(turn), Depth::Full)
                        .grade()
                        .is_flagged(),
                ))
            };
            planted.extend((best - chance >= BLUNDER).then(flagged));
            confirmed.extend((best - chance <= CONFIRMED).then(flagged));
        }
    }
    for (name, flags, target) in [
        ("planted blunders", planted, Target::AtLeast(90.0)),
        ("confirmed turns", confirmed, Target::AtMost(2.0)),
    ] {
        report(&format!("Flagged, of {} {name}", flags.len()), 100.0 * mean(flags.into_iter()), "%", target);
    }
}

/// Each level takes one seat of the same deals, beside two experts.
fn accuracy() {
    let (mut below, mut by_rule) = (None::<Mean>, Vec::new());
    for level in [Level::Easy, Level::Normal, Level::Expert] {
        let (mut accuracy, mut faults) = (Mean::default(), Vec::new());
        for seed in 0..GAMES {
            let (deal, seat) = (Deal::random(&mut random::seeded(seed)), Seat::ALL[seed as usize % 3]);
            let game = arena::whole_game(Rules::default(), deal, seed, |view| {
                Bot::embedded(if view.seat() == seat { level } else { Level::Expert })
            });
            let review = Review::of(
                Network::embedded(),
                Subject { level: Level::Expert, ..reviews::subject(game.record(), seat) },
                |_| (),
            );
            review.accuracy().into_iter().for_each(|percent| accuracy.add(percent.into()));
            faults.push(f64::from(u8::from(review.faults().next().is_some())));
            let flagged = review.faults().filter(|fault| fault.assessed.grade().is_flagged());
            by_rule.extend(flagged.map(|fault| {
                f64::from(u8::from(fault.assessed.contrast.iter().any(|it| it.reason.is_some())))
            }));
        }
        let least = below.map_or(Target::None, |below| {
            Target::AtLeast((below.value() + below.margin() + accuracy.margin()).ceil())
        });
        report(
            &format!("Mean accuracy of {level:?}, ±{:.1}", accuracy.margin()),
            accuracy.value(),
            "%",
            least,
        );
        report("  games with a turning point", 100.0 * mean(faults.into_iter()), "%", Target::None);
        below = Some(accuracy);
    }
    let name = format!("Explained by a rule, of {} flagged", by_rule.len());
    report(&name, 100.0 * mean(by_rule.into_iter()), "%", Target::None);
}

/// It stops at the first review that contradicts itself or the cards.
fn consistency() {
    for seed in 0..CHECKED_REVIEWS {
        for mode in Mode::ALL {
            let (review, report) = reviews::reviewed(reviews::amateur_game(mode, seed));
            reviews::check(&review, &report);
        }
        if (seed + 1).is_multiple_of(20) {
            report("Consistent reviews in each mode", (seed + 1) as f64, "", Target::None);
        }
    }
}

/// Writes new games for `paizhuo review`, so that a reader can judge their reviews against the cards.
fn samples() {
    let first = std::time::UNIX_EPOCH.elapsed().expect("the clock is set").as_secs();
    std::fs::create_dir_all("target/samples").expect("the folder can be made");
    let modes = Mode::ALL.into_iter().flat_map(|mode| [Mode::Classic, mode, mode]).cycle();
    for (number, mode) in (0..SAMPLES).zip(modes) {
        let Subject { record, seat, .. } = reviews::amateur_game(mode, first + number);
        let text = Sheet::of(&record, seat).write(Language::Chinese);
        std::fs::write(format!("target/samples/{number:02}.txt"), text).expect("the file can be written");
    }
    println!("Wrote {SAMPLES} games to target/samples/");
}

fn main() {
    let named: Vec<_> = std::env::args().skip(1).filter(|word| !word.starts_with('-')).collect();
    let parts: [(_, fn()); 4] =
        [("blunders", blunders), ("accuracy", accuracy), ("consistency", consistency), ("samples", samples)];
    for (name, part) in parts {
        if named.is_empty() || named.iter().any(|word| word == name) {
            part();
        }
    }
}
