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
    #[command(flatten)]
    mode: ModeFlags,
}

#[derive(clap::Args)]
pub struct ModeFlags {
    /// 不洗牌: barely mix the deck, so that bombs abound
    #[arg(long)]
    unshuffled: bool,
    /// 癞子: also turn up a wild rank
    #[arg(long)]
    wild: bool,
    /// 天地癞子: also turn up two wild ranks
    #[arg(long, conflicts_with_all = ["unshuffled", "wild"])]
    two_wilds: bool,
    /// 二人: deal two hands from a deck without 3s and 4s
    #[arg(long, conflicts_with_all = ["unshuffled", "wild", "two_wilds"])]
    two_players: bool,
}

impl ModeFlags {
    pub fn mode(&self) -> Mode {
        let Self { unshuffled, wild, two_wilds, two_players } = *self;
        Traits { unshuffled, wild, two_wilds, two_players }.try_into().expect("other flags conflict")
    }
}

pub fn run(args: &Args, out: &mut impl Write) -> Result<(), Failure> {
    let mode = args.mode.mode();
    let deal = match args.seed {
        Some(seed) => Deal::in_mode(mode, &mut random::seeded(seed)),
        None => Deal::in_mode(mode, &mut rand::rng()),
    };
    for (number, seat) in (1..).zip(mode.seats().all()) {
        writeln!(out, "Player {number}: {}", reading::write(deal.hands()[seat].counts()))?;
    }
    writeln!(out, "Bottom cards: {}", reading::write(deal.bottom().counts()))?;
    if !deal.set_aside().is_empty() {
        writeln!(out, "Set aside: {}", reading::write(deal.set_aside().counts()))?;
    }
    let labels: &[_] = if deal.wild().has_two_ranks() {
        &["Wild rank before the auction", "Wild rank after it"]
    } else {
        &["Wild rank"]
    };
    for (label, rank) in labels.iter().zip(deal.wild().ranks()) {
        writeln!(out, "{label}: {}", rank.symbol())?;
    }
    Ok(())
}
