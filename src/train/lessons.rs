//! `paizhuo-train lessons`: finds exercises for the page to ship.

use std::io::{self, Write};

use crate::core::doudizhu::bot::network::Network;
use crate::core::doudizhu::coach::Theme;
use crate::core::doudizhu::coach::course::{Exercise, drill};
use crate::core::random;

#[derive(clap::Args)]
pub struct Args {
    /// Exercises of each lesson
    #[arg(long, default_value_t = 5)]
    each: usize,
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

pub fn run(args: &Args) -> io::Result<()> {
    let rng = &mut random::seeded(args.seed);
    for theme in Theme::ALL.into_iter().filter(|&theme| theme != Theme::Judgement) {
        let mut found =
            std::iter::repeat_with(|| drill(Network::embedded(), theme, rng)).flatten().take(args.each);
        found.try_for_each(|game| writeln!(io::stdout(), "{}", Exercise { theme, game }))?;
    }
    Ok(())
}
