//! Lines up weighed deals so that the first few, however many, stand for all of them.
//!
//! A search may stop after any deal, and should not have spent its time on unlikely ones. So each gets its weight over
//! a random share as its priority (Duffield, Lund and Thorup's priority sampling), and the highest go first.

use rand::RngExt;

use crate::core::doudizhu::{BySeat, Counts};
use crate::core::random::Random;

struct Entry {
    hands: BySeat<Counts>,
    weight: f64,
    priority: f64,
}

pub struct Queue(Vec<Entry>);

impl Queue {
    /// Keeps the first `most` of the weighed `deals`.
    pub fn new(deals: impl Iterator<Item = (BySeat<Counts>, f64)>, most: usize, rng: &mut Random) -> Self {
        let entry = |(hands, weight)| Entry { hands, weight, priority: weight / (1.0 - rng.random::<f64>()) };
        let mut entries: Vec<_> = deals.map(entry).collect();
        entries.sort_by(|a, b| b.priority.total_cmp(&a.priority));
        let mut all = Self(entries);
        let least = all.least_weight(most);
        all.0.truncate(most);
        all.0.iter_mut().for_each(|entry| entry.weight = entry.weight.max(least));
        all
    }

    pub fn get(&self, place: usize) -> Option<BySeat<Counts>> {
        self.0.get(place).map(|entry| entry.hands)
    }

    /// What each of the `first` deals counts for, of 1 in all.
    pub fn shares(&self, first: usize) -> impl Iterator<Item = f32> {
        let least = self.least_weight(first);
        let weights = self.0[..first].iter().map(move |entry| entry.weight.max(least));
        let total: f64 = weights.clone().sum();
        weights.map(move |weight| (weight / total) as f32)
    }

    /// A light deal among the `first` weighs this much, since it stands in for those left out.
    fn least_weight(&self, first: usize) -> f64 {
        self.0.get(first).map_or(0.0, |next| next.priority)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::core::doudizhu::Rank;
    use crate::core::random;

    #[test]
    fn the_first_few_stand_for_all_on_average() {
        let (rng, hands) = (&mut random::seeded(1), |rank| BySeat([Counts::of(rank, 1); 3]));
        let weights = [25.0, 20.0, 12.0, 10.0, 8.0, 6.0, 5.0, 4.0, 3.0, 2.0, 2.0, 1.0, 1.0, 0.5, 0.5];
        for (most, first) in [(15, 8), (10, 8), (8, 8), (20, 15)] {
            let mut shares = [0.0; Rank::COUNT];
            for _ in 0..2000 {
                let queue = Queue::new(Rank::all().map(hands).zip(weights), most, rng);
                assert!(queue.get(most).is_none());
                for (place, share) in queue.shares(first).enumerate() {
                    let rank = Rank::all().position(|rank| queue.get(place) == Some(hands(rank))).unwrap();
                    shares[rank] += f64::from(share) / 20.0;
                }
            }
            assert!(
                weights.iter().zip(shares).all(|(weight, share)| (weight - share).abs() < 0.6),
                "{shares:?}"
            );
        }
    }
}
