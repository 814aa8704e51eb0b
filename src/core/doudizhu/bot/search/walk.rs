//! Finds more deals that explain the clues, by exchanging cards between the hidden hands of a few that do.
//!
//! Late in a game only one random deal in thousands may fit. Each walker is a Metropolis chain, so it stays in
//! a deal about as long as that is likely.

use rand::Rng;

use super::clues::{Clues, Fit};
use crate::core::doudizhu::bot::network::Valuer;
use crate::core::doudizhu::{BySeat, Counts, PlayView};
use crate::core::random::{self, Random};

/// How many cards change hands in successive steps. Two let a pair move whole.
const EXCHANGED: [usize; 4] = [1, 1, 2, 1];
/// A step is given up once the clues still to come would have to favour it by more than this.
const HOPE: f64 = 3.0;

pub struct Walker {
    pub hands: BySeat<Counts>,
    /// Its likelihood after each clue.
    trail: Vec<f64>,
    steps: usize,
}

impl Walker {
    pub fn new(valuer: &mut Valuer, clues: &mut Clues, hands: BySeat<Counts>) -> Self {
        Self { hands, trail: trail(valuer, clues, hands).collect(), steps: 0 }
    }

    /// Tries one exchange.
    pub fn step(&mut self, valuer: &mut Valuer, clues: &mut Clues, rng: &mut Random) {
        let hands = exchanged(clues.view, self.hands, EXCHANGED[self.steps % EXCHANGED.len()], rng);
        let (needed, whole) = (rng.r#gen::<f64>(), self.trail.last().copied().unwrap_or(1.0));
        let hopeful = |(new, old): &(f64, &f64)| new / *old * (*old / whole).min(HOPE) >= needed;
        let trail: Vec<_> =
            trail(valuer, clues, hands).zip(&self.trail).take_while(hopeful).map(|(new, _)| new).collect();
        if trail.len() == self.trail.len() {
            (self.hands, self.trail) = (hands, trail);
        }
        self.steps += 1;
    }
}

fn trail(valuer: &mut Valuer, clues: &mut Clues, hands: BySeat<Counts>) -> impl Iterator<Item = f64> {
    let mut fit = Fit::BEFORE_ANY;
    (0..clues.count()).map(move |number| {
        clues.weigh(valuer, number, &hands, &mut fit);
        fit.likelihood()
    })
}

/// Each hidden hand must hold a card that is not known.
fn exchanged(view: &PlayView, mut hands: BySeat<Counts>, cards: usize, rng: &mut Random) -> BySeat<Counts> {
    let [next, previous] = view.seat().others();
    for _ in 0..cards {
        let [given, taken] = [next, previous].map(|seat| {
            let unknown = hands[seat] - view.tricks().known(seat);
            unknown.iter().skip(random::below(rng, unknown.len())).take(1).collect::<Counts>()
        });
        (hands[next], hands[previous]) = (hands[next] - given + taken, hands[previous] - taken + given);
    }
    hands
}
