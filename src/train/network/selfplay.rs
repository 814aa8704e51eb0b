//! Plays the network against itself in every mode, and turns its decisions into samples.
//!
//! The card play has a loop of its own, without suits or views, which a test holds to the rules.

use rand::RngExt;
use rand::seq::IndexedRandom;

use super::choice::Choice;
use super::gradient::{Sample, Target};
use super::returns::{Step, returns};
use crate::core::doudizhu::bot::network::features::{self, Chooser, Inputs};
use crate::core::doudizhu::bot::network::{Caller, Network, Situation, Value, Valuer};
use crate::core::doudizhu::bot::{arena, certain, expert};
use crate::core::doudizhu::{
    Action, Bidding, BySeat, Call, Cap, Counts, Deal, Event, Game, Mode, Phase, Play, PlayView, Rules, Seat,
    Showing, Tricks, Turn, Wild,
};
use crate::core::random::Random;

/// The share of a turn's target that rests on the network's next value, at full daring. That is far less noisy than
/// the result, but hopeful, since the best of several guesses tends to be one that is too high.
const TRUST: f32 = 0.5;
/// As for turns, a call's target is a λ-return. It leads on into the seat's card play.
const CALL_LAMBDA: f32 = 0.7;
/// The share of auctions in which a hand is shown.
const OPEN: f64 = 0.06;
const TEMPERATURE: f32 = 0.03;
/// Some seats play loosely for a whole game, as people do.
const LOOSE_SEATS: f64 = 0.05;
const LOOSE_TEMPERATURE: f32 = 0.15;
/// In points.
const CALL_TEMPERATURE: f32 = 0.4;
/// Seats ask for some points more or less than `expert` before they bid or double, as people and the styles do.
const WARINESS: std::ops::Range<f32> = -0.8..1.6;
/// Every option of a list this short is valued.
const SHORT_LIST: usize = 16;
/// A certain win is looked for from this chance on.
const NEARLY_WON: f32 = 0.9;
/// A turn whose return is this far from its value is always learned, and another by lot, with more weight.
const SURPRISE: f32 = 0.16;
const LEAST_KEPT: f32 = 0.12;

/// Which games a part of the training plays, and how.
#[derive(Clone, Copy)]
pub struct Stage {
    /// How much the seats explore, and how far their targets trust the network, up to 1.
    daring: f32,
    /// How often each of [`Mode::ALL`] is dealt.
    modes: [u32; 6],
    /// The share of auctions in which everyone doubles.
    everyone_doubles: f64,
    /// The share of games with an auction. The rest are as the engine's: a landlord by lot, and no word of 不洗牌.
    auctions: f64,
    /// The share of a long list's unlikely options that are valued.
    long_shots: f64,
}

impl Stage {
    pub const LEARNING: Self = Self {
        daring: 1.0,
        modes: [54, 9, 8, 2, 12, 15],
        everyone_doubles: 0.4,
        auctions: 0.45,
        long_shots: 0.08,
    };
    /// Close to the bots' real games, so that the chances come true in each mode. The bots value every option,
    /// and would otherwise find their best among long shots that the network has seldom seen fail.
    pub const SETTLING: Self = Self {
        daring: 0.1,
        modes: [34, 15, 16, 3, 16, 16],
        everyone_doubles: 0.4,
        auctions: 0.7,
        long_shots: 1.0,
    };

    /// The same stage, mostly of the games that have inputs and heads of their own.
    pub fn of_added_games(self) -> Self {
        Self { modes: [14, 4, 4, 1, 27, 50], everyone_doubles: 0.8, auctions: 0.8, ..self }
    }
}

/// What a turn's sample is made of, should it be kept.
struct Decision {
    place: usize,
    situation: Situation,
    hand: Counts,
    rivals: Vec<(Turn, f32)>,
}

/// A call, with the points expected of it and of the best one.
struct Called {
    seat: Seat,
    head: usize,
    /// The points that 1.0 stands for in its output.
    unit: f32,
    chosen: f32,
    best: f32,
    inputs: Inputs,
    rivals: Vec<(Inputs, f32)>,
}

pub struct SelfPlay<'a> {
    valuer: Valuer<'a>,
    rng: &'a mut Random,
    stage: Stage,
    /// How many it has made, of which `samples` are a part.
    pub decisions: u64,
    pub samples: Vec<Sample>,
}

impl<'a> SelfPlay<'a> {
    pub fn new(network: &'a Network, stage: Stage, rng: &'a mut Random) -> Self {
        Self { valuer: Valuer::new(network), rng, stage, decisions: 0, samples: Vec::new() }
    }

