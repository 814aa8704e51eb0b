//! `paizhuo engine`: one JSON request a line, one flushed reply a line, and no state between them.

use std::io::{self, BufRead, Read, Write};

use serde::{Deserialize, Serialize};

use super::Failure;
use super::input::Input;
use crate::core::doudizhu::bot::{Bot, Level};
use crate::core::doudizhu::solver::{Budget, Endgame, EndgameError, Solver, Unknown};
use crate::core::doudizhu::{Hand, Play, PlayView, Seat, Turn, ViewError, plays};

const MAX_REQUEST_BYTES: u64 = 64 * 1024;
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
        hand: Hand,
        #[serde(default)]
        beat: Hand,
    },
    Play {
        level: Level,
        #[serde(default)]
        seed: u64,
        hand: Hand,
        bottom: Hand,
        #[serde(default)]
        history: Vec<Hand>,
    },
    Solve {
        hands: Vec<Hand>,
        #[serde(default)]
        turn: Seat,
    },
}

#[derive(Serialize)]
#[serde(rename_all = "lowercase")]
enum Reply {
    Moves(Vec<Play>),
    Play(Hand),
    Winning(Vec<Play>),
    Error(String),
}

#[derive(Debug, thiserror::Error)]
enum BadRequest {
    #[error("a request may be at most {MAX_REQUEST_BYTES} bytes")]
    TooLong,
    #[error(transparent)]
    Json(#[from] serde_json::Error),
    #[error("{0} is not a play")]
    NotAPlay(Hand),
    #[error(transparent)]
    View(#[from] ViewError),
    #[error(transparent)]
    Endgame(#[from] EndgameError),
    #[error(transparent)]
    Unknown(#[from] Unknown),
}

pub(super) fn run(args: &Args, out: &mut impl Write) -> Result<(), Failure> {
    Ok(serve(args.input.open()?, out, SOLVE_NODES)?)
}

/// Answers requests until the input ends. A `solve` request may search `solve_nodes` positions.
pub fn serve(mut input: impl BufRead, out: &mut impl Write, solve_nodes: u64) -> io::Result<()> {
    let mut line = Vec::new();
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
            answer(request, solve_nodes)
        };
        let reply = reply.unwrap_or_else(|error| Reply::Error(error.to_string()));
        serde_json::to_writer(&mut *out, &reply)?;
        writeln!(out)?;
        out.flush()?;
    }
}

fn answer(request: &[u8], solve_nodes: u64) -> Result<Reply, BadRequest> {
    Ok(match serde_json::from_slice(request)? {
        Request::Moves { hand, beat } => Reply::Moves(plays(hand, turn(beat)?)),
        Request::Play { level, seed, hand, bottom, history } => {
            let history = history.into_iter().map(turn).collect::<Result<_, _>>()?;
            let view = PlayView::new(Seat::default(), hand, bottom, history)?;
            Reply::Play(Bot::embedded(level).play(&view, seed).map_or(Hand::EMPTY, Play::cards))
        }
        Request::Solve { hands, turn } => {
            let (endgame, budget) = (Endgame::new(&hands, turn)?, &mut Budget::new(solve_nodes));
            let winning = Solver::new(SOLVE_BYTES).winning_turns(&endgame, budget)?;
            Reply::Winning(winning.into_iter().flatten().collect())
        }
    })
}

/// No cards are a pass.
fn turn(cards: Hand) -> Result<Turn, BadRequest> {
    (!cards.is_empty()).then(|| Play::read(cards).ok_or(BadRequest::NotAPlay(cards))).transpose()
}
