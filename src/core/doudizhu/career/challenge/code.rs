//! A challenge as a link spells it: a head, a part for each game, and a checksum, with dots between.
//!
//! docs/formats.md lays out both versions.

use super::Challenge;
use crate::core::checksum::crc32;
use crate::core::doudizhu::bot::Level;
use crate::core::doudizhu::career::{Attempt, Day};
use crate::core::doudizhu::{CodeError, Record, Seat};

const AUTOPILOT: u8 = 1;
const COACHED: u8 = 2;

impl Challenge {
    pub fn code(&self) -> String {
        let day = self.day.map(|day| day.0.to_string()).unwrap_or_default();
        let mut body = format!("2{}{day}", self.seat.index());
        for attempt in &self.attempts {
            let help = AUTOPILOT * u8::from(attempt.autopilot) + COACHED * u8::from(attempt.coached);
            let matchpoints = attempt.matchpoints.map_or("-".to_owned(), |points| points.to_string());
            body += &format!(".{}{help}{matchpoints}{}", attempt.opponents as u8, attempt.record.code());
        }
        format!("{body}.{:08x}", crc32(body.as_bytes()))
    }

    /// Reads the code that `text` begins with, since a message's next words often stick to a link.
    pub fn from_code(text: &str) -> Result<Self, CodeError> {
        let mut dots = text.match_indices('.').take(Self::MAX_DEALS + 1).map(|(at, _)| text.split_at(at));
        let summed =
            |(body, rest): &(&str, &str)| rest.starts_with(&format!(".{:08x}", crc32(body.as_bytes())));
        let (body, _) = dots.find(summed).ok_or(CodeError::Damaged)?;
        let mut parts = body.split('.');
        let head = parts.next().unwrap_or_default();
        let challenge = match *head.as_bytes() {
            [b'1', seat, level] => {
                let attempts = parts.map(|code| plain_attempt(code, level)).collect::<Result<_, _>>()?;
                Self::new(read_seat(seat)?, None, attempts).map(Self::with_its_day)
            }
            [b'2', seat @ b'0'..=b'9', ..] => {
                let day = Some(&head[2..]).filter(|day| !day.is_empty());
                let day = day.map(str::parse).transpose().map_err(|_| CodeError::Damaged)?;
                Self::new(read_seat(seat)?, day.map(Day), parts.map(read_attempt).collect::<Result<_, _>>()?)
            }
            [b'3'..=u8::MAX, ..] => return Err(CodeError::Newer),
            _ => None,
        };
        challenge.ok_or(CodeError::Damaged)
    }

    /// Version 1 did not say whether its deals were a daily contest's.
    fn with_its_day(self) -> Self {
        if self.attempts.len() != Day::DEALS {
            return self;
        }
        let day = Day::beginning_with(self.attempts[0].record.deal()).filter(|&day| self.has_deals_of(day));
        Self { day, ..self }
    }
}

fn digit(character: u8, most: u8) -> Result<u8, CodeError> {
    character.checked_sub(b'0').filter(|&value| value <= most).ok_or(CodeError::Damaged)
}

fn read_seat(character: u8) -> Result<Seat, CodeError> {
    Seat::try_from(digit(character, 9)?).map_err(|_| CodeError::Damaged)
}

/// A game of which only the opponents are known.
fn plain_attempt(code: &str, level: u8) -> Result<Attempt, CodeError> {
    let opponents = *Level::ALL.get(usize::from(digit(level, 9)?)).ok_or(CodeError::Damaged)?;
    Ok(Attempt {
        record: Record::from_code(code)?,
        opponents,
        autopilot: false,
        coached: false,
        matchpoints: None,
    })
}

fn read_attempt(part: &str) -> Result<Attempt, CodeError> {
    let (&[level, help, matchpoints, ..], Some(code)) = (part.as_bytes(), part.get(3..)) else {
        return Err(CodeError::Damaged);
    };
    let help = digit(help, AUTOPILOT + COACHED)?;
    Ok(Attempt {
        autopilot: help & AUTOPILOT != 0,
        coached: help & COACHED != 0,
        matchpoints: (matchpoints != b'-').then(|| digit(matchpoints, Day::TOP)).transpose()?,
        ..plain_attempt(code, level)?
    })
}
