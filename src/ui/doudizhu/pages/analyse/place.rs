//! Where a board is kept: in the address, and if it is the player's own, on the device too.

use serde::{Deserialize, Serialize};

use super::board::{Board, Way};
use crate::core::doudizhu::analysis::{Field, MAX_TEXT_BYTES, Sheet};
use crate::core::storage::Document;
use crate::platform::{address, storage};

#[derive(Default, Serialize, Deserialize)]
struct Draft {
    sheet: String,
    aside: Option<String>,
    /// Text that has not been read yet.
    typed: String,
}

impl Document for Draft {
    const NAME: &'static str = "local.analysis";
    const VERSION: u32 = 1;
}

pub struct Opened {
    pub board: Board,
    /// A link's board is not, so it leaves what the player had begun to enter alone.
    pub is_own: bool,
    /// A link's text, if it is no sheet.
    pub unread: Option<String>,
}

pub fn open() -> Opened {
    let draft = storage::load_or_default::<Draft>();
    let (code, aside) = match address::query("g") {
        Some(code) => (code, address::query("of")),
        None => (draft.sheet.clone(), draft.aside),
    };
    let read = Sheet::read(&code);
    let mut board = Board::new(read.clone().unwrap_or_default());
    board.aside = aside.and_then(|aside| Sheet::read(&aside).ok());
    if let Some(at) =
        address::token("at").and_then(|at| at.parse().ok()).filter(|&at| at < board.sheet.turns.len())
    {
        (board.focus, board.way) = (Field::Turn(at), Way::Branch);
    }
    board.picked = address::token("picked").and_then(|cards| cards.parse().ok()).unwrap_or_default();
    Opened { board, is_own: code == draft.sheet, unread: read.is_err().then_some(code) }
}

pub fn keep(board: &Board, is_own: bool) {
    let (sheet, aside) = (board.sheet.code(), board.aside.as_ref().map(Sheet::code));
    let (at, picked) = (board.entered_turn().map(|at| at.to_string()), board.picked.to_string());
    let query = [("g", Some(&sheet)), ("of", aside.as_ref()), ("at", at.as_ref()), ("picked", Some(&picked))];
    let query = query
        .into_iter()
        .filter_map(|(key, value)| Some((key, value.filter(|value| !value.is_empty())?.as_str())));
    address::replace_query(&query.collect::<Vec<_>>());
    let draft = storage::load_or_default::<Draft>();
    if is_own && (&sheet, &aside) != (&draft.sheet, &draft.aside) {
        storage::save(&Draft { sheet, aside, ..draft });
    }
}

pub fn typed() -> String {
    storage::load_or_default::<Draft>().typed
}

pub fn keep_typed(typed: &str) {
    if typed.len() <= MAX_TEXT_BYTES {
        storage::update(|draft: &mut Draft| draft.typed = typed.to_owned());
    }
}
