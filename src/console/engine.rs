//! `paizhuo engine`: one JSON request a line, one flushed reply a line, and no state between them.

use std::io::{self, BufRead, Read, Write};

use serde::{Deserialize, Serialize};

use super::Failure;
use super::input::Input;
use crate::core::doudizhu::bot::guess::{Guess, Seen};
use crate::core::doudizhu::bot::network::Network;
use crate::core::doudizhu::bot::solver::{Budget, Endgame, EndgameError, Solver, Unknown};
use crate::core::doudizhu::bot::{Bot, Level};
use crate::core::doudizhu::coach::appraisal::{Appraisal, Depth, Priced};
use crate::core::doudizhu::{Counts, Mode, PlayView, Rank, Seat, Tricks, Turn, ViewError, Wild, WildError};
use crate::core::encoding::Arrival;

const MAX_REQUEST_BYTES: u64 = 64 * 1024;
const MAX_MOVES: usize = 1_000_000;
const MAX_OPTIONS: usize = 5;
/// Four grabs give this one.
const MAX_HANDICAP: u8 = 4;
/// About ten seconds of search.
pub(super) const SOLVE_NODES: u64 = 50_000_000;
const SOLVE_BYTES: usize = 256 << 20;

#[derive(clap::Args)]
pub(super) struct Args {
    #[command(flatten)]
    input: Input,
}

#[derive(Deserialize)]
#[serde(tag = "op", rename_all = "lowercase", deny_unknown_fields)]
enum Request {
    Moves {
        hand: Counts,
        #[serde(default)]
        beat: String,
        #[serde(default)]
        wild: Wild,
    },
    Play {
        level: Level,
        #[serde(default)]
        seed: u64,
        hand: Counts,
        bottom: Counts,
        #[serde(default)]
        history: Vec<String>,
        #[serde(default)]
        wild: Wild,
        players: Option<u8>,
        #[serde(default)]
        handicap: u8,
    },
    Guess(Position),
    Analyse(Position),
    Solve {
        hands: Vec<Counts>,
        #[serde(default)]
        turn: Seat,
        #[serde(default)]
        handicap: u8,
    },
}

/// The keys of `play`, but for its level.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Position {
    hand: Counts,
    bottom: Counts,
    #[serde(default)]
    history: Vec<String>,
    #[serde(default)]
    wild: Wild,
    players: Option<u8>,
    #[serde(default)]
    handicap: u8,
    /// The position alone fixes the answer.
    #[serde(default, rename = "seed")]
    _seed: u64,
}

impl Position {
    fn view(&self) -> Result<PlayView, BadRequest> {
        view(opening(self.bottom, self.wild, self.players, self.handicap)?, self.hand, &self.history)
    }
}

fn written(turn: Turn) -> String {
    turn.map(|play| play.to_string()).unwrap_or_default()
}

/// A turn as requests write it: `CARDS=PLAIN`, `CARDS` where those are the same, and nothing for a pass.
fn turn(written: &str, wild: Wild) -> Result<Turn, WildError> {
    (!matches!(written, "" | "=")).then(|| wild.parse(written)).transpose()
}

#[derive(Serialize)]
#[serde(rename_all = "lowercase")]
enum Reply {
    Moves(Vec<String>),
    Play(String),
    Next([f32; Rank::COUNT]),
    Options(Vec<Chance>),
    Winning(Vec<String>),
    Error(String),
}

#[derive(Serialize)]
struct Chance {
    play: String,
    win: f64,
}

