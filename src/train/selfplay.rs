//! Plays the network against itself in every mode, and turns each decision into a sample.
//!
//! A decision's target is a λ-return over its seat's later decisions. Each of those counts at the
//! value of its best option, plus how much better than expected the chosen one turned out. So a seat
//! may explore without spoiling what it learns. A seat's calls lead on into its card play in the same way.
//!
//! The card play has a loop of its own, without suits or views, which a test holds to the host.

use rand::Rng;
use rand::seq::SliceRandom;

use super::model::{Rival, Sample, Target};
use crate::core::doudizhu::bot::network::features::{self, Chooser, Inputs};
use crate::core::doudizhu::bot::network::{Network, Situation, Value, Valuer};
use crate::core::doudizhu::bot::{Planner, arena, certain};
use crate::core::doudizhu::{
    Action, Bidding, BySeat, Call, Counts, Deal, Event, Game, Host, Mode, Phase, Play, PlayView, Rules, Seat,
    Showing, Tricks, Turn, Wild,
};
use crate::core::random::{self, Random};

const TURN_LAMBDA: f32 = 0.5;
const CALL_LAMBDA: f32 = 0.7;
/// How often each of [`Mode::ALL`] is dealt.
const MODES: [u32; 4] = [52, 20, 22, 6];
/// The share of games with an auction. The rest are as the engine's: a landlord by lot, and no word of 不洗牌.
const AUCTIONS: f64 = 0.55;
/// The share of those in which a hand is shown.
const OPEN: f64 = 0.08;
/// The share of decisions made at random.
const AT_RANDOM: f64 = 0.015;
const TEMPERATURE: f32 = 0.035;
/// Some seats play loosely for a whole game, as people do.
const LOOSE_SEATS: f64 = 0.08;
const LOOSE_TEMPERATURE: f32 = 0.2;
/// In points.
const CALL_TEMPERATURE: f32 = 0.4;
/// Seats ask for some points more or less before they bid or double, as people and the bots' styles do.
const WARINESS: std::ops::Range<f32> = -1.5..2.5;
/// Every option of a list this short is valued, and of a longer one this share of the unlikely ones.
const SHORT_LIST: usize = 20;
const LONG_SHOTS: f64 = 0.1;
/// A certain win is looked for from this chance on.
const NEARLY_WON: f32 = 0.9;

struct Decision<V> {
    seat: Seat,
    inputs: Inputs,
    chosen: V,
    best: V,
    rival: Option<Rival>,
}

