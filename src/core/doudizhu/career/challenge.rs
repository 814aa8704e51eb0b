//! A player's games, sent to a friend who then plays the same deals.

use super::{decisive, score};
use crate::core::checksum::crc32;
use crate::core::doudizhu::bot::Level;
use crate::core::doudizhu::{CodeError, Game, Record, Seat};

/// It holds the games whole and no score, so it depends on no bot and can claim nothing that was not played.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Challenge {
    seat: Seat,
    opponents: Level,
    games: Vec<Record>,
}

impl Challenge {
    const VERSION: u8 = b'1';
    const MAX_GAMES: usize = 12;

    /// `None` unless there are one to twelve games, all over.
    pub fn new(seat: Seat, opponents: Level, games: Vec<Record>) -> Option<Self> {
        let over = games.iter().all(|game| score(game, seat).is_some());
        (over && (1..=Self::MAX_GAMES).contains(&games.len())).then_some(Self { seat, opponents, games })
    }

    pub fn seat(&self) -> Seat {
        self.seat
    }

    pub fn opponents(&self) -> Level {
        self.opponents
    }

    /// The sender's games.
    pub fn games(&self) -> &[Record] {
        &self.games
    }

    /// The sender's scores.
    pub fn scores(&self) -> Vec<i64> {
        self.games.iter().filter_map(|game| score(game, self.seat)).collect()
    }

    /// The same deals before their first call.
    pub fn fresh_games(&self) -> Vec<Game> {
        self.games.iter().map(|game| decisive(game.rules(), game.deal())).collect()
    }

    /// The deal in which a friend's `scores` differ most from the sender's, if they differ at all.
    pub fn parting(&self, scores: &[i64]) -> Option<usize> {
        let gaps = self.scores().into_iter().zip(scores).map(|(sent, &own)| sent.abs_diff(own));
        gaps.enumerate().filter(|&(_, gap)| gap > 0).min_by_key(|&(_, gap)| !gap).map(|(number, _)| number)
    }

    /// The version, seat and level as digits, each game's code, and a checksum, with dots between.
    pub fn code(&self) -> String {
        let head = format!("{}{}{}", char::from(Self::VERSION), self.seat.index(), self.opponents as u8);
        let body = self.games.iter().fold(head, |body, game| format!("{body}.{}", game.code()));
        format!("{body}.{:08x}", crc32(body.as_bytes()))
    }

    /// Reads the code that `text` begins with, since a message's next words often stick to a link.
    pub fn from_code(text: &str) -> Result<Self, CodeError> {
        let mut dots = text.match_indices('.').take(Self::MAX_GAMES + 1).map(|(at, _)| text.split_at(at));
        let summed =
            |(body, rest): &(&str, &str)| rest.starts_with(&format!(".{:08x}", crc32(body.as_bytes())));
        let (body, _) = dots.find(summed).ok_or(CodeError::Damaged)?;
        let mut parts = body.split('.');
        let (seat, opponents) = match parts.next().map(str::as_bytes) {
            Some(&[Self::VERSION, seat @ b'0'..=b'2', level @ b'0'..=b'3']) => {
                (Seat::ALL[usize::from(seat - b'0')], Level::ALL[usize::from(level - b'0')])
            }
            Some(&[version, ..]) if version > Self::VERSION => return Err(CodeError::Newer),
            _ => return Err(CodeError::Damaged),
        };
        let games = parts.map(Record::from_code).collect::<Result<_, _>>()?;
        Self::new(seat, opponents, games).ok_or(CodeError::Damaged)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const CODE: &str = include_str!("../../../../tests/fixtures/challenge-link-v1.txt");

    fn code() -> &'static str {
        CODE.trim().trim_start_matches("#/challenge/")
    }

    #[test]
    fn a_link_gives_its_games_and_their_scores() {
        let challenge = Challenge::from_code(code()).unwrap();
        assert_eq!((challenge.opponents(), challenge.scores()), (Level::Expert, vec![-120, 96, 12]));
        assert_eq!(Challenge::from_code(&challenge.code()).as_ref(), Ok(&challenge));
        assert_eq!(challenge.parting(&[-120, 96, 12]), None);
        assert_eq!(challenge.parting(&[-118, 90, 6]), Some(1));
    }

    #[test]
    fn words_after_a_link_are_ignored() {
        for words in ["。", "%EF%BC%8C%E5%BF%AB", ". Your turn", "abc"] {
            assert_eq!(Challenge::from_code(&format!("{}{words}", code())), Challenge::from_code(code()));
        }
    }

    #[test]
    fn a_link_that_is_cut_or_edited_anywhere_is_refused() {
        let code = code();
        for at in 0..code.len() {
            let other = if &code[at..=at] == "2" { "1" } else { "2" };
            let edited = [&code[..at], other, &code[at + 1..]].concat();
            assert_eq!(
                [&code[..at], &edited].map(Challenge::from_code),
                [const { Err(CodeError::Damaged) }; 2]
            );
        }
        assert_eq!(Challenge::from_code(&format!("2.{:08x}", crc32(b"2"))), Err(CodeError::Newer));
    }
}
