//! `paizhuo-train duel`: a match between two levels, or between two weights files.

use std::path::{Path, PathBuf};
use std::{fs, io};

use crate::core::doudizhu::bot::arena;
use crate::core::doudizhu::bot::network::{Network, file};
use crate::core::doudizhu::bot::{Bot, Level};
use crate::core::doudizhu::{Mode, Rules, Traits};

#[derive(clap::Args)]
pub struct Args {
    /// easy, normal, expert or master
    #[arg(value_parser = level)]
    level: Level,
    #[arg(value_parser = level)]
    opponent: Level,
    /// Weights for the first bot, in place of the shipped ones
    #[arg(long)]
    weights: Option<PathBuf>,
    /// Likewise for the second
    #[arg(long)]
    opponent_weights: Option<PathBuf>,
    /// Deal as in 不洗牌
    #[arg(long)]
    unshuffled: bool,
    /// Deal as in 癞子
    #[arg(long)]
    wild: bool,
    /// Compare their bids and doubles in whole games, with the cards played by the first
    #[arg(long)]
    calls: bool,
    #[arg(long, default_value_t = 4000)]
    deals: u64,
}

fn level(name: &str) -> serde_json::Result<Level> {
    serde_json::from_value(name.into())
}

pub fn load(path: &Path) -> io::Result<Network> {
    file::read(&fs::read(path)?).map_err(io::Error::other)
}

pub fn run(args: &Args) -> io::Result<()> {
    let own = args.weights.as_deref().map(load).transpose()?;
    let other = args.opponent_weights.as_deref().map(load).transpose()?;
    let [ours, theirs] = [(args.level, &own), (args.opponent, &other)]
        .map(|(level, network)| Bot::new(level, network.as_ref()).unwrap_or_else(|| Bot::embedded(level)));
    let mode =
        Mode::try_from(Traits { unshuffled: args.unshuffled, wild: args.wild }).map_err(io::Error::other)?;
    if args.calls {
        let rules = Rules { mode, ..Rules::default() };
        println!("{} points a game", arena::calling(rules, 0..args.deals, [ours, theirs, ours]));
    } else {
        println!("{}", arena::card_play(mode, 0..args.deals, ours, theirs));
    }
    Ok(())
}
