//! `paizhuo deal`.

use std::io::Write;

use super::Failure;
use crate::core::doudizhu::{Deal, Mode, Traits, reading};
use crate::core::random;

#[derive(clap::Args)]
pub struct Args {
    /// The same seed always gives the same deal
    #[arg(long)]
    seed: Option<u64>,
    /// 不洗牌: barely mix the deck, so that bombs abound
    #[arg(long)]
    unshuffled: bool,
    /// 癞子: also turn up a wild rank
    #[arg(long)]
    wild: bool,
}

pub fn run(args: &Args, out: &mut impl Write) -> Result<(), Failure> {
    let mode = Mode::try_from(Traits { unshuffled: args.unshuffled, wild: args.wild })
        .map_err(|error| Failure::Refused(error.to_string()))?;
    let deal = match args.seed {
        Some(seed) => Deal::in_mode(mode, &mut random::seeded(seed)),
        None => Deal::in_mode(mode, &mut rand::rng()),
    };
    for (number, cards) in (1..).zip(deal.hands().0) {
        writeln!(out, "Player {number}: {}", reading::write(cards.counts()))?;
    }
    writeln!(out, "Bottom cards: {}", reading::write(deal.bottom().counts()))?;
    if let Some(rank) = deal.wild().rank() {
        writeln!(out, "Wild rank: {}", rank.symbol())?;
    }
    Ok(())
}
