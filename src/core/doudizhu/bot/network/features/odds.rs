//! How likely another seat is to hold an answer, were the unknown cards dealt at random.
//!
//! It is exact for singles. Otherwise it takes the ranks as independent, and leaves wild cards aside.

use crate::core::doudizhu::{Counts, Play, Rank, Seat, Tricks, higher_bodies};

pub struct Odds {
    cards_left: usize,
    /// The cards that it may hold, and those of them that it does.
    possible: Counts,
    known: Counts,
    /// Of so many unknown cards, that it holds at least so many.
    at_least: [[f32; 5]; 5],
    /// That it has no higher single, pair or triple than each rank.
    pub unbeaten: [[f32; Rank::COUNT]; 3],
}

impl Odds {
    pub fn new(tricks: &Tricks, seat: Seat, possible: Counts) -> Self {
        let (wild, known, cards_left) = (tricks.wild(), tricks.known(seat), tricks.cards_left(seat));
        let (pool, drawn) = ((possible - known).len() as f32, (cards_left - known.len()) as f32);
        // That the next unknown card is the seat's, after `own` of the `earlier` ones were.
        let is_own = |earlier: usize, own: usize| {
            ((drawn - own as f32) / (pool - earlier as f32).max(1.0)).clamp(0.0, 1.0)
        };
        let mut at_least = [[1.0, 0.0, 0.0, 0.0, 0.0]; 5];
        for earlier in 0..4 {
            let before = at_least[earlier];
            for own in 0..=earlier {
                at_least[earlier + 1][own + 1] =
                    before[own + 1] + (before[own] - before[own + 1]) * is_own(earlier, own);
            }
        }
        let (possible, known) = (wild.naturals(possible), wild.naturals(known));
        let mut odds = Self { cards_left, possible, known, at_least, unbeaten: [[1.0; Rank::COUNT]; 3] };
        let ([mut singles, mut pairs, mut triples], mut higher) = ([1.0; 3], 0);
        let mut none_of = [1.0; Counts::DECK.len()];
        for earlier in 0..pool as usize {
            none_of[earlier + 1] = none_of[earlier] * (1.0 - is_own(earlier, 0));
        }
        for rank in (1..Rank::COUNT).rev().map(Rank::at) {
            higher += (possible - known).count(rank);
            singles *= f32::from(known.count(rank) == 0);
            pairs *= 1.0 - odds.holds(rank, 2);
            triples *= 1.0 - odds.holds(rank, 3);
            for (unbeaten, chance) in
                odds.unbeaten.iter_mut().zip([singles * none_of[higher], pairs, triples])
            {
                unbeaten[rank.index() - 1] = chance;
            }
        }
        odds
    }

    fn holds(&self, rank: Rank, width: usize) -> f32 {
        self.at_least[(self.possible - self.known).count(rank)][width.saturating_sub(self.known.count(rank))]
    }

    /// That it can beat `play` in kind.
    pub fn beats(&self, play: Play) -> f32 {
        let width = play.body().count(play.rank());
        if self.cards_left < play.cards().len() {
            0.0
        } else if play.length() == 1 && width <= self.unbeaten.len() {
            1.0 - self.unbeaten[width - 1][play.rank().index()]
        } else {
            let body = |lowest| Counts::run(lowest, play.length(), 1).ranks();
            let holds = |lowest| body(lowest).map(|rank| self.holds(rank, width)).product::<f32>();
            1.0 - higher_bodies(self.possible, play).map(|lowest| 1.0 - holds(lowest)).product::<f32>()
        }
    }

    /// That it has a bomb or the rocket.
    pub fn bomb(&self) -> f32 {
        let rocket: f32 = Counts::JOKERS.ranks().map(|rank| self.holds(rank, 1)).product();
        let no_four: f32 = self.possible.at_least(4).map(|rank| 1.0 - self.holds(rank, 4)).product();
        1.0 - no_four * (1.0 - rocket * f32::from(self.cards_left > 1))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::core::doudizhu::{Mode, Wild, cards};

    /// Those of the landlord, who holds two of the `possible` cards.
    fn odds(bottom: &str, possible: &str) -> Odds {
        let mut tricks = Tricks::new(Mode::Classic, Seat::default(), cards(bottom), Wild::NONE);
        tricks.advance(Play::read(cards("333444555666777888")));
        Odds::new(&tricks, Seat::default(), cards(possible))
    }

    #[test]
    fn the_odds_are_those_of_counting_the_hands() {
        let (odds, play) = (odds("333", "9TKKA"), |text| Play::read(cards(text)).unwrap());
        // Of the ten hands of two cards, one has nothing over a queen, four have the ace, and one the kings.
        let expected = [("Q", 0.9), ("K", 0.4), ("A", 0.0), ("QQ", 0.1), ("QQQ", 0.0)];
        for (text, chance) in expected {
            assert!((odds.beats(play(text)) - chance).abs() < 1e-6, "{text}");
        }
    }

    #[test]
    fn a_known_card_is_certain() {
        assert_eq!(odds("33A", "9TKKA").beats(Play::read(cards("K")).unwrap()), 1.0);
        assert_eq!([odds("3BR", "9TBR").bomb(), odds("33R", "9BR").bomb()], [1.0, 0.5]);
    }
}
