//! Plays the network against itself, and turns each decision into a sample.
//!
//! A decision's target is a λ-return over its seat's later decisions. Each of those counts at the
//! value of its best option, plus how much better than expected the chosen one turned out. So a seat
//! may explore without spoiling what it learns. A seat's calls end in the game's real score: the values
//! of card play do not know the auction, and would overrate a hand whose rivals have shown strength.

use rand::Rng;

use super::model::{Sample, Target};
use crate::core::doudizhu::bot::Planner;
use crate::core::doudizhu::bot::certain;
use crate::core::doudizhu::bot::network::features::{self, Inputs};
use crate::core::doudizhu::bot::network::{Network, Situation, Value, Valuer};
use crate::core::doudizhu::{
    Action, Bidding, BySeat, Call, Counts, Deal, Event, Game, Phase, PlayView, Rules, Seat, Tricks, Turn,
    Wild,
};
use crate::core::random::{self, Random};

const LAMBDA: f32 = 0.7;
/// The share of games whose landlord comes from an auction, and not by lot.
const AUCTIONS: f64 = 0.3;
/// The share of decisions made at random.
const AT_RANDOM: f64 = 0.015;
const TEMPERATURE: f32 = 0.015;
/// Some seats play loosely for a whole game, as people do.
const LOOSE_SEATS: f64 = 0.08;
const LOOSE_TEMPERATURE: f32 = 0.2;
/// In points.
const CALL_TEMPERATURE: f32 = 0.3;
/// Most seats ask for up to this many points more before they bid or double, as people do.
const WARY_SEATS: f64 = 0.7;
const MOST_WARINESS: f32 = 4.0;
/// The largest factor that bombs count for.
const MOST_FACTOR: f32 = 8.0;

struct Decision<V> {
    seat: Seat,
    inputs: Inputs,
    chosen: V,
    best: V,
}

pub struct SelfPlay<'a> {
    valuer: Valuer<'a>,
    planner: Planner,
    rng: &'a mut Random,
    pub samples: Vec<Sample>,
}

impl<'a> SelfPlay<'a> {
    pub fn new(network: &'a Network, rng: &'a mut Random) -> Self {
        Self { valuer: Valuer::new(network), planner: Planner::default(), rng, samples: Vec::new() }
    }

    pub fn game(&mut self) {
        let mut deal = Deal::random(self.rng);
        if self.rng.gen_bool(AUCTIONS) {
            while self.rng.gen_bool(0.3) {
                deal = deal.again(self.rng);
            }
            return self.with_auction(deal);
        }
        let mut hands = deal.hands().map(|cards| cards.counts());
        hands[deal.first()] += deal.bottom().counts();
        self.play(&Tricks::new(deal.first(), deal.bottom().counts(), Wild::NONE), hands);
    }

    /// The places of the option to take and of the best one.
    fn pick(&mut self, worths: impl ExactSizeIterator<Item = f32>, temperature: f32) -> (usize, usize) {
        let len = worths.len();
        let (mut chosen, mut best) = ((0, f32::MIN), (0, f32::MIN));
        for (place, worth) in worths.enumerate() {
            let noisy = worth - temperature * (-self.rng.gen_range(f32::EPSILON..1.0).ln()).ln();
            chosen = if noisy > chosen.1 { (place, noisy) } else { chosen };
            best = if worth > best.1 { (place, worth) } else { best };
        }
        (if self.rng.gen_bool(AT_RANDOM) { random::below(self.rng, len) } else { chosen.0 }, best.0)
    }

    fn with_auction(&mut self, deal: Deal) {
        let bidding = if self.rng.gen_bool(0.5) { Bidding::Points } else { Bidding::Grab };
        let mut game =
            Game::new(Rules { bidding, doubling: self.rng.gen_bool(0.7), ..Rules::default() }, deal);
        let wariness = BySeat::from_fn(|_| {
            if self.rng.gen_bool(WARY_SEATS) { self.rng.gen_range(0.0..MOST_WARINESS) } else { 0.0 }
        });
        let mut decisions = Vec::new();
        while let Phase::Asking(seat, question) = game.phase() {
            let view = game.view(seat);
            let calls = self.valuer.calls(&view);
            let appeal =
                |&(call, points): &(Call, f32)| points + wariness[seat] * f32::from(call == Call::Decline);
            let (chosen, _) = self.pick(calls.iter().map(appeal), CALL_TEMPERATURE);
            let best = calls.iter().fold(f32::MIN, |best, &(_, points)| best.max(points));
            let mut inputs = Inputs::new();
            features::call(&view, calls[chosen].0, &mut self.planner, &mut inputs);
            decisions.push(Decision { seat, inputs, chosen: calls[chosen].1, best });
            game.apply(Event { seat, action: Action::Call(question, calls[chosen].0) })
                .expect("a listed answer");
        }
        if let Some(&tricks) = game.tricks() {
            for turn in self.play(&tricks, BySeat::from_fn(|seat| game.cards(seat).counts())) {
                game.apply(game.view(game.turn().unwrap_or_default()).taking(turn)).expect("a listed turn");
            }
        }
        let mut returns = match game.phase() {
            Phase::Over(end) => end.scores().map(|score| score as f32),
            _ => BySeat::default(),
        };
        for Decision { seat, inputs, chosen, best } in decisions.into_iter().rev() {
            self.samples.push(Sample { inputs, target: Target::Call(returns[seat] / Valuer::POINTS) });
            returns[seat] = best + LAMBDA * (returns[seat] - chosen);
        }
    }

