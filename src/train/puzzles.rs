//! `paizhuo-train puzzles`: generates and proves the puzzles that the page ships.

use std::io;
use std::path::PathBuf;

use crate::core::doudizhu::coach::puzzle::{Grade, generate};
use crate::core::random;

const HEADER: &str =
    "# Written by `paizhuo-train puzzles`. Each line: grade, endgame, the only winning lead.\n";

#[derive(clap::Args)]
pub struct Args {
    /// Puzzles of each of the four grades
    #[arg(long, default_value_t = 50)]
    each: u16,
    #[arg(long, default_value_t = 1)]
    seed: u64,
    #[arg(long, default_value = "static/puzzles.txt")]
    out: PathBuf,
}

pub fn run(args: &Args) -> io::Result<()> {
    let (rng, mut text) = (&mut random::seeded(args.seed), HEADER.to_owned());
    for grade in Grade::ALL {
        text.extend(generate(grade, args.each.into(), rng).iter().map(|puzzle| format!("{puzzle}\n")));
        eprintln!("{grade:?}: {} puzzles", args.each);
    }
    std::fs::write(&args.out, text)
}
