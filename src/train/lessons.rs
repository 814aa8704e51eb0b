//! `paizhuo-train lessons`: finds and confirms the exercises that the page ships.

use std::io;
use std::path::PathBuf;

use crate::core::doudizhu::bot::network::Network;
use crate::core::doudizhu::coach::course::generate;
use crate::core::random;

#[derive(clap::Args)]
pub struct Args {
    #[arg(long, default_value_t = 1)]
    seed: u64,
    #[arg(long, default_value = "static/lessons.json")]
    out: PathBuf,
}

pub fn run(args: &Args) -> io::Result<()> {
    let exercises = generate(Network::embedded(), &mut random::seeded(args.seed));
    let lines = exercises.iter().map(serde_json::to_string).collect::<Result<Vec<_>, _>>()?;
    std::fs::write(&args.out, format!("[\n{}\n]\n", lines.join(",\n")))
}
