//! A picture of the hidden hands, and of who holds them, from one seat's view.
//!
//! The [`Reader`] says of each hidden hand how well each count of each rank would fit its calls and turns. Those fits
//! multiply the odds of counting alone, which makes a [`Spread`]. One spread cannot say "this or that", so the reader
//! gives a few, and the guess is their even mixture.

mod hunch;
mod seen;
mod spread;
#[cfg(all(test, feature = "console"))]
mod tests;

use std::array;

pub use hunch::{Holding, Hunch, hunches};
use rand::{Rng, RngExt};
pub use seen::Seen;
pub use spread::{ByCount, Spread};

use super::network::Reader;
use super::network::features::Tells;
use super::network::reader::{Sheet, WHOLE_HAND};
use crate::core::doudizhu::{BySeat, Counts, Rank, Seat};

pub const SPREADS: usize = 4;
/// No count is less likely than this beside its rank's likeliest, in log odds.
const LEAST_FIT: f32 = -14.0;
/// The ways to choose so many of so many cards.
const CHOICES: [[f64; 5]; 5] = [
    [1.0, 0.0, 0.0, 0.0, 0.0],
    [1.0, 1.0, 0.0, 0.0, 0.0],
    [1.0, 2.0, 1.0, 0.0, 0.0],
    [1.0, 3.0, 3.0, 1.0, 0.0],
    [1.0, 4.0, 6.0, 4.0, 1.0],
];

/// The lane of a rank's outputs that has the fit of holding `count`, in this `spread`.
pub const fn lane(spread: usize, count: usize) -> usize {
    5 * spread + count
}

pub struct Guess {
    hidden: [Seat; 2],
    /// The seat's own hand, and the cards that the others are known to hold.
    known: BySeat<Counts>,
    pool: Counts,
    /// Each is of the cards that the first hidden seat holds of the pool. The second has the rest.
    pub spreads: [Spread; SPREADS],
    looseness: [f32; 2],
}

impl Guess {
    pub fn new(reader: &Reader, seen: &Seen) -> Self {
        let read = |seat| seen.tricks.seats().has(seat).then(|| reader.read(&Tells::of(seen, seat)).outputs);
        Self::from_outputs(seen, seen.hidden_seats().map(read).each_ref().map(Option::as_ref))
    }

    /// The cards that are set aside in 二人 give nothing away, so they have no outputs.
    pub fn from_outputs(seen: &Seen, outputs: [Option<&Sheet>; 2]) -> Self {
        let (hidden, pool) = (seen.hidden_seats(), seen.pool());
        let known =
            BySeat::from_fn(|seat| if seat == seen.seat { seen.hand } else { seen.tricks.known(seat) });
        let odds = |spread: usize, rank: Rank| {
            let fit = |side: usize, drawn: usize| {
                let count = known[hidden[side]].count(rank) + drawn;
                outputs[side].map_or(0.0, |outputs| outputs[rank.index()][lane(spread, count)])
            };
            let (unknown, mut odds) = (pool.count(rank), [0.0; 5]);
            let fits = (0..=unknown).map(|drawn| fit(0, drawn) + fit(1, unknown - drawn));
            let best = fits.clone().fold(f32::MIN, f32::max);
            for (drawn, fit) in fits.enumerate() {
                odds[drawn] = CHOICES[unknown][drawn] * f64::from(libm::expf((fit - best).max(LEAST_FIT)));
            }
            odds
        };
        let spread = |spread| {
            Spread::new(array::from_fn(|rank| odds(spread, Rank::at(rank))), seen.unknown_cards(hidden[0]))
        };
        let looseness = outputs.map(|it| it.map_or(0.0, |it| 1.0 / (1.0 + libm::expf(-it[WHOLE_HAND][0]))));
        Self { hidden, known, pool, spreads: array::from_fn(spread), looseness }
    }

    /// That each seat holds each count of each rank. In 二人, the empty seat holds the cards that are set aside.
    pub fn chances(&self) -> BySeat<ByCount<f32>> {
        let mut chances = BySeat::<ByCount<f32>>::default();
        for spread in &self.spreads {
            for (rank, by_count) in Rank::all().zip(spread.chances()) {
                for (drawn, &chance) in by_count[..=self.pool.count(rank)].iter().enumerate() {
                    let hands = self.hands(Counts::of(rank, drawn));
                    for seat in Seat::ALL {
                        chances[seat][rank.index()][hands[seat].count(rank)] +=
                            chance as f32 / SPREADS as f32;
                    }
                }
            }
        }
        chances
    }

    /// The mean count of each rank in the hand of `seat`.
    pub fn expected(&self, seat: Seat) -> [f32; Rank::COUNT] {
        self.chances()[seat].map(|chances| (0..5).map(|count| count as f32 * chances[count]).sum())
    }

    /// Each card that `seat` might hold, with the chance that it does, the likeliest first. A rank's second card is less
    /// likely than its first.
    pub fn cards_by_chance(&self, seat: Seat) -> Vec<(Rank, f32)> {
        let chances = self.chances()[seat];
        let copies =
            |rank: Rank| (1..=4).map(move |copy| (rank, chances[rank.index()][copy..].iter().sum::<f32>()));
        let mut cards: Vec<_> = Rank::all().flat_map(copies).collect();
        cards.sort_by(|a, b| b.1.total_cmp(&a.1));
        cards
    }

    /// Whole deals without end, each as often as it is likely.
    ///
    /// They follow a randomly shifted Kronecker sequence, so the first few already give the big cards to each seat in
    /// about the right share.
    pub fn deals(self, rng: &mut impl Rng) -> impl Iterator<Item = BySeat<Counts>> + 'static {
        const PRIMES: [u8; Rank::COUNT] = [47, 43, 41, 37, 31, 29, 23, 19, 17, 13, 11, 7, 3, 2, 5];
        let shifts: [[f64; Rank::COUNT]; SPREADS] = array::from_fn(|_| array::from_fn(|_| rng.random()));
        (0..).map(move |number: usize| {
            let (round, spread) = (number / SPREADS, number % SPREADS);
            let step = |rank: Rank| f64::from(PRIMES[rank.index()]).sqrt();
            let luck = |rank: Rank| (shifts[spread][rank.index()] + round as f64 * step(rank)).fract();
            self.hands(self.spreads[spread].draw(luck))
        })
    }

    /// That another `seat` plays loosely, as most people do, and not as the network would.
    pub fn looseness(&self, seat: Seat) -> f32 {
        self.looseness[usize::from(seat != self.hidden[0])]
    }

    /// All hands, where the first hidden seat has `drawn` these cards of the pool.
    fn hands(&self, drawn: Counts) -> BySeat<Counts> {
        let mut hands = self.known;
        hands[self.hidden[0]] += drawn;
        hands[self.hidden[1]] += self.pool - drawn;
        hands
    }
}
