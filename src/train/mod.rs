//! The trainer and the other tools that make the shipped data.

mod adam;
mod duel;
mod folder;
mod forecasts;
mod lessons;
mod network;
mod puzzles;
mod reader;
mod tables;

use std::process::ExitCode;

use clap::Parser;

/// Makes the data that Paizhuo ships.
#[derive(Parser)]
#[command(name = "paizhuo-train")]
enum Command {
    /// Trains the bots' network by self-play, resuming from its checkpoint
    Network(network::Args),
    /// Trains the network that guesses the hidden hands
    Reader(reader::Args),
    /// Learns what the network's chances come to at each level's table
    Forecasts(forecasts::Args),
    /// Plays one bot against another on duplicate deals, to judge new weights or a change to a bot
    Duel(duel::Args),
    /// Generates and proves the endgame puzzles
    Puzzles(puzzles::Args),
    /// Finds the lessons' exercises, and confirms each by a deep search
    Lessons(lessons::Args),
}

pub fn main() -> ExitCode {
    let result = match Command::parse() {
        Command::Network(args) => network::run(&args),
        Command::Reader(args) => reader::run(&args),
        Command::Forecasts(args) => forecasts::run(&args),
        Command::Duel(args) => duel::run(&args),
        Command::Puzzles(args) => puzzles::run(&args),
        Command::Lessons(args) => lessons::run(&args),
    };
    result
        .inspect_err(|error| eprintln!("paizhuo-train: {error}"))
        .map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS)
}
