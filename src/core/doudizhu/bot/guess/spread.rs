//! The chances of every hand of so many cards, where each count of each rank has odds of its own.
//!
//! The ranks are tied only by the hand's size, so the forward-backward algorithm sums over all hands exactly.

use crate::core::doudizhu::{Counts, Rank};

/// A number for each rank, and for each count of it from none to four.
pub type ByCount<T> = [[T; 5]; Rank::COUNT];

pub struct Spread {
    odds: ByCount<f64>,
    cards: usize,
    /// The summed odds of all the ways in which the lowest so many ranks make up so many cards.
    ways: [[f64; Counts::MAX_LEN + 1]; Rank::COUNT + 1],
}

impl Spread {
    /// Some hand of that many `cards` must have odds above zero.
    pub fn new(odds: ByCount<f64>, cards: usize) -> Self {
        let mut ways = [[0.0; Counts::MAX_LEN + 1]; Rank::COUNT + 1];
        ways[0][0] = 1.0;
        for (rank, odds) in odds.iter().enumerate() {
            for total in 0..=cards {
                let with = |count: usize| odds[count] * ways[rank][total - count];
                ways[rank + 1][total] = (0..=total.min(4)).map(with).sum();
            }
        }
        Self { odds, cards, ways }
    }

    pub fn chance_of(&self, hand: Counts) -> f64 {
        let odds: f64 = Rank::all().map(|rank| self.odds[rank.index()][hand.count(rank)]).product();
        odds / self.ways[Rank::COUNT][self.cards]
    }

    pub fn chances(&self) -> ByCount<f64> {
        let mut chances = ByCount::default();
        // That the higher ranks leave so many cards.
        let mut leaving = [0.0; Counts::MAX_LEN + 1];
        leaving[self.cards] = 1.0;
        for rank in (0..Rank::COUNT).rev() {
            let before = std::mem::take(&mut leaving);
            for left in (0..=self.cards).filter(|&left| before[left] > 0.0) {
                for (count, chance) in self.given(rank, left) {
                    chances[rank][count] += before[left] * chance;
                    leaving[left - count] += before[left] * chance;
                }
            }
        }
        chances
    }

    /// A hand, drawn from the highest rank down. `luck` gives each rank a number from 0 up to 1.
    pub fn draw(&self, luck: impl Fn(Rank) -> f64) -> Counts {
        let mut hand = Counts::EMPTY;
        for rank in (0..Rank::COUNT).rev().map(Rank::at) {
            let (mut luck, mut drawn) = (luck(rank), 0);
            for (count, chance) in self.given(rank.index(), self.cards - hand.len()) {
                if luck >= 0.0 && chance > 0.0 {
                    drawn = count;
                }
                luck -= chance;
            }
            hand += Counts::of(rank, drawn);
        }
        hand
    }

    /// Each count of `rank` with its chance, where it and the lower ranks make up `left` cards.
    fn given(&self, rank: usize, left: usize) -> impl Iterator<Item = (usize, f64)> {
        let share = self.ways[rank + 1][left].recip();
        (0..=left.min(4))
            .map(move |count| (count, self.odds[rank][count] * self.ways[rank][left - count] * share))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::core::doudizhu::cards;

    /// Two cards of 3344 5, where the 5 is three times as likely as counting says.
    fn spread() -> Spread {
        let mut odds = [[1.0, 0.0, 0.0, 0.0, 0.0]; Rank::COUNT];
        odds[..3].copy_from_slice(&[
            [1.0, 2.0, 1.0, 0.0, 0.0],
            [1.0, 2.0, 1.0, 0.0, 0.0],
            [1.0, 3.0, 0.0, 0.0, 0.0],
        ]);
        Spread::new(odds, 2)
    }

    const HANDS: [(&str, f64); 5] = [("33", 1.0), ("34", 4.0), ("44", 1.0), ("35", 6.0), ("45", 6.0)];

    #[test]
    fn its_chances_are_those_of_listing_the_hands() {
        for (hand, odds) in HANDS {
            assert!((spread().chance_of(cards(hand)) - odds / 18.0).abs() < 1e-12, "{hand}");
        }
        let eighteenths =
            spread().chances().map(|chances| chances.map(|chance| (18.0 * chance).round() as u8));
        assert_eq!(
            eighteenths[..4],
            [[7, 10, 1, 0, 0], [7, 10, 1, 0, 0], [6, 12, 0, 0, 0], [18, 0, 0, 0, 0]]
        );
    }

    #[test]
    fn it_draws_each_hand_as_often_as_its_chance_says() {
        // Evenly spaced luck for the 5 and for the 4.
        let luck =
            |draw: usize, rank: Rank| (0.5 + [0, draw % 60, draw / 60][rank.index() % 3] as f64) / 60.0;
        let drawn: Vec<_> = (0..3600).map(|draw| spread().draw(|rank| luck(draw, rank))).collect();
        for (hand, odds) in HANDS {
            assert_eq!(drawn.iter().filter(|&&it| it == cards(hand)).count(), 200 * odds as usize, "{hand}");
        }
    }
}
