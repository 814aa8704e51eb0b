//! Guesses the two hidden hands from how their owners have called and played.
//!
//! It is sequential importance sampling: it deals the unseen cards at random, weighs each deal by one clue after
//! another, and resamples to thin out the lightest. Where a few deals then hold most of the weight (the effective
//! sample size is small), Metropolis chains set out from them to find others as likely.

use std::collections::BTreeMap;

use rand::RngExt;

use super::clues::{Clues, Fit};
use super::hunches::Hunches;
use super::queue::Queue;
use super::walk::Walker;
use crate::core::doudizhu::bot::network::Valuer;
use crate::core::doudizhu::{BySeat, Counts, PlayView, Rank, Seat};
use crate::core::random::{self, Random};

// For each deal that is asked for: those that are drawn, and those that meet the first clue.
const DRAWN: usize = 8;
const WEIGHED: f64 = 1.4;
/// The share of deals that outlives a clue.
const SURVIVORS: f64 = 0.75;
/// Walkers set out where the deals tell as little as this share of their number would, weighing alike.
const TOO_FEW: f64 = 0.3;
const DEALS_A_WALKER: usize = 40;
// For each deal that is asked for: the valued turns of the whole guess, and the walkers' steps.
const WORK: u64 = 190;
const STEPS: usize = 60;

/// One way that the cards may lie now.
#[derive(Clone, Copy, Debug)]
struct Guess {
    hands: BySeat<Counts>,
    weight: f64,
    fit: Fit,
}

impl Guess {
    fn new(hands: BySeat<Counts>, weight: f64) -> Self {
        Self { hands, weight, fit: Fit::BEFORE_ANY }
    }
}

/// Different deals that fit a view, and what the clues say of its opponents.
pub struct Guessed {
    pub deals: Queue,
    /// The mean chance that an opponent plays loosely.
    pub looseness: f32,
}

/// At most `count` deals.
pub fn guess(valuer: &mut Valuer, view: &PlayView, count: usize, rng: &mut Random) -> Guessed {
    let (mut guesses, clues) = (draw(view, DRAWN * count, rng), &mut Clues::of(view));
    // Where most draws came out the same, they have met nearly every deal that there is.
    let (more_to_find, most_work) = (2 * guesses.len() > count, valuer.work() + WORK * count as u64);
    thin(&mut guesses, (WEIGHED * count as f64) as usize, rng);
    for number in 0..clues.count() {
        for guess in &mut guesses {
            let before = guess.fit.likelihood();
            clues.weigh(valuer, number, &guess.hands, &mut guess.fit);
            guess.weight *= guess.fit.likelihood() / before;
        }
        let survivors = (SURVIVORS * guesses.len() as f64) as usize;
        thin(&mut guesses, survivors.max(count), rng);
    }
    // A walk on a sixth of the work or less would hardly leave its start.
    let has_time = valuer.work() + WORK * count as u64 / 6 < most_work;
    if more_to_find && has_time && effective(&guesses) < TOO_FEW * count as f64 {
        let starts = by_weight(&guesses, count.div_ceil(DEALS_A_WALKER), rng);
        guesses = walked(valuer, clues, starts, (STEPS * count, most_work), rng);
    }
    let deals = Queue::new(guesses.iter().map(|guess| (guess.hands, guess.weight)), count, rng);
    Guessed { deals, looseness: looseness(&guesses, view) }
}

fn looseness(guesses: &[Guess], view: &PlayView) -> f32 {
    let of_seat = |seat| guesses.iter().map(|guess| guess.weight * guess.fit.looseness(seat)).sum::<f64>();
    (view.opponents().map(of_seat).sum::<f64>() / total(guesses) / view.opponents().count() as f64) as f32
}

/// The deals that walkers meet in so many steps and so much work in all, weighed by how long they stay.
fn walked(
    valuer: &mut Valuer,
    clues: &mut Clues,
    starts: Vec<BySeat<Counts>>,
    (most_steps, most_work): (usize, u64),
    rng: &mut Random,
) -> Vec<Guess> {
    let mut walkers: Vec<_> = starts.into_iter().map(|hands| Walker::new(valuer, clues, hands)).collect();
    let (mut stays, mut hunches) = (BTreeMap::new(), Hunches::default());
    for round in 1..=most_steps.div_ceil(walkers.len()) {
        for walker in &mut walkers {
            walker.step(valuer, clues, &mut hunches, rng);
            let met = Guess { hands: walker.hands, weight: 0.0, fit: walker.fit() };
            // Later steps count for more, since they owe less to the start.
            stays.entry(walker.hands.0).or_insert(met).weight += (round as f64).sqrt();
        }
        if valuer.work() >= most_work {
            break;
        }
    }
    stays.into_values().collect()
}

