//! Whether rooms hold over 10,000 simulated games in bad weather, and among people who come and go, and what a deal
//! costs a phone in good weather. An argument divides all the counts, for a quick look.

mod common;

use common::{Target, report};
use paizhuo::core::doudizhu::room::simulation::{Evening, Weather, play_evening, play_match};

const DEALS: u8 = 2;
const MATCHES: u64 = 5000;
const EVENINGS: u64 = 1000;
const CALM_DEALS: u64 = 200;

/// Plays from each seed below `seeds`, and reports how many deals the hosts finished and how many runs failed.
fn hold(name: &str, seeds: u64, target: Target, play: impl Fn(u64) -> Result<Evening, &'static str>) {
    let (mut deals, mut failures) = (0, 0);
    for seed in 0..seeds {
        match play(seed) {
            Ok(evening) => deals += evening.visitors[0].history.len(),
            Err(why) => {
                eprintln!("{name}, seed {seed}: {why}");
                failures += 1;
            }
        }
    }
    report(&format!("games in {seeds} {name}"), deals as f64, "games", target);
    report(&format!("{name} that broke a rule"), failures.into(), "", Target::AtMost(0.0));
}

fn main() {
    let part =
        std::env::args().find_map(|argument| argument.parse().ok()).unwrap_or(1_u64).clamp(1, CALM_DEALS);
    hold("matches in a storm", MATCHES / part, Target::AtLeast(10_000.0), |seed| {
        play_match(seed, DEALS, Weather::STORM)
    });
    let weather = |seed: u64| if seed.is_multiple_of(2) { Weather::CALM } else { Weather::STORM };
    hold("restless evenings", EVENINGS / part, Target::None, |seed| play_evening(seed, 15, weather(seed)));

    let (mut host, mut guest) = (Vec::new(), Vec::new());
    for seed in 0..CALM_DEALS {
        let evening = play_match(seed, 1, Weather::CALM).expect("calm weather harms no match");
        if let [first, second, _] = evening.visitors.as_slice() {
            host.push(first.bytes as f64 / 1000.0);
            guest.push(second.bytes as f64 / 1000.0);
        }
    }
    for (who, costs) in [("the host", host), ("a guest", guest)] {
        let mean = costs.iter().sum::<f64>() / costs.len() as f64;
        let most = costs.into_iter().fold(0.0, f64::max);
        report(&format!("a deal among three phones, for {who}: mean"), mean, "KB", Target::None);
        report(&format!("a deal among three phones, for {who}: most"), most, "KB", Target::AtMost(80.0));
    }
}
