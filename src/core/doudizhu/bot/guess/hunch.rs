//! A guess as a player would say it: who holds the big cards, and whether a bomb is out.

use serde::{Deserialize, Serialize};

use super::{Guess, Seen};
use crate::core::doudizhu::bot::network::Reader;
use crate::core::doudizhu::{Counts, Rank, Seat, Wild};
use crate::core::random;

/// Enough that a chance is within about a point of the guess's own.
const DEALS: usize = 1024;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Holding {
    BigJoker,
    SmallJoker,
    /// One or more.
    Two,
    /// Any, the rocket and soft bombs included.
    Bomb,
}

impl Holding {
    pub const ALL: [Self; 4] = [Self::BigJoker, Self::SmallJoker, Self::Two, Self::Bomb];

    /// Whether some `len` of these `cards` would have it.
    pub fn is_in(self, cards: Counts, len: usize, wild: Wild) -> bool {
        match self {
            Self::BigJoker => cards.count(Rank::BIG_JOKER) > 0,
            Self::SmallJoker => cards.count(Rank::SMALL_JOKER) > 0,
            Self::Two => cards.count(Rank::TWO) > 0,
            Self::Bomb => len >= 2 && cards.contains(Counts::JOKERS) || wild.best_bomb(cards, len).is_some(),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Hunch {
    pub seat: Seat,
    pub holding: Holding,
    /// Exactly 0 or 1 only where counting the cards proves it.
    pub chance: f32,
}

/// Holding by holding, one for each other player. What nobody else can have is left out.
pub fn hunches(reader: &Reader, seen: &Seen) -> Vec<Hunch> {
    let (tricks, wild, pool) = (seen.tricks, seen.tricks.wild(), seen.pool());
    let deals: Vec<_> = Guess::new(reader, seen).deals(&mut random::seeded(0)).take(DEALS).collect();
    let hunch = |holding: Holding, seat: Seat| {
        let (known, drawn) = (tricks.known(seat), seen.unknown_cards(seat));
        let least = if drawn == pool.len() { known + pool } else { known };
        let most = if drawn == 0 { known } else { known + pool };
        let has = |cards| holding.is_in(cards, tricks.cards_left(seat), wild);
        let chance = match (has(least), has(most)) {
            (true, _) => 1.0,
            (_, false) => 0.0,
            _ => (deals.iter().filter(|hands| has(hands[seat])).count() as f32 + 0.5) / (DEALS + 1) as f32,
        };
        Hunch { seat, holding, chance }
    };
    let by_holding = Holding::ALL
        .map(|holding| tricks.seats().others(seen.seat).map(|seat| hunch(holding, seat)).collect::<Vec<_>>());
    by_holding.into_iter().filter(|row| row.iter().any(|hunch| hunch.chance > 0.0)).flatten().collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::core::doudizhu::cards;

    #[test]
    fn the_rocket_is_a_bomb() {
        assert!(Holding::Bomb.is_in(cards("3BR"), 3, Wild::NONE));
        assert!(!Holding::Bomb.is_in(cards("3BR"), 1, Wild::NONE));
    }
}
