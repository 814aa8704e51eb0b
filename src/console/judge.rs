//! `paizhuo judge`.

use std::io::Write;

use super::input::{FormatFlag, Input, advice};
use super::{Failure, Way, doubtful};
use crate::core::doudizhu::judge::{Format, InputError, Verdict, beyond_one_deck, wild_output};
use crate::core::doudizhu::reading::{self, Cause, MAX_TEXT_BYTES, ReadError};
use crate::core::doudizhu::{Counts, Play, Rank, Refusal, Wild, WildError};
use crate::core::typed::{Place, filled_lines, fold};

const NO_RANGES: &str = "a range such as 3-7 is not read, so write out each card";

#[derive(clap::Args)]
#[command(
    after_help = "Input: the last play and this play, a line each, such as `10 J Q K A`, `SJ BJ`, or `N` to pass."
)]
pub struct Args {
    #[command(flatten)]
    format: FormatFlag<Format>,
    /// The wild rank (癞子), or two such as 7J (天地癞子). Every reading of both plays is then listed
    #[arg(long, value_name = "RANK", value_parser = wild)]
    wild: Option<Wild>,
    /// What the last play stood for, if not for its strongest reading
    #[arg(long, value_name = "CARDS", requires = "wild", value_parser = meant)]
    last_as: Option<Meant>,
    #[command(flatten)]
    input: Input,
}

fn wild(text: &str) -> Result<Wild, String> {
    let ranks = reading::read(text).ok().filter(|cards| !cards.is_empty());
    Wild::of(ranks.ok_or("expected one or two ranks, from 3 to 2")?.iter()).map_err(|error| error.to_string())
}

/// What a play stood for.
#[derive(Clone, Copy)]
enum Meant {
    Plain(Counts),
    /// More cards of this rank than a deck has.
    LongBomb(Rank),
}

impl Meant {
    fn reading(self, cards: Counts, wild: Wild) -> Result<Play, WildError> {
        match self {
            Self::Plain(plain) => wild.read(cards, plain),
            Self::LongBomb(rank) => {
                let bomb =
                    wild.readings(cards).into_iter().find(|play| play.is_long_bomb() && play.rank() == rank);
                bomb.ok_or(WildError::NoSuchBomb { cards, rank })
            }
        }
    }
}

fn meant(text: &str) -> Result<Meant, String> {
    match reading::read(text) {
        Ok(plain) => Ok(Meant::Plain(plain)),
        Err(ReadError { cause: Cause::TooMany(rank), .. }) if !rank.is_joker() => Ok(Meant::LongBomb(rank)),
        Err(error) => Err(explain_cards(error).to_string()),
    }
}

pub fn run(args: &Args, out: &mut impl Write) -> Result<(), Failure> {
    let (format, text) = (args.format.chosen(), args.input.read(MAX_TEXT_BYTES)?);
    if args.wild.is_some() && format != Format::Plain {
        return Err(Failure::Refused(format!("{} has no wild cards", advice(format))));
    }
    if let Some(doubt) = Format::doubt(&text).filter(|_| args.format.named.is_none() && args.wild.is_none()) {
        return Err(Failure::Refused(doubtful("the input", doubt, |format| match format {
            Format::Plain => Way::flag("a dash lies between two cards", "--format plain"),
            Format::Huawei088 => Way::flag("it lies between two plays", advice(format)),
        })));
    }
    let wild = args.wild.unwrap_or_default();
    let pairs = format.read(&text).map_err(explain)?;
    for (start, line) in
        filled_lines(&text).take_while(|(start, line)| start + line.len() < pairs[0].typed[0].start)
    {
        eprintln!(
            "paizhuo: line {} was skipped as a title",
            Place::new(&text, start..start + line.len()).line
        );
    }
    for pair in pairs {
        let meant = args.last_as.map(|meant| meant.reading(pair.cards[0], wild)).transpose();
        let meant = meant.map_err(|error| Failure::Refused(error.to_string()))?;
        let reading = wild.readings(pair.cards[0]).iter().position(|&play| Some(play) == meant).unwrap_or(0);
        let output = if wild == Wild::NONE {
            format.answer(&text, &pair)
        } else {
            wild_output(wild, pair.cards, reading)
        };
        write!(out, "{output}")?;
        // The output is a fixed format, so the causes go to standard error.
        for (whose, cards) in ["the last play", "this play"].into_iter().zip(pair.cards) {
            match wild.checked(cards, None) {
                Err(refusal) if !cards.is_empty() => eprintln!("paizhuo: {whose}: {refusal}"),
                _ => {}
            }
        }
        if let Verdict::Refused(refusal) = Verdict::with_wild(wild, pair.cards, reading)
            && format == Format::Plain
            && !matches!(refusal, Refusal::NotAPlay(_))
        {
            eprintln!("paizhuo: this play: {refusal}");
        }
        if let Some((rank, count)) = beyond_one_deck(pair.cards) {
            eprintln!("paizhuo: one deck cannot hold both plays, which have {count} of {}", rank.symbol());
        }
    }
    Ok(())
}

fn explain(error: InputError) -> Failure {
    match error {
        InputError::Cards(error) => explain_cards(error),
        InputError::NotTwoLines(found) => Failure::Refused(format!(
            "expected 2 lines, the last play and this play (N to pass), but found {found}"
        )),
        InputError::NotTwoPlays(place) => Failure::at(&place, "expected two plays with a - between them"),
        InputError::OtherFormat(format) => Failure::Refused(format!(
            "{NO_RANGES}; if the dash lies between two plays, this is the input of {}",
            advice(format)
        )),
    }
}

fn explain_cards(ReadError { place, cause }: ReadError) -> Failure {
    let typed = &place.excerpt;
    let cause = match cause {
        Cause::NotACard if typed.chars().map(fold).eq(['-']) => NO_RANGES.to_owned(),
        Cause::NotACard => {
            format!("\"{typed}\" is not a card; use 3 to 10, J, Q, K, A, 2, SJ and BJ, or N alone to pass")
        }
        Cause::Doubt(doubt) => doubtful(&format!("\"{typed}\""), doubt, |cards| {
            let names = cards.iter().map(|rank| match rank {
                Rank::SMALL_JOKER => "the small joker",
                Rank::BIG_JOKER => "the big joker",
                _ => "a jack",
            });
            Way {
                meaning: format!("it is {}", names.collect::<Vec<_>>().join(" and ")),
                choice: format!("write {} with spaces around", reading::write(cards)),
            }
        }),
        Cause::TooMany(rank) => format!("a deck has only {} of {}", Counts::DECK.count(rank), rank.symbol()),
        Cause::TooLong => format!("the line is over {MAX_TEXT_BYTES} bytes"),
    };
    Failure::at(&place, cause)
}