/// Uniform deals that leave the known cards where they are.
fn draw(view: &PlayView, count: usize, rng: &mut Random) -> Vec<Guess> {
    let (tricks, [next, previous]) = (view.tricks(), view.tricks().hidden_seats());
    let known = |seat: Seat| tricks.known(seat);
    let mut pool: Vec<Rank> = (view.unseen() - known(next) - known(previous)).iter().collect();
    let deal = |_| {
        random::shuffle(rng, &mut pool);
        let drawn = pool.iter().copied().take(tricks.cards_left(next) - known(next).len()).collect();
        let mut hands = BySeat([view.hand(); 3]);
        hands[next] = known(next) + drawn;
        hands[previous] = view.unseen() - hands[next];
        Guess::new(hands, 1.0)
    };
    merged((0..count).map(deal).collect())
}

/// Each deal once, with all of its weight.
fn merged(mut guesses: Vec<Guess>) -> Vec<Guess> {
    guesses.sort_by_key(|guess| guess.hands.0);
    let merge = |same: &[Guess]| Guess::new(same[0].hands, total(same));
    guesses.chunk_by(|a, b| a.hands == b.hands).map(merge).collect()
}

fn total(guesses: &[Guess]) -> f64 {
    guesses.iter().map(|guess| guess.weight).sum()
}

/// How many deals of equal weight would tell as much.
fn effective(guesses: &[Guess]) -> f64 {
    let total = total(guesses);
    1.0 / guesses.iter().map(|guess| (guess.weight / total).powi(2)).sum::<f64>()
}

/// About `count` deals, each as often as its weight says.
fn by_weight(guesses: &[Guess], count: usize, rng: &mut Random) -> Vec<BySeat<Counts>> {
    // Never so near 0 that rounding could leave none.
    let (each, mut luck): (f64, f64) = (total(guesses) / count as f64, rng.random_range(0.01..1.0));
    let copies = |guess: &Guess| {
        luck += guess.weight / each;
        let copies = luck.floor();
        luck -= copies;
        std::iter::repeat_n(guess.hands, copies as usize)
    };
    guesses.iter().flat_map(copies).collect()
}

/// Leaves about `count` guesses without bias: a light one survives by lot, and then weighs more.
fn thin(guesses: &mut Vec<Guess>, count: usize, rng: &mut Random) {
    if guesses.len() <= count {
        return;
    }
    // The weight from which on a guess is sure to stay.
    let mut sure = f64::INFINITY;
    for _ in 0..6 {
        let light = guesses.iter().filter(|guess| guess.weight < sure);
        let (number, weight) = light.fold((0, 0.0), |(number, sum), guess| (number + 1, sum + guess.weight));
        sure = weight / (count + number).saturating_sub(guesses.len()).max(1) as f64;
    }
    let mut luck: f64 = rng.random();
    guesses.retain_mut(|guess| {
        luck += (guess.weight / sure).min(1.0);
        guess.weight = (guess.weight / sure).max(1.0);
        let stays = luck >= 1.0;
        luck -= f64::from(stays);
        stays
    });
}

#[cfg(all(test, feature = "console"))]
mod tests {
    use super::*;
    use crate::core::doudizhu::bot::network::Network;
    use crate::core::doudizhu::bot::{Bot, arena};
    use crate::core::doudizhu::{Deal, Game, Rules};

    #[test]
    fn thinning_keeps_each_guess_s_share_on_average() {
        let rng = &mut random::seeded(1);
        let guess = |(rank, weight)| Guess::new(BySeat([Counts::of(rank, 1); 3]), weight);
        let all: Vec<_> = Rank::all().zip([50.0, 20.0, 10.0, 8.0, 5.0, 4.0, 2.0, 1.0]).map(guess).collect();
        let mut shares = vec![0.0; all.len()];
        for _ in 0..4000 {
            let mut kept = all.clone();
            thin(&mut kept, 4, rng);
            assert!((3..=5).contains(&kept.len()));
            let total: f64 = kept.iter().map(|guess| guess.weight).sum();
            for guess in kept {
                let place = all.iter().position(|first| first.hands == guess.hands).unwrap();
                shares[place] += guess.weight / total / 40.0;
            }
        }
        assert!(
            all.iter().zip(&shares).all(|(guess, share)| (guess.weight - share).abs() < 0.5),
            "{shares:?}"
        );
    }

