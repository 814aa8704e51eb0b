//! `paizhuo fishing`.

use std::io::Write;

use super::Failure;
use super::input::Input;
use crate::core::fishing::{Ending, Kitten, MAX_HAND, MAX_TEXT_BYTES, ReadError, read_deal};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    input: Input,
    /// Report the game as undecided (未决) if this many plays hold no win and no repeated position
    #[arg(long, value_name = "N", default_value_t = 10_000_000)]
    #[arg(value_parser = clap::value_parser!(u32).range(1..=1_000_000_000))]
    max_plays: u32,
}

pub fn run(args: &Args, out: &mut impl Write) -> Result<(), Failure> {
    let deal = read_deal(&args.input.read(MAX_TEXT_BYTES)?).map_err(explain)?;
    Ok(writeln!(out, "{}", Ending::of(&deal, args.max_plays))?)
}

fn explain(error: ReadError) -> Failure {
    let hand =
        |kitten: Kitten| format!("the {} hand ({})", ["first", "second"][kitten], kitten.textbook_name());
    match error {
        ReadError::TooLong => {
            Failure::Refused(format!("the input is over the limit of {MAX_TEXT_BYTES} bytes"))
        }
        ReadError::UnknownCard(place) => {
            Failure::at(&place, format!("{:?} is not a card; use 1 to 13, or A, J, Q and K", place.excerpt))
        }
        ReadError::RunTogether(place) => {
            Failure::at(&place, format!("{:?} is not a card; put spaces between cards", place.excerpt))
        }
        ReadError::EmptyHand(kitten) => {
            Failure::Refused(format!("{} is empty; give two hands, one a line", hand(kitten)))
        }
        ReadError::TooManyCards(kitten, place) => {
            Failure::at(&place, format!("{} is over the limit of {MAX_HAND} cards", hand(kitten)))
        }
        ReadError::OddCount(count) => Failure::Refused(format!(
            "an odd number of cards ({count}) cannot be split in half; give two hands, one a line"
        )),
    }
}
