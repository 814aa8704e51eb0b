//! An endgame with the seat that the player takes, and the code that links carry it in.

use std::fmt;
use std::str::FromStr;

use crate::core::doudizhu::bot::solver::Endgame;
use crate::core::doudizhu::{BySeat, Cards, Counts, Play, Seat};
use crate::core::random;

/// Its code is `HANDS.PLAYER.TURN`, then `.SEAT.PLAY` if there is a play to beat: `33A-K2.0.0.1.4`.
/// Hands come in the order of play, the landlord's first, and seats count them from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Setup {
    endgame: Endgame,
    player: Seat,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("not the code of an endgame")]
pub struct BadCode;

impl Setup {
    /// `None` unless `player` takes part in `endgame`, which comes from [`Endgame::new`].
    pub fn new(endgame: Endgame, player: Seat) -> Option<Self> {
        (!endgame.hand(player).is_empty()).then_some(Self { endgame, player })
    }

    pub fn endgame(&self) -> &Endgame {
        &self.endgame
    }

    pub fn player(&self) -> Seat {
        self.player
    }

    /// Cards for the hands, and for the play to beat. Their suits are mixed, and the same each time.
    pub fn cards(&self) -> (BySeat<Cards>, Cards) {
        let mut deck = Cards::DECK.shuffled(&mut random::seeded(self.endgame.cards().bits()));
        let mut take = |hand: Counts| {
            let draw = |rank| deck.iter().position(|card| card.rank() == rank).map(|at| deck.remove(at));
            hand.iter().filter_map(draw).collect()
        };
        let hands = BySeat::from_fn(|seat| take(self.endgame.hand(seat)));
        (hands, take(self.endgame.to_beat().map_or(Counts::EMPTY, Play::cards)))
    }
}

impl fmt::Display for Setup {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let hands: Vec<_> = self.endgame.seats().map(|seat| self.endgame.hand(seat).to_string()).collect();
        write!(f, "{}.{}.{}", hands.join("-"), self.player.index(), self.endgame.turn().index())?;
        self.endgame.last_play().map_or(Ok(()), |(owner, play)| write!(f, ".{}.{play}", owner.index()))
    }
}

impl FromStr for Setup {
    type Err = BadCode;
    fn from_str(code: &str) -> Result<Self, BadCode> {
        let seat = |digit: &str| Seat::try_from(digit.parse::<u8>().ok()?).ok();
        let read = || {
            let mut fields = code.trim().split('.');
            let hands: Vec<Counts> =
                fields.next()?.split('-').map(|hand| hand.parse().ok()).collect::<Option<_>>()?;
            let player = seat(fields.next()?)?;
            let mut endgame = Endgame::new(&hands, seat(fields.next()?)?).ok()?;
            if let Some(owner) = fields.next() {
                endgame = endgame.facing(seat(owner)?, fields.next()?.parse().ok()?).ok()?;
            }
            Self::new(endgame, player).filter(|_| fields.next().is_none())
        };
        read().ok_or(BadCode)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_code_reads_back_and_gets_distinct_cards() {
        for code in ["33A-K2.0.0", "33A-K2.0.1", "45TBR-3KK-K.2.1.2.33"] {
            let setup: Setup = code.parse().unwrap();
            assert_eq!(setup.to_string(), code);
            let (hands, played) = setup.cards();
            assert_eq!(hands.map(Cards::counts), BySeat::from_fn(|seat| setup.endgame.hand(seat)));
            let all = hands.0.into_iter().fold(played, |all, hand| all | hand);
            assert_eq!(all.counts(), setup.endgame.cards() + played.counts());
        }
    }

    #[test]
    fn a_damaged_code_is_refused() {
        let codes = "|33A-K2|33A-K2.0|33A-K2.2.0|33A-K2.0.2|33A-.0.0|333-33.0.0|3-4.0.0.1|3-4.0.0.0.5|\
                     3-4.0.0.1.56|3-4.0.0.1.5.|3-4-5-6.0.0|王-4.0.0";
        for code in codes.split('|') {
            assert_eq!(code.parse::<Setup>(), Err(BadCode), "{code}");
        }
    }
}