    /// Plays the cards, and returns the turns taken.
    fn play(&mut self, tricks: &Tricks, mut hands: BySeat<Counts>) -> Vec<Turn> {
        let temperatures =
            BySeat::from_fn(|_| if self.rng.gen_bool(LOOSE_SEATS) { LOOSE_TEMPERATURE } else { TEMPERATURE });
        let mut situation = Situation::opening(tricks);
        let mut turns: Vec<(Turn, Option<Decision<Value>>)> = Vec::with_capacity(64);
        let (mut options, mut values) = (Vec::new(), Vec::new());
        let winner = loop {
            let tricks = situation.tricks();
            let (seat, hand) = (tricks.turn(), hands[tricks.turn()]);
            options.clear();
            tricks.for_each_option(hand, |turn| options.push(turn));
            if let Some(&out) =
                options.iter().find(|turn| turn.is_some_and(|play| play.cards() == hand && hand.bombs() == 0))
            {
                turns.push((out, None));
                break seat;
            }
            let (mut turn, mut decision) = (options[0], None);
            // The review values forced turns too, so a few are learned.
            if options.len() > 1 || self.rng.gen_bool(0.1) {
                values.clear();
                self.valuer.turns(&situation, hand, &options, |_, value| values.push(value));
                let (mut chosen, mut best) =
                    self.pick(values.iter().map(|value| value.worth()), temperatures[seat]);
                if let Some(sure) = certain_turn(tricks, hand, &turns) {
                    let sure = options.iter().position(|&turn| turn == sure).expect("a legal turn");
                    (chosen, best) = (if chosen == best { sure } else { chosen }, sure);
                }
                turn = options[chosen];
                let (unseen, mut inputs) = (tricks.unseen(hand), Inputs::new());
                features::table(&situation, unseen, &mut inputs);
                features::turn(tricks, hand, unseen, turn, &mut self.planner, &mut inputs);
                decision = Some(Decision { seat, inputs, chosen: values[chosen], best: values[best] });
            }
            turns.push((turn, decision));
            hands[seat] -= turn.map_or(Counts::EMPTY, |play| play.cards());
            if hands[seat].is_empty() {
                break seat;
            }
            situation = situation.after(turn);
        };

        let taken = turns.iter().map(|&(turn, _)| turn).collect();
        let mut returns =
            BySeat::from_fn(|seat| if tricks.same_side(seat, winner) { Value::WON } else { Value::LOST });
        for (turn, decision) in turns.into_iter().rev() {
            let after = returns;
            returns = after.map(|value| {
                let Value { chance, gain, loss } = value.times(Value::factor(turn, tricks.wild()));
                Value { chance, gain: gain.min(MOST_FACTOR), loss: loss.min(MOST_FACTOR) }
            });
            if let Some(Decision { seat, inputs, chosen, best }) = decision {
                self.samples.push(Sample { inputs, target: Target::Turn(after[seat]) });
                returns[seat] = best.plus(LAMBDA, returns[seat].plus(-1.0, chosen));
            }
        }
        taken
    }
}

/// The bots take a certain win even where a gamble might double the stake, so the network must not count
/// on that doubling. Without a bomb in hand it makes no difference, and the proof is skipped.
fn certain_turn<T>(tricks: &Tricks, hand: Counts, turns: &[(Turn, T)]) -> Option<Turn> {
    let history = (hand.bombs() > 0).then(|| turns.iter().map(|&(turn, _)| turn).collect())?;
    certain::turn(&PlayView::new(hand, tricks.bottom(), tricks.wild(), history).expect("a played game"))
}