    /// Plays one game. Returns it as it stood before the card play, and the turns of that.
    pub fn game(&mut self) -> (Game, Vec<Turn>) {
        let Stage { daring, modes, auctions, .. } = self.stage;
        let mode =
            Mode::ALL[*[0, 1, 2, 3, 4, 5].choose_weighted(self.rng, |&mode| modes[mode]).unwrap_or(&0)];
        let mut deal = Deal::in_mode(mode, self.rng);
        let with_auction = self.rng.random_bool(auctions);
        while with_auction && self.rng.random_bool(0.15) {
            deal = deal.again(self.rng);
        }
        let (game, calls) =
            if with_auction { self.auction(deal) } else { (arena::without_bidding(deal), Vec::new()) };
        let (mut turns, mut points) = (Vec::new(), BySeat::default());
        if let Some(tricks) = game.tricks() {
            let situation = Situation::opening(tricks, with_auction.then(|| game.auction()));
            let (steps, decisions) =
                self.card_play(situation, BySeat::from_fn(|seat| game.cards(seat).counts()));
            let (afters, values) = returns(tricks, &steps, 1.0 - TRUST * daring);
            let multipliers = game.multipliers();
            for decision in decisions {
                self.keep(steps[decision.place], afters[decision.place], &decision);
            }
            turns = steps.iter().map(|step| step.turn).collect();
            let stake = |seat| {
                (i64::from(multipliers.bid) * multipliers.of(seat) / i64::from(multipliers.shown)) as f32
            };
            points = BySeat::from_fn(|seat| stake(seat) * (values[seat].gain - values[seat].loss));
        }
        for Called { seat, head, unit, chosen, best, inputs, rivals } in calls.into_iter().rev() {
            let (shared, target) = (Inputs::new(), Target::Call(points[seat] / unit));
            self.samples
                .push(Sample { head, shared, chosen: inputs, rivals, target, weight: 1.0 }.factored());
            points[seat] = best + CALL_LAMBDA * (points[seat] - chosen);
        }
        (game, turns)
    }

    fn auction(&mut self, deal: Deal) -> (Game, Vec<Called>) {
        let everyone_doubles = self.rng.random_bool(self.stage.everyone_doubles);
        let grabbing = if everyone_doubles { 0.85 } else { 0.5 };
        let rules = Rules {
            mode: deal.mode(),
            bidding: if self.rng.random_bool(grabbing) { Bidding::Grab } else { Bidding::Points },
            doubling: everyone_doubles || self.rng.random_bool(0.75),
            everyone_doubles,
            super_doubling: self.rng.random_bool(if everyone_doubles { 0.8 } else { 0.3 }),
            cap: Cap::None,
            open_hands: self.rng.random_bool(OPEN),
        };
        let mut game = Game::new(rules, deal);
        if rules.open_hands {
            let shown = Event { seat: deal.first(), action: Action::Show(Showing::Dealt) };
            game.apply(shown).expect("the rules allow it");
        }
        let wariness = BySeat::from_fn(|_| self.rng.random_range(WARINESS));
        let mut called = Vec::new();
        while let Phase::Asking(seat, question) = game.phase() {
            let view = game.view(seat);
            let (calls, wariness) = (
                self.valuer.calls(Caller::of(&view)),
                self.stage.daring * wariness[seat] - expert::keenness(view.auction()),
            );
            let appeal = |&(call, points): &(Call, f32)| points + wariness * f32::from(call == Call::Decline);
            let choice =
                Choice::draw(calls.iter().map(appeal), CALL_TEMPERATURE, self.stage.daring, self.rng);
            let (call, chosen) = calls[choice.chosen];
            let best = calls.iter().fold(f32::MIN, |best, &(_, points)| best.max(points));
            let mut inputs = |place: usize| {
                let mut inputs = Inputs::new();
                features::call(Caller::of(&view), calls[place].0, self.valuer.planner(), &mut inputs);
                inputs
            };
            let rivals =
                choice.rivals.iter().map(|&(place, likelihood)| (inputs(place), likelihood)).collect();
            let caller = Caller::of(&view);
            called.push(Called {
                seat,
                head: caller.head(),
                unit: caller.unit(call),
                chosen,
                best,
                inputs: inputs(choice.chosen),
                rivals,
            });
            game.apply(view.event(Action::Call(question, call))).expect("a listed answer");
        }
        self.decisions += called.len() as u64;
        (game, called)
    }

    fn card_play(
        &mut self,
        mut situation: Situation,
        mut hands: BySeat<Counts>,
    ) -> (Vec<Step>, Vec<Decision>) {
        let temperatures =
            BySeat::from_fn(
                |_| if self.rng.random_bool(LOOSE_SEATS) { LOOSE_TEMPERATURE } else { TEMPERATURE },
            );
        let (mut steps, mut decisions, mut options) =
            (Vec::with_capacity(64), Vec::with_capacity(64), Vec::new());
        while situation.tricks().winner().is_none() {
            let (seat, hand) = (situation.tricks().turn(), hands[situation.tricks().turn()]);
            options.clear();
            situation.tricks().for_each_option(hand, |turn| options.push(turn));
            let step =
                match options.iter().find(|&&turn| situation.tricks().goes_out(turn) && hand.bombs() == 0) {
                    Some(&turn) => Step { turn, values: None },
                    // The review values forced turns too, so a few are learned.
                    None if options.len() == 1 && self.rng.random_bool(0.9) => {
                        Step { turn: options[0], values: None }
                    }
                    None => {
                        self.shorten(&mut options, hand, situation.tricks().wild());
                        let (step, rivals) =
                            self.decide(&situation, hand, &options, &steps, temperatures[seat]);
                        decisions.push(Decision { place: steps.len(), situation, hand, rivals });
                        step
                    }
                };
            steps.push(step);
            hands[seat] -= step.turn.map_or(Counts::EMPTY, Play::cards);
            situation = situation.after(step.turn);
        }
        self.decisions += decisions.len() as u64;
        (steps, decisions)
    }

