//! `paizhuo-train duel`: a match between two levels, or between two sets of weights.

use std::io;
use std::path::PathBuf;

use rayon::prelude::*;

use super::folder;
use crate::console::ModeFlags;
use crate::core::doudizhu::bot::arena::{self, Mean, Tally};
use crate::core::doudizhu::bot::{Bot, Level};
use crate::core::doudizhu::{Cap, RuleSet};

#[derive(clap::Args)]
pub struct Args {
    /// easy, normal, expert or master
    #[arg(value_parser = level)]
    level: Level,
    #[arg(value_parser = level)]
    opponent: Level,
    /// A folder of weights for the first bot, in place of the shipped ones
    #[arg(long)]
    weights: Option<PathBuf>,
    /// Likewise for the second
    #[arg(long)]
    opponent_weights: Option<PathBuf>,
    #[command(flatten)]
    mode: ModeFlags,
    /// With --calls, play by the 欢乐 rules
    #[arg(long, requires = "calls")]
    happy: bool,
    /// The seed of the first deal
    #[arg(long, default_value_t = 0)]
    seed: u64,
    /// Compare their bids and doubles in whole games, with the cards played by the first
    #[arg(long)]
    calls: bool,
    #[arg(long, default_value_t = 4000)]
    deals: u64,
}

fn level(name: &str) -> serde_json::Result<Level> {
    serde_json::from_value(name.into())
}

pub fn run(args: &Args) -> io::Result<()> {
    let own = args.weights.as_deref().map(folder::load).transpose()?;
    let other = args.opponent_weights.as_deref().map(folder::load).transpose()?;
    let [ours, theirs] = [(args.level, &own), (args.opponent, &other)]
        .map(|(level, network)| Bot::new(level, network.as_ref()).unwrap_or_else(|| Bot::embedded(level)));
    let (mode, seeds) = (args.mode.mode(), (args.seed..args.seed + args.deals).into_par_iter());
    if args.calls {
        let rules = if args.happy { RuleSet::Happy } else { RuleSet::Tournament }.rules(mode, Cap::None);
        let deals = seeds.map(|seed| arena::calling(rules, seed..seed + 1, [ours, theirs, ours]));
        println!("{} points a game", deals.reduce(Mean::default, Mean::joined));
    } else {
        let deals = seeds.map(|seed| arena::card_play(mode, seed..seed + 1, ours, theirs));
        println!("{}", deals.reduce(Tally::default, Tally::joined));
    }
    Ok(())
}
