//! How fast kitten fishing plays, and how little memory it needs to notice a cycle.

mod common;

use common::{Target, best_seconds, peak_bytes, report};
use paizhuo::core::fishing::{Deal, Deck, Ending, MAX_HAND, Outcome, Survey, Trace, read_deal};
use paizhuo::core::random::seeded;

const MAX_PLAYS: u32 = 10_000_000;

/// The first `count` shuffles of `cards`, with their endings.
fn shuffles(cards: &Deal, count: usize) -> Vec<(Deal, Ending)> {
    let mut rng = seeded(1);
    let deals = std::iter::repeat_with(|| cards.shuffled(&mut rng)).take(count);
    deals.map(|deal| (deal.clone(), Ending::of(&deal, MAX_PLAYS))).collect()
}

/// `count` cards that run through the ranks up to `ranks`.
fn cards(count: usize, ranks: usize) -> Deal {
    read_deal(&(0..count).map(|card| format!("{} ", card % ranks + 1)).collect::<String>()).unwrap()
}

fn speed(name: &str, games: &[(Deal, Ending)]) {
    let plays: f64 = games.iter().map(|(_, ending)| f64::from(ending.plays)).sum();
    let seconds = best_seconds(|| games.iter().map(|(deal, _)| Ending::of(deal, MAX_PLAYS).plays).max());
    report(
        &format!("plays, watching for a cycle: {name}"),
        plays / seconds / 1e6,
        "million/s",
        Target::AtLeast(20.0),
    );
}

/// The bound allows a few copies of the position, and does not depend on the number of plays.
fn memory(name: &str, deal: &Deal, max_plays: u32) {
    let (ending, bytes) = peak_bytes(|| Ending::of(deal, max_plays));
    let bound = 64 * deal.cards().len() + 512;
    let name = format!("heap: {name}, {} plays", ending.plays);
    report(&name, bytes as f64, "bytes", Target::AtMost(bound as f64));
}

fn main() {
    let largest = shuffles(&cards(2 * MAX_HAND, 13), 8);
    speed("52 cards", &shuffles(&Deck::Full.unshuffled(), 2000));
    speed("2,000 cards", &largest);

    let (longest, _) = largest.iter().max_by_key(|(_, ending)| ending.plays).unwrap();
    for max_plays in [1000, 100_000, MAX_PLAYS] {
        memory("2,000 cards", longest, max_plays);
    }
    let mut endless = shuffles(&cards(12, 2), 2000);
    endless.retain(|(_, ending)| matches!(ending.outcome, Outcome::Endless { .. }));
    endless.sort_by_key(|(_, ending)| ending.plays);
    for (deal, _) in [&endless[0], &endless[endless.len() - 1]] {
        memory("12 cards, endless", deal, MAX_PLAYS);
    }

    let trace = Trace::new(longest, 1_000_000);
    let seconds = best_seconds(|| (1..=100).map(|part| trace.frame(trace.steps() / 100 * part).plays).max());
    report("seek within a million plays", seconds / 100.0 * 1e6, "µs", Target::None);

    let seconds = best_seconds(|| {
        let mut survey = Survey::new(Deck::Full.unshuffled(), MAX_PLAYS, 1);
        (0..100_000).for_each(|_| survey.play_one());
        survey.summary()
    });
    report("survey of 100,000 deals of 52 cards", seconds, "s", Target::None);
}