/// A turn, with the decision behind it if that is to be learned from.
type Taken = (Turn, Option<Decision<Value>>);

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

    /// Plays one game. Returns it as it stood before the card play, and the turns of that.
    pub fn game(&mut self) -> (Game, Vec<Turn>) {
        let mode = Mode::ALL[*[0, 1, 2, 3].choose_weighted(self.rng, |&mode| MODES[mode]).unwrap_or(&0)];
        let mut deal = Deal::in_mode(mode, self.rng);
        let with_auction = self.rng.gen_bool(AUCTIONS);
        while with_auction && self.rng.gen_bool(0.15) {
            deal = deal.again(self.rng);
        }
        let (game, calls) =
            if with_auction { self.auction(deal) } else { (arena::without_bidding(deal), Vec::new()) };
        let (mut turns, mut points) = (Vec::new(), BySeat::default());
        if let Some(tricks) = game.tricks() {
            let situation = Situation::opening(tricks, with_auction.then(|| game.auction()));
            let taken = self.card_play(situation, BySeat::from_fn(|seat| game.cards(seat).counts()));
            turns = taken.iter().map(|&(turn, _)| turn).collect();
            let (values, multipliers) = (self.learn_turns(tricks, taken), game.multipliers());
            let stake = |seat| {
                (i64::from(multipliers.bid) * multipliers.of(seat) / i64::from(multipliers.shown)) as f32
            };
            points = BySeat::from_fn(|seat| stake(seat) * (values[seat].gain - values[seat].loss));
        }
        for Decision { seat, inputs, chosen, best, rival } in calls.into_iter().rev() {
            self.samples.push(Sample { inputs, target: Target::Call(points[seat] / Valuer::POINTS), rival });
            points[seat] = best + CALL_LAMBDA * (points[seat] - chosen);
        }
        (game, turns)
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

    fn auction(&mut self, deal: Deal) -> (Game, Vec<Decision<f32>>) {
        let rules = Rules {
            mode: deal.mode(),
            bidding: if self.rng.gen_bool(0.5) { Bidding::Points } else { Bidding::Grab },
            doubling: self.rng.gen_bool(0.75),
            super_doubling: self.rng.gen_bool(0.3),
            open_hands: self.rng.gen_bool(OPEN),
        };
        let mut host = Host::new(Game::new(rules, deal));
        if rules.open_hands {
            let shown = Event { seat: deal.first(), action: Action::Show(Showing::Dealt) };
            host.take(0, shown).expect("the rules allow it");
        }
        let wariness = BySeat::from_fn(|_| self.rng.gen_range(WARINESS));
        let mut decisions = Vec::new();
        while let Phase::Asking(seat, question) = host.game().phase() {
            let view = host.view(seat);
            let calls = self.valuer.calls(&view);
            let appeal =
                |&(call, points): &(Call, f32)| points + wariness[seat] * f32::from(call == Call::Decline);
            let (call, chosen) = calls[self.pick(calls.iter().map(appeal), CALL_TEMPERATURE).0];
            let best = calls.iter().fold(f32::MIN, |best, &(_, points)| best.max(points));
            let mut inputs = Inputs::new();
            features::call(&view, call, &mut self.planner, &mut inputs);
            decisions.push(Decision { seat, inputs, chosen, best, rival: None });
            host.take(host.step(), view.event(Action::Call(question, call))).expect("a listed answer");
        }
        (host.into_game(), decisions)
    }

    fn card_play(&mut self, mut situation: Situation, mut hands: BySeat<Counts>) -> Vec<Taken> {
        let temperatures =
            BySeat::from_fn(|_| if self.rng.gen_bool(LOOSE_SEATS) { LOOSE_TEMPERATURE } else { TEMPERATURE });
        let (mut taken, mut options) = (Vec::<Taken>::with_capacity(64), Vec::new());
        while situation.tricks().winner().is_none() {
            let (seat, hand) = (situation.tricks().turn(), hands[situation.tricks().turn()]);
            options.clear();
            situation.tricks().for_each_option(hand, |turn| options.push(turn));
            let going_out = options.iter().find(|turn| turn.is_some_and(|play| play.cards() == hand));
            let (turn, decision) = match going_out.filter(|_| hand.bombs() == 0) {
                Some(&out) => (out, None),
                // The review values forced turns too, so a few are learned.
                None if options.len() == 1 && self.rng.gen_bool(0.9) => (options[0], None),
                None => {
                    self.shorten(&mut options, hand, situation.tricks().wild());
                    self.decide(&situation, hand, &options, &taken, temperatures[seat])
                }
            };
            taken.push((turn, decision));
            hands[seat] -= turn.map_or(Counts::EMPTY, Play::cards);
            situation = situation.after(turn);
        }
        taken
    }

    /// Drops most of the plays that leave a longer plan than others of their body, or a far longer one than
    /// the best of all. Long lists are full of those, and valuing them would take half of the time.
    fn shorten(&mut self, options: &mut Vec<Turn>, hand: Counts, wild: Wild) {
        if options.len() > SHORT_LIST {
            let mut turns_after = |play: Play| self.planner.plan(wild.naturals(hand - play.cards())).turns();
            let planned: Vec<_> =
                options.drain(..).map(|turn| (turn, turn.map_or(0, &mut turns_after))).collect();
            let least =
                |list: &[(Turn, usize)]| list.iter().filter_map(|&(turn, turns)| turn.and(Some(turns))).min();
            let most = least(&planned).unwrap_or_default() + 2;
            for alike in planned.chunk_by(|a, b| a.0.map(Play::outline) == b.0.map(Play::outline)) {
                let most = least(alike).unwrap_or_default().min(most);
                let kept = alike.iter().filter(|&&(_, turns)| turns <= most || self.rng.gen_bool(LONG_SHOTS));
                options.extend(kept.map(|&(turn, _)| turn));
            }
        }
    }

    fn decide(
        &mut self,
        situation: &Situation,
        hand: Counts,
        options: &[Turn],
        past: &[Taken],
        temperature: f32,
    ) -> Taken {
        let (tricks, mut values) = (situation.tricks(), Vec::with_capacity(options.len()));
        self.valuer.turns(situation, hand, options, |_, value| values.push(value));
        let (mut chosen, mut best) = self.pick(values.iter().map(|value| value.worth()), temperature);
        let mut rival = self.pick(values.iter().map(|value| value.worth()), temperature).0;
        // The bots take a certain win even where a gamble might raise the stake, so the network must not
        // count on that. Without a bomb in hand it makes no difference.
        if hand.bombs() > 0
            && values[best].chance > NEARLY_WON
            && let Some(sure) = certain_turn(tricks, hand, past)
            && let Some(sure) = options.iter().position(|&turn| turn == sure)
        {
            (chosen, best) = (if chosen == best { sure } else { chosen }, sure);
            rival = chosen;
        }
        let (chooser, mut inputs) = (Chooser::new(situation, hand), Inputs::new());
        features::table(&chooser, &mut inputs);
        let goes_out = |place: usize| options[place].is_some_and(|play| play.cards() == hand);
        let rival = (rival != chosen && !goes_out(rival) && !goes_out(chosen)).then(|| {
            let mut own = Inputs::new();
            features::turn(&chooser, options[rival], &mut self.planner, &mut own);
            Rival { inputs: own, shared: inputs.len() }
        });
        features::turn(&chooser, options[chosen], &mut self.planner, &mut inputs);
        (
            options[chosen],
            Some(Decision { seat: tricks.turn(), inputs, chosen: values[chosen], best: values[best], rival }),
        )
    }

    /// Makes samples of the decisions, from the last back. Returns each seat's return at the start.
    fn learn_turns(&mut self, tricks: &Tricks, taken: Vec<Taken>) -> BySeat<Value> {
        let winner = tricks.landlord().after(taken.len() - 1);
        let mut returns =
            BySeat::from_fn(|seat| if tricks.same_side(seat, winner) { Value::WON } else { Value::LOST });
        for (turn, decision) in taken.into_iter().rev() {
            let after = returns;
            returns = after.map(|value| value.raised(Value::raise(turn)));
            if let Some(Decision { seat, inputs, chosen, best, rival }) = decision {
                self.samples.push(Sample { inputs, target: Target::Turn(after[seat]), rival });
                returns[seat] = best.plus(TURN_LAMBDA, returns[seat].plus(-1.0, chosen));
            }
        }
        returns
    }
}

fn certain_turn(tricks: &Tricks, hand: Counts, past: &[Taken]) -> Option<Turn> {
    let history = past.iter().map(|&(turn, _)| turn).collect();
    certain::turn(&PlayView::new(hand, tricks.bottom(), tricks.wild(), history).expect("a played game"))
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::with_cases(200) })]

        #[test]
        fn the_host_takes_every_turn_and_ends_where_self_play_did(seed: u64) {
            let (game, turns) = SelfPlay::new(Network::embedded(), &mut random::seeded(seed)).game();
            let (mut host, mut turns) = (Host::new(game), turns.into_iter());
            prop_assert_eq!(host.play_out(|view| view.taking(turns.next().unwrap())), Ok(()));
            prop_assert_eq!(turns.next(), None);
        }
    }
}
