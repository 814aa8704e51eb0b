//! `paizhuo deal`.

use std::io::Write;

use super::Failure;
use crate::core::doudizhu::{Deal, reading};
use crate::core::random;

#[derive(clap::Args)]
pub struct Args {
    /// The same seed always gives the same deal
    #[arg(long)]
    seed: Option<u64>,
}

pub fn run(args: &Args, out: &mut impl Write) -> Result<(), Failure> {
    let deal = match args.seed {
        Some(seed) => Deal::random(&mut random::seeded(seed)),
        None => Deal::random(&mut rand::rngs::OsRng),
    };
    for (number, cards) in (1..).zip(deal.hands().0) {
        writeln!(out, "Player {number}: {}", reading::write(cards.hand()))?;
    }
    Ok(writeln!(out, "Bottom cards: {}", reading::write(deal.bottom().hand()))?)
}
