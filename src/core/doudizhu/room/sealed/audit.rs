//! The check of a deal once its seeds are told: every step is taken again, and every move is made with the true hands.

use super::{Author, HOST_SEAT, SealedDeal, Step};
use crate::core::doudizhu::{BySeat, Game, Record, Seat};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// It was played to the end, and nobody cheated. No other outcome is scored.
    Scored(Record),
    /// All passed.
    ThrownIn,
    CalledOff,
    /// The first thing that went wrong, and the seat whose phone did it. For a bot's seat, that is the host's.
    Foul(Seat, Foul),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Foul {
    /// It played or showed a card that it did not hold.
    NotHeld,
    /// It did not shuffle, or turn cards up, as it had pledged to.
    Dealing,
    /// It stopped a deal in which nothing was wrong.
    FalseAlarm,
    /// The host passed on something that its seat never signed, or that the rules refuse.
    Forgery,
}

impl SealedDeal {
    /// `None` until two seeds are told. They give every secret, at a table of three too.
    pub(super) fn audit(&self) -> Option<Outcome> {
        let dealing = &self.dealing;
        let mut tellers = dealing.told.iter().filter(|told| told.1 == Step::Seed).map(|told| told.0);
        let (first_teller, _) = tellers.next().zip(tellers.next())?;
        let secrets = self.terms().secrets(BySeat::from_fn(|seat| dealing.told_key(seat, Step::Seed)));
        let foul =
            |seat, foul| Some(Outcome::Foul(self.terms().person(seat).map_or(HOST_SEAT, |_| seat), foul));

        for (seat, step, bytes) in &dealing.told {
            if dealing.honest(*seat, *step, &secrets).is_some_and(|honest| honest != *bytes) {
                return foul(*seat, Foul::Dealing);
            }
        }
        let mut game = Game::new(self.terms().rules, dealing.deal(&secrets)?);
        for (made, _) in &self.moves {
            let seat = made.event.seat;
            if made.shown.is_some_and(|shown| shown != game.cards(seat)) || game.apply(made.event).is_err() {
                return foul(if made.author == Author::Host { HOST_SEAT } else { seat }, Foul::NotHeld);
            }
        }
        match game.settlement() {
            Some(_) => Some(Outcome::Scored(game.record().clone())),
            None => foul(first_teller, Foul::FalseAlarm),
        }
    }
}
