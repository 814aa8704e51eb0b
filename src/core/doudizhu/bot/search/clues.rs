//! What the other seats' calls and turns say of a deal: how likely each seat was to choose so with those cards.
//!
//! A seat may choose much as the network does, or loosely, as many people do. Both are weighed over all of its
//! choices, so a sharp player is read closely, and an odd turn of a loose one misleads little.

use std::collections::HashMap;

use super::shortlist::shorten;
use crate::core::doudizhu::bot::expert::{self, body};
use crate::core::doudizhu::bot::network::{Caller, Situation, Value, Valuer};
use crate::core::doudizhu::{Auction, BySeat, Call, Counts, PlayView, Seat, Turn};

/// How far back it looks, in turns of all three seats.
const MEMORY: usize = 24;
/// In points.
const CALL_TEMPERATURE: f32 = 0.7;
/// The least likelihood of any call, since people choose otherwise.
const CALL_FLOOR: f32 = 0.08;

struct Player {
    /// Of all players.
    share: f64,
    /// In [`Value::worth`], in an even game.
    temperature: f32,
    /// The share of its turns that are random.
    whims: f32,
}

const PLAYERS: [Player; 2] = [
    Player { share: 0.65, temperature: 0.05, whims: 0.01 },
    Player { share: 0.35, temperature: 0.15, whims: 0.18 },
];

/// For each of [`PLAYERS`].
type Likelihoods = [f64; PLAYERS.len()];

/// How well a deal explains the clues so far.
#[derive(Clone, Copy, Debug)]
pub struct Fit(BySeat<Likelihoods>);

impl Fit {
    pub const BEFORE_ANY: Self = Self(BySeat([[PLAYERS[0].share, PLAYERS[1].share]; 3]));

    pub fn likelihood(&self) -> f64 {
        self.0.0.iter().map(|players| players.iter().sum::<f64>()).product()
    }

    /// The chance that `seat` plays loosely, if this is the deal.
    pub fn looseness(&self, seat: Seat) -> f64 {
        let [sharp, loose] = self.0[seat];
        loose / (sharp + loose)
    }
}

enum Clue {
    Call(Auction, Call),
    Turn(Box<Situation>, Turn),
}

/// The calls, and then the turns from the latest back, since early ones are dear to value.
pub struct Clues<'a> {
    pub view: &'a PlayView,
    clues: Vec<(Seat, Clue)>,
    /// By clue, and the hand that its seat now holds.
    known: HashMap<(usize, Counts), Likelihoods>,
}

impl<'a> Clues<'a> {
    pub fn of(view: &'a PlayView) -> Self {
        let calls = view.auction().into_iter().flat_map(|auction| {
            let said = auction.said().iter().enumerate();
            said.map(|(place, &(seat, _, call))| (seat, Clue::Call(auction.before(place), call)))
        });
        let mut situation = Situation::opening(view.tricks(), view.auction());
        let mut turns = Vec::new();
        for &turn in view.history() {
            turns.push((situation.tricks().turn(), Clue::Turn(Box::new(situation), turn)));
            situation = situation.after(turn);
        }
        let clues = calls.chain(turns.into_iter().rev().take(MEMORY));
        Self { view, clues: clues.filter(|(seat, _)| *seat != view.seat()).collect(), known: HashMap::new() }
    }

    pub fn count(&self) -> usize {
        self.clues.len()
    }

    /// Takes the clue of this `number` into the `fit` of `hands`.
    pub fn weigh(&mut self, valuer: &mut Valuer, number: usize, hands: &BySeat<Counts>, fit: &mut Fit) {
        let (tricks, &(seat, ref clue)) = (self.view.tricks(), &self.clues[number]);
        let at_first = hands[seat] + tricks.played(seat);
        let likelihoods = self.known.entry((number, hands[seat])).or_insert_with(|| match clue {
            Clue::Call(auction, made) => {
                let early = tricks.wild().first(tricks.mode().variant().early_wild_ranks());
                let wild = auction.landlord().map_or(early, |_| tricks.wild());
                let is_taken = auction.landlord().is_some() && auction.rules().everyone_doubles;
                let bottom = is_taken.then(|| tricks.bottom());
                let hand = if seat == tricks.landlord() && !is_taken {
                    at_first - tricks.bottom()
                } else {
                    at_first
                };
                let shown = BySeat::from_fn(|seat| tricks.is_open(seat));
                [of_call(valuer, Caller { auction, hand, bottom, wild, shown }, *made); _]
            }
            Clue::Turn(then, taken) => of_turn(valuer, then, at_first - then.tricks().played(seat), *taken),
        });
        for (all, one) in fit.0[seat].iter_mut().zip(likelihoods) {
            *all *= *one;
        }
    }
}

fn of_call(valuer: &mut Valuer, caller: Caller, made: Call) -> f64 {
    let appeals = expert::appeals(valuer, caller, 0.0);
    let own = appeals.iter().find(|(call, _)| *call == made).map_or(0.0, |&(_, points)| points);
    let odds_against: f32 =
        appeals.iter().map(|(_, points)| libm::expf((points - own) / CALL_TEMPERATURE)).sum();
    (CALL_FLOOR + (1.0 - CALL_FLOOR) / odds_against).into()
}

fn of_turn(valuer: &mut Valuer, situation: &Situation, hand: Counts, taken: Turn) -> Likelihoods {
    let mut options = Vec::with_capacity(64);
    situation.tricks().for_each_option(hand, |turn| options.push(turn));
    // Wings multiply the options and tell little, so each body counts once.
    let bodies = options.chunk_by(|&a, &b| body(a) == body(b)).count();
    if bodies == 1 {
        return [1.0; _];
    }
    shorten(valuer.planner(), &mut options, hand, situation.tricks().wild());
    options.retain(|&turn| body(turn) != body(taken));
    options.dedup_by_key(|turn| body(*turn));
    options.insert(0, taken);
    let mut values: Vec<Value> = Vec::with_capacity(options.len());
    valuer.turns(situation, hand, &options, |_, value| values.push(value));
    let best = values.iter().fold(&values[0], |best, it| if it.worth() > best.worth() { it } else { best });
    // As a game is decided the options' values draw together, but players choose no less carefully.
    let openness = (4.0 * best.chance * (1.0 - best.chance) + 0.01).sqrt();
    PLAYERS.map(|Player { temperature, whims, .. }| {
        let odds = |value: &Value| libm::expf((value.worth() - best.worth()) / (temperature * openness));
        let chosen = odds(&values[0]) / values.iter().map(odds).sum::<f32>();
        (whims / bodies as f32 + (1.0 - whims) * chosen).into()
    })
}
