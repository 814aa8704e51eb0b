//! `paizhuo engine`: one JSON request a line, one flushed reply a line, and no state between them.

use std::collections::{BTreeMap, HashSet};
use std::io::{self, BufRead, Read, Write};

use serde::de::IgnoredAny;
use serde::{Deserialize, Serialize};

use super::Failure;
use super::input::Input;
use crate::core::doudizhu::bot::solver::{Budget, Endgame, EndgameError, Solver, Unknown};
use crate::core::doudizhu::bot::{Bot, Level};
use crate::core::doudizhu::{
    Counts, CountsError, Mode, PlayView, Rank, Seat, Tricks, Turn, ViewError, Wild, WildError,
};
use crate::core::encoding::Arrival;

const MAX_REQUEST_BYTES: u64 = 64 * 1024;
/// Each unknown key is warned of once, and only this many.
const MAX_WARNINGS: usize = 20;
/// About ten seconds of search.
const SOLVE_NODES: u64 = 50_000_000;
const SOLVE_BYTES: usize = 256 << 20;

#[derive(clap::Args)]
pub(super) struct Args {
    #[command(flatten)]
    input: Input,
}

#[derive(Deserialize)]
#[serde(tag = "op", rename_all = "lowercase")]
enum Request {
    Moves {
        hand: Counts,
        #[serde(default)]
        beat: Written,
        #[serde(default)]
        wild: Counts,
    },
    Play {
        level: Level,
        #[serde(default)]
        seed: u64,
        hand: Counts,
        bottom: Counts,
        #[serde(default)]
        history: Vec<Written>,
        #[serde(default)]
        wild: Counts,
    },
    Solve {
        hands: Vec<Counts>,
        #[serde(default)]
        turn: Seat,
    },
}

impl Request {
    fn keys(&self) -> &'static [&'static str] {
        match self {
            Self::Moves { .. } => &["op", "hand", "beat", "wild"],
            Self::Play { .. } => &["op", "level", "seed", "hand", "bottom", "history", "wild"],
            Self::Solve { .. } => &["op", "hands", "turn"],
        }
    }
}

/// A turn as requests write it: `CARDS=PLAIN`, `CARDS` where those are the same, and nothing for a pass.
#[derive(Default, Deserialize)]
#[serde(try_from = "String")]
struct Written {
    cards: Counts,
    plain: Counts,
}

impl TryFrom<String> for Written {
    type Error = CountsError;
    fn try_from(text: String) -> Result<Self, CountsError> {
        let (cards, plain) = text.split_once('=').unwrap_or((&text, &text));
        Ok(Self { cards: cards.parse()?, plain: plain.parse()? })
    }
}

impl Written {
    fn turn(&self, wild: Wild) -> Result<Turn, WildError> {
        let passes = self.cards.is_empty() && self.plain.is_empty();
        (!passes).then(|| wild.read(self.cards, self.plain)).transpose()
    }
}

#[derive(Serialize)]
#[serde(rename_all = "lowercase")]
enum Reply {
    Moves(Vec<String>),
    Play(String),
    Winning(Vec<String>),
    Error(String),
}

