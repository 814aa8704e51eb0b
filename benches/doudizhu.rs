//! Move generation, beside the `douzero` package on the same hands.

mod common;

use common::peer::peer;
use common::{Target, best_seconds, report};
use paizhuo::core::doudizhu::{Counts, Deal, Wild, plays};
use paizhuo::core::random;

const HANDS: usize = 2000;

fn main() {
    let rng = &mut random::seeded(1);
    let landlord_hand = |deal: Deal| (deal.hands().0[0] | deal.bottom()).counts();
    let hands: Vec<Counts> = (0..HANDS).map(|_| landlord_hand(Deal::random(rng))).collect();
    let ours = best_seconds(|| hands.iter().map(|&hand| plays(hand, None)).collect::<Vec<_>>());
    let theirs: f64 = peer(&["moves.py"], &hands.iter().map(|hand| format!("{hand}\n")).collect::<String>());
    report("Listing the leads of a 20-card hand", ours * 1e6 / HANDS as f64, "µs", Target::None);
    report("  douzero", theirs * 1e6 / HANDS as f64, "µs", Target::None);
    report("  speed against douzero", theirs / ours, "times", Target::AtLeast(60.0));

    // Of hands with all four wild cards, the one with most leads.
    let wild = Wild::ALL[4];
    let with_wilds =
        |hand: &Counts| wild.naturals(*hand).iter().take(16).collect::<Counts>() + wild.among(Counts::DECK);
    let worst = hands.iter().map(with_wilds).max_by_key(|&hand| wild.plays(hand, None).len()).expect("hands");
    let name = format!("Listing the {} leads of {worst}, with 7 wild", wild.plays(worst, None).len());
    report(&name, best_seconds(|| wild.plays(worst, None)) * 1e3, "ms", Target::AtMost(5.0));
}
