//! `paizhuo-train puzzles`: generates and proves the puzzles that the page ships.

use std::io;
use std::path::PathBuf;

use crate::core::doudizhu::coach::puzzle::{Grade, generate};
use crate::core::random;

const HEADER: &str =
    "# Written by `paizhuo-train puzzles`. Each line: grade, endgame, the only winning lead.\n";

/// A chapter is short under so many puzzles.
const CHAPTER: usize = 15;

#[derive(clap::Args)]
pub struct Args {
    /// Puzzles of each of the four grades
    #[arg(long, default_value_t = 50)]
    each: u16,
    /// Further puzzles that are looked at, to fill short chapters
    #[arg(long, default_value_t = 4000)]
    extra_tries: usize,
    #[arg(long, default_value_t = 1)]
    seed: u64,
    #[arg(long, default_value = "static/puzzles.txt")]
    out: PathBuf,
}

pub fn run(args: &Args) -> io::Result<()> {
    let (rng, mut puzzles) = (&mut random::seeded(args.seed), Vec::new());
    for grade in Grade::ALL {
        puzzles.extend(generate(grade, args.each.into(), rng));
        eprintln!("{grade:?}: {} puzzles", args.each);
    }
    // Some ideas are rare, so their chapters are filled up from many more two-hand puzzles.
    for grade in [Grade::Easy, Grade::Medium].into_iter().cycle().take(args.extra_tries) {
        let found = generate(grade, 1, rng)[0];
        let chapter: Vec<_> = puzzles.iter().filter(|puzzle| puzzle.idea() == found.idea()).collect();
        if chapter.len() < CHAPTER && !chapter.contains(&&found) {
            puzzles.push(found);
        }
    }
    puzzles.sort_by_key(|puzzle| puzzle.grade);
    std::fs::write(
        &args.out,
        puzzles.iter().fold(HEADER.to_owned(), |text, puzzle| format!("{text}{puzzle}\n")),
    )
}
