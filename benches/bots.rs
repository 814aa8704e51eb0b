//! The strong bots: how long they think, and what their bidding earns.

mod common;

use common::{Target, report, timed};
use paizhuo::core::doudizhu::bot::arena::{self, Mean};
use paizhuo::core::doudizhu::bot::{Bot, Level};
use paizhuo::core::doudizhu::{Bidding, Deal, Phase, PlayView, Rules, Seat, View};
use paizhuo::core::random;

const TIMED_GAMES: u64 = 40;
const BIDDING_DEALS: u64 = 20_000;

fn deal(seed: u64) -> Deal {
    Deal::random(&mut random::seeded(seed))
}

fn thinking() {
    let mut views: Vec<PlayView> = Vec::new();
    for seed in 0..TIMED_GAMES {
        arena::whole_game(Rules::default(), deal(seed), seed, |view| {
            views.extend(view.play_view().filter(|view| view.options().len() > 1));
            Bot::embedded(Level::Expert)
        });
    }
    for (level, limit) in [(Level::Expert, 0.2), (Level::Master, 50.0)] {
        let mut times: Vec<_> =
            views.iter().map(|view| timed(|| Bot::embedded(level).play(view, 1)).1 * 1e3).collect();
        times.sort_by(f64::total_cmp);
        let mean = times.iter().sum::<f64>() / times.len() as f64;
        report(
            &format!("{level:?}, mean of {} unforced turns", times.len()),
            mean,
            "ms",
            Target::AtMost(limit),
        );
        report("  99th percentile", times[times.len() * 99 / 100], "ms", Target::None);
    }
}

/// One seat calls as `expert` and two as `normal`, in each place. All play their cards as `expert`.
/// Three like callers would average exactly zero.
fn bidding(rules: Rules) {
    let mut points = Mean::default();
    for seed in 0..BIDDING_DEALS {
        let score = |seat: Seat| {
            let is_normal = |view: &View| view.tricks().is_none() && view.seat() != seat;
            let bots = |view: &View| if is_normal(view) { Bot::Normal } else { Bot::embedded(Level::Expert) };
            match arena::whole_game(rules, deal(seed), seed, bots).phase() {
                Phase::Over(end) => end.scores()[seat] as f64,
                _ => unreachable!("a whole game is settled"),
            }
        };
        points.add(Seat::ALL.map(score).iter().sum::<f64>() / 3.0);
    }
    let name = format!("Learned calls against normal's, {:?}: {points}", rules.bidding);
    report(&name, points.value() - points.margin(), "at worst", Target::AtLeast(0.0));
}

fn main() {
    thinking();
    for bidding_kind in [Bidding::Points, Bidding::Grab] {
        bidding(Rules { bidding: bidding_kind, ..Rules::default() });
    }
}