#[derive(Debug, thiserror::Error)]
enum BadRequest {
    #[error("a request may be at most {MAX_REQUEST_BYTES} bytes")]
    TooLong,
    #[error(transparent)]
    Json(#[from] serde_json::Error),
    #[error("\"wild\" names one rank, not {0}")]
    WildRanks(Counts),
    #[error("with a wild rank, a hand has at most {} cards", Counts::MAX_LEN)]
    LongHand,
    #[error(transparent)]
    Wild(#[from] WildError),
    #[error(transparent)]
    View(#[from] ViewError),
    #[error(transparent)]
    Endgame(#[from] EndgameError),
    #[error(transparent)]
    Unknown(#[from] Unknown),
}

pub(super) fn run(args: &Args, out: &mut impl Write) -> Result<(), Failure> {
    Ok(serve(args.input.open(Arrival::ByLine)?, out, &mut io::stderr(), SOLVE_NODES)?)
}

/// Answers requests until the input ends. A `solve` request may search `solve_nodes` positions.
pub fn serve(
    mut input: impl BufRead,
    out: &mut impl Write,
    warnings: &mut impl Write,
    solve_nodes: u64,
) -> io::Result<()> {
    let (mut line, mut warned) = (Vec::new(), HashSet::new());
    loop {
        line.clear();
        if input.by_ref().take(MAX_REQUEST_BYTES + 1).read_until(b'\n', &mut line)? == 0 {
            return Ok(());
        }
        let request = line.strip_prefix("\u{FEFF}".as_bytes()).unwrap_or(&line).trim_ascii();
        let reply = if line.len() as u64 > MAX_REQUEST_BYTES && !line.ends_with(b"\n") {
            input.skip_until(b'\n')?;
            Err(BadRequest::TooLong)
        } else if request.is_empty() {
            continue;
        } else {
            let mut warn = |key: &str, known: &[&str]| {
                // A caller that never reads the warnings must not find the engine blocked on them.
                if warned.len() < MAX_WARNINGS && warned.insert(key.to_owned()) {
                    writeln!(
                        warnings,
                        "paizhuo: ignored the key \"{key:.40}\"; this request has {}",
                        known.join(", ")
                    )
                    .ok();
                }
            };
            read(request, &mut warn).and_then(|request| answer(request, solve_nodes))
        };
        let reply = reply.unwrap_or_else(|error| Reply::Error(error.to_string()));
        serde_json::to_writer(&mut *out, &reply)?;
        writeln!(out)?;
        out.flush()?;
    }
}

fn read(json: &[u8], warn: &mut impl FnMut(&str, &[&str])) -> Result<Request, BadRequest> {
    let request: Request = serde_json::from_slice(json)?;
    let given: BTreeMap<String, IgnoredAny> = serde_json::from_slice(json).unwrap_or_default();
    for key in given.keys().filter(|key| !request.keys().contains(&key.as_str())) {
        warn(key, request.keys());
    }
    Ok(request)
}

fn answer(request: Request, solve_nodes: u64) -> Result<Reply, BadRequest> {
    Ok(match request {
        Request::Moves { hand, beat, wild } => {
            let wild = wild_rank(wild)?;
            if wild != Wild::NONE && hand.len() > Counts::MAX_LEN {
                return Err(BadRequest::LongHand);
            }
            Reply::Moves(wild.plays(hand, beat.turn(wild)?).iter().map(ToString::to_string).collect())
        }
        Request::Play { level, seed, hand, bottom, history, wild } => {
            let wild = wild_rank(wild)?;
            let history = history.iter().map(|turn| turn.turn(wild)).collect::<Result<_, _>>()?;
            let mode = if wild == Wild::NONE { Mode::Classic } else { Mode::Wild };
            let view = PlayView::following(Tricks::new(mode, Seat::default(), bottom, wild), hand, history)?;
            let turn = Bot::embedded(level).play(&view, seed);
            Reply::Play(turn.map(|play| play.to_string()).unwrap_or_default())
        }
        Request::Solve { hands, turn } => {
            let (endgame, budget) = (Endgame::new(&hands, turn)?, &mut Budget::new(solve_nodes));
            let winning = Solver::new(SOLVE_BYTES).winning_turns(&endgame, budget)?;
            Reply::Winning(winning.iter().flatten().map(ToString::to_string).collect())
        }
    })
}

/// No card names no wild rank.
fn wild_rank(named: Counts) -> Result<Wild, BadRequest> {
    match named.iter().collect::<Vec<Rank>>()[..] {
        [_, _, ..] => Err(BadRequest::WildRanks(named)),
        ref rank => Ok(rank.first().copied().try_into()?),
    }
}
