//! Finds more deals that explain the clues, by exchanging cards between the hidden hands of a few that do.
//!
//! Late in a game only one random deal in thousands may fit. Each walker is a Metropolis chain, so it stays in
//! a deal about as long as that is likely. A step must first get past a hunch, which costs nothing, and the clues
//! then correct for that (delayed acceptance).

use rand::RngExt;

use super::clues::{Clues, Fit};
use super::hunches::Hunches;
use crate::core::doudizhu::bot::network::Valuer;
use crate::core::doudizhu::{BySeat, Counts, PlayView};
use crate::core::random::{self, Random};

/// How many cards change hands in a step, by lot. Two let a pair move whole.
const EXCHANGED: [usize; 4] = [1, 1, 2, 1];
/// A step is given up once the clues still to come would have to favour it by more than this.
const HOPE: f64 = 2.0;

pub struct Walker {
    pub hands: BySeat<Counts>,
    /// Its fit after each clue.
    trail: Vec<Fit>,
}

impl Walker {
    pub fn new(valuer: &mut Valuer, clues: &mut Clues, hands: BySeat<Counts>) -> Self {
        Self { hands, trail: trail(valuer, clues, hands).collect() }
    }

    pub fn fit(&self) -> Fit {
        self.trail.last().copied().unwrap_or(Fit::BEFORE_ANY)
    }

    /// Tries one exchange, and learns from it.
    pub fn step(&mut self, valuer: &mut Valuer, clues: &mut Clues, hunches: &mut Hunches, rng: &mut Random) {
        let hands = exchanged(clues.view, self.hands, EXCHANGED[random::below(rng, EXCHANGED.len())], rng);
        let next = clues.view.tricks().next();
        let change = (self.hands[next], hands[next]);
        let hunch = hunches.odds(change);
        if hands == self.hands || rng.random::<f64>() > hunch {
            return;
        }
        let (needed, whole) = (hunch * rng.random::<f64>(), self.fit().likelihood());
        let mut odds = 1.0;
        let hopeful = |(new, old): &(Fit, &Fit)| {
            odds = new.likelihood() / old.likelihood();
            odds * (old.likelihood() / whole).min(HOPE) >= needed
        };
        let trail: Vec<_> =
            trail(valuer, clues, hands).zip(&self.trail).take_while(hopeful).map(|(new, _)| new).collect();
        hunches.learn(change, odds);
        if trail.len() == self.trail.len() {
            *self = Self { hands, trail };
        }
    }
}

fn trail(valuer: &mut Valuer, clues: &mut Clues, hands: BySeat<Counts>) -> impl Iterator<Item = Fit> {
    let mut fit = Fit::BEFORE_ANY;
    (0..clues.count()).map(move |number| {
        clues.weigh(valuer, number, &hands, &mut fit);
        fit
    })
}

/// Each hidden hand must hold a card that is not known.
fn exchanged(view: &PlayView, mut hands: BySeat<Counts>, cards: usize, rng: &mut Random) -> BySeat<Counts> {
    let [next, previous] = view.tricks().hidden_seats();
    for _ in 0..cards {
        let [given, taken] = [next, previous].map(|seat| {
            let unknown = hands[seat] - view.tricks().known(seat);
            unknown.iter().skip(random::below(rng, unknown.len())).take(1).collect::<Counts>()
        });
        (hands[next], hands[previous]) = (hands[next] - given + taken, hands[previous] - taken + given);
    }
    hands
}
