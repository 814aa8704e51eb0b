//! Whether rooms hold over 10,000 simulated games in bad weather, and what a deal costs a phone in good.

mod common;

use common::{Target, report};
use paizhuo::core::doudizhu::room::Verdict;
use paizhuo::core::doudizhu::room::simulation::{Weather, play_match};

const DEALS: u8 = 2;
const MATCHES: u64 = 5000;

fn main() {
    let (mut failures, mut checks, mut clean) = (0, 0, 0);
    for seed in 0..MATCHES {
        match play_match(seed, DEALS, Weather::STORM) {
            Ok(evening) => {
                for (_, verdict) in evening.visitors.iter().flat_map(|visitor| &visitor.history) {
                    checks += 1;
                    clean += u32::from(*verdict == Some(Verdict::Fair { given_up: 0 }));
                }
            }
            Err(why) => {
                eprintln!("seed {seed}: {why}");
                failures += 1;
            }
        }
    }
    report("games in a storm", MATCHES as f64 * f64::from(DEALS), "games", Target::AtLeast(10_000.0));
    report("matches that did not end alike on every phone", failures.into(), "matches", Target::AtMost(0.0));
    let share = 100.0 * f64::from(clean) / f64::from(checks);
    report("deals that a phone could check, with no shuffle given up", share, "%", Target::None);

    let (mut host, mut guest) = (Vec::new(), Vec::new());
    for seed in 0..200 {
        let evening = play_match(seed, 1, Weather::CALM).expect("calm weather harms no match");
        if let [first, second, _] = evening.visitors.as_slice() {
            host.push(first.bytes as f64 / 1000.0);
            guest.push(second.bytes as f64 / 1000.0);
        }
    }
    for (who, costs) in [("the host", host), ("a guest", guest)] {
        let mean = costs.iter().sum::<f64>() / costs.len() as f64;
        let most = costs.into_iter().fold(0.0, f64::max);
        report(&format!("a deal of three people, for {who}: mean"), mean, "KB", Target::None);
        report(&format!("a deal of three people, for {who}: most"), most, "KB", Target::AtMost(50.0));
    }
}
