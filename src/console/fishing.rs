//! `paizhuo fishing`.

use std::io::Write;

use super::input::{FormatFlag, Input, advice};
use super::{Failure, Way, doubtful};
use crate::core::fishing::{
    Ending, Format, Kitten, Layout, MAX_HAND, MAX_TEXT_BYTES, ReadError, Reading, Rules, Stated,
};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    format: FormatFlag<Format>,
    /// How the text holds the two hands, where that is in doubt
    #[arg(long)]
    layout: Option<Layout>,
    #[command(flatten)]
    rules: RulesFlag,
    #[command(flatten)]
    input: Input,
    /// Report the game as undecided (未决) if this many plays hold no win and no repeated position
    #[arg(long, value_name = "N", default_value_t = 10_000_000)]
    #[arg(value_parser = clap::value_parser!(u32).range(1..=1_000_000_000))]
    max_plays: u32,
}

#[derive(clap::Args)]
pub struct RulesFlag {
    /// Other rules than the format's: none, or any of again, stays, up and round, joined by `-`
    #[arg(long, value_parser = rules)]
    rules: Option<Rules>,
}

impl RulesFlag {
    pub fn under(&self, format: Format) -> Rules {
        self.rules.unwrap_or(format.rules())
    }
}

pub fn run(args: &Args, out: &mut impl Write) -> Result<(), Failure> {
    let format = args.format.chosen();
    let stated = Stated { format: args.format.named, layout: args.layout };
    let deal = stated.read(&args.input.read(MAX_TEXT_BYTES)?).map_err(|error| explain(error, format))?;
    let deal = deal.under(args.rules.under(format));
    Ok(writeln!(out, "{}", format.output(&Ending::of(&deal, args.max_plays)))?)
}

/// Takes the words of a code in any order.
fn rules(words: &str) -> Result<Rules, &'static str> {
    let words = if words == "none" { "" } else { words };
    let sorted =
        |code: &str| code.split(['-', ',']).map(str::to_owned).collect::<std::collections::BTreeSet<_>>();
    Rules::all()
        .find(|rules| sorted(&rules.code()) == sorted(words))
        .ok_or("use again, stays, up and round, or none")
}

fn way(reading: Reading) -> Way {
    match reading {
        Reading::Layout(Layout::Cards) => {
            Way::flag("all of it is the cards of one deal, line by line", "--layout cards")
        }
        Reading::Layout(Layout::Counted) => Way::flag("each hand starts with its count", "--layout counted"),
        Reading::Layout(Layout::CountsFirst) => {
            Way::flag("the counts stand before both hands", "--layout counts-first")
        }
        Reading::Layout(Layout::Columns) => {
            Way::flag("each player has a column of cards", "--layout columns")
        }
        Reading::Layout(Layout::FirstDeal) => {
            Way::flag("each line is a hand, of which the first two are to be played", "--layout first-deal")
        }
        Reading::Layout(Layout::FirstCounted) => Way::flag(
            "each line is a count and a hand, of which the first two are to be played",
            "--layout first-counted",
        ),
        Reading::Format(format) => Way::flag("it is a judge's input, with its own rules", advice(format)),
    }
}

fn explain(error: ReadError, format: Format) -> Failure {
    let hand =
        |kitten: Kitten| format!("the {} hand ({})", ["first", "second"][kitten], kitten.textbook_name());
    match error {
        ReadError::TooLong => {
            Failure::Refused(format!("the input is over the limit of {MAX_TEXT_BYTES} bytes"))
        }
        ReadError::UnknownCard(place) => {
            let cards = if format == Format::Lamache { "2 to 9, X for ten," } else { "1 to 13, or" };
            Failure::at(&place, format!("{:?} is not a card; use {cards} A, J, Q and K", place.excerpt))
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
        ReadError::WrongCounts(place, [first, second]) => Failure::at(
            &place,
            format!("{:?} looks like counts, but the hands have {first} and {second} cards", place.excerpt),
        ),
        ReadError::NotSixEach([first, second]) => Failure::Refused(format!(
            "the textbook's program reads six cards a hand, not {first} and {second}; \
             for other hands use --rules {} without a format",
            Rules::AHA.code()
        )),
        ReadError::OtherFormat(format, place) => Failure::at(
            &place,
            format!("{:?} is not a card; put spaces between cards, or use {}", place.excerpt, advice(format)),
        ),
        ReadError::NotTwoStrings(found) => {
            Failure::Refused(format!("expected two strings of cards, such as X23 and 4X5, but found {found}"))
        }
        ReadError::ShortRow(place) => Failure::at(
            &place,
            "this row lacks a card; fill it in, or if a hand ends here, divide the columns with commas",
        ),
        ReadError::NotLaidOut => Failure::Refused("the input is not laid out as --layout says".into()),
        ReadError::Doubt(doubt) => Failure::Refused(doubtful("the input", doubt, way)),
        ReadError::OddCount(count) => Failure::Refused(format!(
            "an odd number of cards ({count}) cannot be split in half; give two hands, one a line"
        )),
    }
}