    /// Drops most of the plays that leave a longer plan than others of their body, or a far longer one than
    /// the best of all. Long lists are full of those, and valuing them would take half of the time.
    fn shorten(&mut self, options: &mut Vec<Turn>, hand: Counts, wild: Wild) {
        if options.len() > SHORT_LIST && self.stage.long_shots < 1.0 {
            let mut turns_after =
                |play: Play| self.valuer.planner().plan(wild.naturals(hand - play.cards())).turns();
            let planned: Vec<_> =
                options.drain(..).map(|turn| (turn, turn.map_or(0, &mut turns_after))).collect();
            let least =
                |list: &[(Turn, usize)]| list.iter().filter_map(|&(turn, turns)| turn.and(Some(turns))).min();
            let most = least(&planned).unwrap_or_default() + 2;
            for alike in planned.chunk_by(|a, b| a.0.map(Play::outline) == b.0.map(Play::outline)) {
                let most = least(alike).unwrap_or_default().min(most);
                let kept = alike
                    .iter()
                    .filter(|&&(_, turns)| turns <= most || self.rng.random_bool(self.stage.long_shots));
                options.extend(kept.map(|&(turn, _)| turn));
            }
        }
    }

    /// The step, and its rivals.
    fn decide(
        &mut self,
        situation: &Situation,
        hand: Counts,
        options: &[Turn],
        past: &[Step],
        temperature: f32,
    ) -> (Step, Vec<(Turn, f32)>) {
        let mut values = Vec::with_capacity(options.len());
        self.valuer.turns(situation, hand, options, |_, value| values.push(value));
        let Choice { mut chosen, mut best, mut rivals } =
            Choice::draw(values.iter().map(|value| value.worth()), temperature, self.stage.daring, self.rng);
        // The bots take a certain win even where a gamble might raise the stake, so the network must not
        // count on that. Without a bomb in hand it makes no difference.
        if hand.bombs() > 0
            && values[best].chance > NEARLY_WON
            && let Some(sure) = certain_turn(situation.tricks(), hand, past)
            && let Some(sure) = options.iter().position(|&turn| turn == sure)
        {
            (chosen, best) = (if chosen == best { sure } else { chosen }, sure);
            rivals.clear();
        }
        let rivals = rivals.into_iter().map(|(place, likelihood)| (options[place], likelihood));
        let step = Step { turn: options[chosen], values: Some((values[chosen], values[best])) };
        (step, rivals.filter(|&(turn, _)| !situation.tricks().goes_out(turn)).collect())
    }

    /// Makes a sample of a decision that came to `after`. Most teach little, and learning takes as long as playing.
    fn keep(
        &mut self,
        step: Step,
        after: Value,
        &Decision { ref situation, hand, ref rivals, .. }: &Decision,
    ) {
        let Some((chosen, _)) = step.values.filter(|_| !situation.tricks().goes_out(step.turn)) else {
            return;
        };
        let miss = after.raised(Value::raise(step.turn)).plus(-1.0, chosen);
        let likelihood = ((miss.gain.abs() + miss.loss.abs()) / SURPRISE).clamp(LEAST_KEPT, 1.0);
        if self.rng.random_bool(likelihood.into()) {
            let (chooser, mut shared) = (Chooser::new(situation, hand), Inputs::new());
            features::table(&chooser, &mut shared);
            let mut inputs = |turn| {
                let mut inputs = Inputs::new();
                features::turn(&chooser, turn, self.valuer.planner(), &mut inputs);
                inputs
            };
            let sample = Sample {
                head: features::head(situation.tricks()),
                shared,
                chosen: inputs(step.turn),
                rivals: rivals.iter().map(|&(turn, likelihood)| (inputs(turn), likelihood)).collect(),
                target: Target::Turn(after),
                weight: likelihood.recip(),
            };
            self.samples.push(sample.factored());
        }
    }
}

fn certain_turn(tricks: &Tricks, hand: Counts, past: &[Step]) -> Option<Turn> {
    let history = past.iter().map(|step| step.turn).collect();
    certain::turn(&PlayView::following(tricks.opening(), hand, history).expect("a played game"))
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;
    use crate::core::doudizhu::table::play_out;
    use crate::core::random;

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::with_cases(200) })]

        #[test]
        fn a_game_takes_every_turn_and_ends_where_self_play_did(seed: u64) {
            let (mut game, turns) = SelfPlay::new(Network::embedded(), Stage::LEARNING, &mut random::seeded(seed)).game();
            let mut turns = turns.into_iter();
            prop_assert_eq!(play_out(&mut game, |view| view.taking(turns.next().unwrap())), Ok(()));
            prop_assert_eq!(turns.next(), None);
        }
    }
}