#[derive(Debug, thiserror::Error)]
enum BadRequest {
    #[error("a request may be at most {MAX_REQUEST_BYTES} bytes")]
    TooLong,
    #[error(transparent)]
    Json(#[from] serde_json::Error),
    #[error(
        "the hand has over {MAX_MOVES} plays, which is too many to list; ask for those that beat one play"
    )]
    TooManyMoves,
    #[error("\"players\" is 2 or 3, not {0}")]
    Players(u8),
    #[error("a game of two players has no wild rank")]
    WildForTwo,
    #[error("\"handicap\" needs \"players\":2, and is at most {MAX_HANDICAP}")]
    Handicap,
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
    Ok(serve(args.input.open(Arrival::ByLine)?, out, SOLVE_NODES)?)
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
            serde_json::from_slice(request)
                .map_err(BadRequest::Json)
                .and_then(|request| answer(request, solve_nodes))
        };
        let reply = reply.unwrap_or_else(|error| Reply::Error(error.to_string()));
        serde_json::to_writer(&mut *out, &reply)?;
        writeln!(out)?;
        out.flush()?;
    }
}

fn answer(request: Request, solve_nodes: u64) -> Result<Reply, BadRequest> {
    Ok(match request {
        Request::Moves { hand, beat, wild } => {
            if wild != Wild::NONE && hand.len() > Counts::MAX_LEN {
                return Err(BadRequest::LongHand);
            }
            let plays =
                wild.plays_up_to(MAX_MOVES, hand, turn(&beat, wild)?).ok_or(BadRequest::TooManyMoves)?;
            Reply::Moves(plays.iter().map(ToString::to_string).collect())
        }
        Request::Play { level, seed, hand, bottom, history, wild, players, handicap } => {
            let view = view(opening(bottom, wild, players, handicap)?, hand, &history)?;
            Reply::Play(written(Bot::embedded(level).play(&view, seed)))
        }
        Request::Guess(position) => {
            let view = position.view()?;
            let guess = Guess::new(&Network::embedded().reader, &Seen::in_turn(&view));
            Reply::Next(guess.expected(view.tricks().next()).map(|count| (1000.0 * count).round() / 1000.0))
        }
        Request::Analyse(position) => {
            let options =
                Appraisal::new(Network::embedded(), Level::Expert, &position.view()?, Depth::Full).options();
            let option = |it: Priced| Chance { play: written(it.turn), win: f64::from(it.percent) / 100.0 };
            Reply::Options(options.into_iter().take(MAX_OPTIONS).map(option).collect())
        }
        Request::Solve { hands, turn, handicap } => {
            let deck = Mode::TwoPlayers.variant().deck().counts();
            let mut held = hands.iter().flat_map(|hand| hand.ranks());
            if let Some(absent) = held.find(|&rank| handicap > 0 && deck.count(rank) == 0) {
                return Err(ViewError::NotInDeck(absent).into());
            }
            let endgame = Endgame::new(&hands, turn)?.with_handicap(handicap)?;
            let winning = Solver::new(SOLVE_BYTES).winning_turns(&endgame, &mut Budget::new(solve_nodes))?;
            Reply::Winning(winning.iter().flatten().map(ToString::to_string).collect())
        }
    })
}

fn opening(bottom: Counts, wild: Wild, players: Option<u8>, handicap: u8) -> Result<Tricks, BadRequest> {
    let mode = mode(players.unwrap_or(3), wild)?;
    if handicap > if mode == Mode::TwoPlayers { MAX_HANDICAP } else { 0 } {
        return Err(BadRequest::Handicap);
    }
    Ok(Tricks::new(mode, Seat::default(), bottom, wild).with_handicap(handicap.into()))
}

fn view(opening: Tricks, hand: Counts, history: &[String]) -> Result<PlayView, BadRequest> {
    let history = history.iter().map(|written| turn(written, opening.wild())).collect::<Result<_, _>>()?;
    Ok(PlayView::following(opening, hand, history)?)
}

fn mode(players: u8, wild: Wild) -> Result<Mode, BadRequest> {
    match (players, wild.ranks().count()) {
        (2, 0) => Ok(Mode::TwoPlayers),
        (2, _) => Err(BadRequest::WildForTwo),
        (3, 0) => Ok(Mode::Classic),
        (3, 1) => Ok(Mode::Wild),
        (3, _) => Ok(Mode::TwoWilds),
        _ => Err(BadRequest::Players(players)),
    }
}