    /// The cards of the next seat's `hand` that the deals give to the other, on average.
    fn misplaced(deals: &[(BySeat<Counts>, f32)], view: &PlayView, hand: Counts) -> f32 {
        let missing = |hands: &BySeat<Counts>| {
            let guessed = hands[view.tricks().next()];
            Rank::all().map(|rank| hand.count(rank).saturating_sub(guessed.count(rank))).sum::<usize>()
        };
        deals.iter().map(|(hands, share)| share * missing(hands) as f32).sum()
    }

    /// Two thirds into a game between three of `bot`.
    fn late_game(bot: Bot, seed: u64, rng: &mut Random) -> Game {
        let whole = arena::whole_game(Rules::default(), Deal::random(rng), seed, |_| bot);
        whole.record().game_after(2 * whole.events().len() / 3)
    }

    #[test]
    fn guesses_fit_the_view_and_come_nearer_the_real_hands_than_chance_does() {
        let (network, mut guessed, mut by_chance) = (Network::embedded(), 0.0, 0.0);
        for seed in 0..40 {
            let rng = &mut random::seeded(seed);
            let game = late_game(Bot::Expert(network), seed, rng);
            let Some(view) = game.play_view() else { continue };
            let queue = guess(&mut Valuer::new(network), &view, 160, rng).deals;
            let deals: Vec<_> = (0..).map_while(|place| queue.get(place)).collect();
            let [next, previous] = view.tricks().hidden_seats();
            for hands in &deals {
                assert_eq!(hands[next] + hands[previous], view.unseen());
                assert_eq!(hands[next].len(), view.tricks().cards_left(next));
                assert!([next, previous].iter().all(|&seat| hands[seat].contains(view.tricks().known(seat))));
            }
            let real = game.view(next).hand().counts();
            let weighed: Vec<_> = deals.iter().copied().zip(queue.shares(deals.len())).collect();
            let drawn = draw(&view, 160, rng).into_iter().map(|it| (it.hands, it.weight as f32 / 160.0));
            guessed += misplaced(&weighed, &view, real);
            by_chance += misplaced(&drawn.collect::<Vec<_>>(), &view, real);
        }
        assert!(guessed < 0.75 * by_chance, "{guessed} {by_chance}");
    }

    /// In how many of 30 games the opponents are `judged` loose: at tables of `easy`, and of `expert`.
    fn taken_for_loose(judged: impl Fn(&mut Valuer, &Game, &PlayView, &mut Random) -> f32) -> [usize; 2] {
        let network = Network::embedded();
        [Bot::Easy, Bot::Expert(network)].map(|bot| {
            let is_loose = |seed| {
                let rng = &mut random::seeded(seed);
                let game = late_game(bot, seed, rng);
                judged(&mut Valuer::new(network), &game, &game.play_view().unwrap(), rng) > 0.5
            };
            (0..30).filter(|&seed| is_loose(seed)).count()
        })
    }

    #[test]
    fn the_real_deal_tells_loose_opponents_from_sharp_ones() {
        let [easy, expert] = taken_for_loose(|valuer, game, view, _| {
            let mut real = Guess::new(BySeat::from_fn(|seat| game.view(seat).hand().counts()), 1.0);
            let mut clues = Clues::of(view);
            for number in 0..clues.count() {
                clues.weigh(valuer, number, &real.hands, &mut real.fit);
            }
            looseness(&[real], view)
        });
        assert!(easy >= 20 && expert <= 5, "{easy} {expert}");
    }

    /// Other cards would excuse many an odd turn, so a guess tells less than the real deal, however large it is.
    #[test]
    fn a_guess_takes_loose_opponents_for_loose_far_more_often_than_sharp_ones() {
        let [easy, expert] = taken_for_loose(|valuer, _, view, rng| guess(valuer, view, 64, rng).looseness);
        assert!(easy > 2 * expert && expert <= 5, "{easy} {expert}");
    }
}
