//! A game as its deal and its actions, and the short code that saves, history and links all carry.
//!
//! The code is unpadded URL-safe base64 of these bytes (format version 1):
//!
//! | Bytes | Meaning |
//! | --- | --- |
//! | 1 | the version |
//! | 1 | bit 0: 抢地主; bit 1: 加倍; bits 2-3: the first seat; bits 4-5: redeals before this deal |
//! | 14 | two bits a card, in deck order from the low bits up: its seat, or 3 for the bottom |
//! | any | the actions: see the constants below |
//! | 4 | CRC-32 of all before it, little-endian |

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD as BASE64;
use serde::{Deserialize, Serialize};

use super::{Action, Bidding, BySeat, Call, Card, Cards, Deal, Game, Rules, Seat};

const VERSION: u8 = 1;
const DEAL_BYTES: usize = Card::COUNT.div_ceil(4);
const MAX_CODE_LEN: usize = 300;

/// A play is its cards' indices, with this added to the last.
const LAST_CARD: u8 = 0x40;
const PASS: u8 = 0x80;
const ACCEPT: u8 = 0x81;
/// Declining; a bid is this plus its points.
const DECLINE: u8 = 0x90;

/// A deal and legal actions, as built by a [`Game`]. It is stored and sent as its code.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Record {
    pub(super) rules: Rules,
    pub(super) deal: Deal,
    pub(super) actions: Vec<Action>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum CodeError {
    #[error("the game's code is cut short or altered")]
    Damaged,
    #[error("the game's code is from a newer version")]
    Newer,
}

impl Record {
    pub fn rules(&self) -> Rules {
        self.rules
    }

    pub fn deal(&self) -> Deal {
        self.deal
    }

    pub fn actions(&self) -> &[Action] {
        &self.actions
    }

    /// The game after all of the actions.
    pub fn game(&self) -> Game {
        self.game_after(self.actions.len())
    }

    /// The game after the first `actions` actions.
    pub fn game_after(&self, actions: usize) -> Game {
        let mut game = Game::new(self.rules, self.deal);
        for &action in self.actions.iter().take(actions) {
            game.apply(action).expect("a record holds only legal actions");
        }
        game
    }

    pub fn code(&self) -> String {
        let options = u8::from(self.rules.bidding == Bidding::Grab)
            | u8::from(self.rules.doubling) << 1
            | u8::from(self.deal.first()) << 2
            | self.deal.redeals() << 4;
        let mut places = [0; DEAL_BYTES];
        let piles = self.deal.hands().0.into_iter().chain([self.deal.bottom()]);
        for (place, pile) in (0..).zip(piles) {
            for card in pile.iter().map(Card::index) {
                places[usize::from(card / 4)] |= place << (card % 4 * 2);
            }
        }
        let mut bytes = [&[VERSION, options], &places[..]].concat();
        for action in &self.actions {
            match *action {
                Action::Pass => bytes.push(PASS),
                Action::Call(Call::Accept) => bytes.push(ACCEPT),
                Action::Call(Call::Decline) => bytes.push(DECLINE),
                Action::Call(Call::Bid(points)) => bytes.push(DECLINE + points),
                Action::Play(cards) => {
                    let last = cards.iter().next_back();
                    bytes.extend(
                        cards.iter().map(|card| card.index() + LAST_CARD * u8::from(Some(card) == last)),
                    );
                }
            }
        }
        bytes.extend(crc32fast::hash(&bytes).to_le_bytes());
        BASE64.encode(bytes)
    }

    pub fn from_code(code: &str) -> Result<Self, CodeError> {
        let code = Some(code.trim()).filter(|code| code.len() <= MAX_CODE_LEN).ok_or(CodeError::Damaged)?;
        let bytes = BASE64.decode(code).map_err(|_| CodeError::Damaged)?;
        let intact =
            bytes.split_last_chunk().filter(|(body, sum)| crc32fast::hash(body).to_le_bytes() == **sum);
        match intact.ok_or(CodeError::Damaged)?.0 {
            [VERSION, options, rest @ ..] => decode(*options, rest).ok_or(CodeError::Damaged),
            [version, ..] if *version > VERSION => Err(CodeError::Newer),
            _ => Err(CodeError::Damaged),
        }
    }
}

fn decode(options: u8, bytes: &[u8]) -> Option<Record> {
    let (places, actions) = bytes.split_first_chunk::<DEAL_BYTES>()?;
    let place = |card: &Card| places[usize::from(card.index() / 4)] >> (card.index() % 4 * 2) & 3;
    let hands =
        BySeat::from_fn(|seat| Cards::DECK.iter().filter(|card| place(card) == u8::from(seat)).collect());
    let deal = Deal::new(hands, Seat::try_from(options >> 2 & 3).ok()?, options >> 4)?;
    let bidding = if options & 1 == 0 { Bidding::Points } else { Bidding::Grab };
    let mut game = Game::new(Rules { bidding, doubling: options & 2 != 0 }, deal);
    for bytes in actions.split_inclusive(|&byte| byte >= LAST_CARD) {
        let action = match *bytes {
            [PASS] => Action::Pass,
            [ACCEPT] => Action::Call(Call::Accept),
            [DECLINE] => Action::Call(Call::Decline),
            [bid @ DECLINE..=u8::MAX] => Action::Call(Call::Bid(bid - DECLINE)),
            [.., LAST_CARD..PASS] => Action::Play(
                bytes.iter().map(|byte| Card::from_index(byte % LAST_CARD)).collect::<Option<_>>()?,
            ),
            _ => return None,
        };
        game.apply(action).ok()?;
    }
    Some(game.record().clone())
}

impl From<Record> for String {
    fn from(record: Record) -> Self {
        record.code()
    }
}

impl TryFrom<String> for Record {
    type Error = CodeError;
    fn try_from(code: String) -> Result<Self, CodeError> {
        Self::from_code(&code)
    }
}
