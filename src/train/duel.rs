//! `paizhuo-train duel`: a match between two levels, or between two weights files.

use std::path::{Path, PathBuf};
use std::{fs, io};

use crate::core::doudizhu::Mode;
use crate::core::doudizhu::bot::arena;
use crate::core::doudizhu::bot::network::{Network, file};
use crate::core::doudizhu::bot::{Bot, Level};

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
    let network = args.weights.as_deref().map(load).transpose()?;
    let ours = Bot::new(args.level, network.as_ref()).unwrap_or_else(|| Bot::embedded(args.level));
    println!("{}", arena::card_play(Mode::CLASSIC, 0..args.deals, ours, Bot::embedded(args.opponent)));
    Ok(())
}
