//! Guesses the two hidden hands from how their owners have called and played.
//!
//! It deals the unseen cards at random many times, and goes through the other seats' calls and back through their
//! turns. Each weighs a deal by how likely the network was to take it with those cards, and the lightest deals
//! are then thinned out, so that the early turns, which are dear to value, meet only a few.

use rand::Rng;

use crate::core::doudizhu::bot::expert;
use crate::core::doudizhu::bot::network::{Caller, Situation, Valuer};
use crate::core::doudizhu::{Auction, BySeat, Call, Counts, Play, PlayView, Rank, Seat, Turn, Wild};
use crate::core::random::{self, Random};

/// The deals drawn for each one that is kept.
const DRAWN: usize = 8;
/// The share of deals that outlives a turn.
const SURVIVORS: f32 = 0.75;
/// How far back it looks, in turns of all three seats.
const MEMORY: usize = 24;
/// In [`Value::worth`](crate::core::doudizhu::bot::network::Value::worth).
const TEMPERATURE: f32 = 0.06;
/// In points.
const CALL_TEMPERATURE: f32 = 0.7;
/// The least likelihood of any turn, and of any call, since people choose otherwise.
const FLOOR: f32 = 0.04;
const CALL_FLOOR: f32 = 0.08;

/// One way that the cards may lie now.
#[derive(Clone, Copy, Debug)]
pub struct Guess {
    pub hands: BySeat<Counts>,
    pub weight: f32,
}

/// At most about `count` different deals that fit `view`, in random order.
pub fn guess(valuer: &mut Valuer, view: &PlayView, count: usize, rng: &mut Random) -> Vec<Guess> {
    let mut guesses = draw(view, DRAWN * count, rng);
    let survivors = |guesses: &[Guess]| ((SURVIVORS * guesses.len() as f32) as usize).max(count);
    if let Some(auction) = view.auction().filter(|_| guesses.len() > 1) {
        for seat in view.seat().others() {
            weigh_by_calls(valuer, view, auction, seat, &mut guesses);
            let survivors = survivors(&guesses);
            thin(&mut guesses, survivors, rng);
        }
    }
    let mut situation = Situation::opening(view.tricks(), view.auction());
    let mut past = Vec::new();
    for &turn in view.history() {
        past.push((situation, turn));
        situation = situation.after(turn);
    }
    let options = &mut Vec::new();
    for (situation, turn) in past.iter().rev().take(MEMORY) {
        let seat = situation.tricks().turn();
        if seat != view.seat() {
            let played_since = view.tricks().played(seat) - situation.tricks().played(seat);
            let work = valuer.work();
            for guess in &mut guesses {
                guess.weight *=
                    likelihood(valuer, situation, guess.hands[seat] + played_since, *turn, options);
            }
            if valuer.work() - work > guesses.len() as u64 {
                let survivors = survivors(&guesses);
                thin(&mut guesses, survivors, rng);
            }
        }
    }
    thin(&mut guesses, count, rng);
    random::shuffle(rng, &mut guesses);
    guesses
}

/// Uniform deals that leave the known cards where they are. Equal ones are merged.
fn draw(view: &PlayView, count: usize, rng: &mut Random) -> Vec<Guess> {
    let (tricks, [next, previous]) = (view.tricks(), view.seat().others());
    let known = |seat: Seat| tricks.known(seat);
    let mut pool: Vec<Rank> = (view.unseen() - known(next) - known(previous)).iter().collect();
    let deal = |_| {
        random::shuffle(rng, &mut pool);
        known(next) + pool.iter().copied().take(tricks.cards_left(next) - known(next).len()).collect()
    };
    let mut dealt: Vec<Counts> = (0..count).map(deal).collect();
    dealt.sort_unstable();
    let guess = |same: &[Counts]| {
        let mut hands = BySeat([view.hand(); 3]);
        (hands[next], hands[previous]) = (same[0], view.unseen() - same[0]);
        Guess { hands, weight: same.len() as f32 }
    };
    dealt.chunk_by(Counts::eq).map(guess).collect()
}

fn weigh_by_calls(
    valuer: &mut Valuer,
    view: &PlayView,
    auction: &Auction,
    seat: Seat,
    guesses: &mut [Guess],
) {
    let tricks = view.tricks();
    let bottom = if seat == tricks.landlord() { tricks.bottom() } else { Counts::EMPTY };
    let shown = BySeat::from_fn(|seat| tricks.is_open(seat));
    let asked = auction.said().iter().enumerate().filter(|(_, (by, ..))| *by == seat);
    let asked: Vec<_> = asked.map(|(place, &(.., call))| (auction.before(place), call)).collect();
    for guess in guesses {
        let hand = guess.hands[seat] + tricks.played(seat) - bottom;
        for (auction, made) in &asked {
            // The wild rank is drawn once there is a landlord.
            let wild = auction.landlord().map_or(Wild::NONE, |_| tricks.wild());
            guess.weight *=
                call_likelihood(&expert::appeals(valuer, Caller { auction, hand, wild, shown }, 0.0), *made);
        }
    }
}

fn call_likelihood(appeals: &[(Call, f32)], made: Call) -> f32 {
    let own = appeals.iter().find(|(call, _)| *call == made).map_or(0.0, |&(_, points)| points);
    let odds_against: f32 =
        appeals.iter().map(|(_, points)| libm::expf((points - own) / CALL_TEMPERATURE)).sum();
    CALL_FLOOR + (1.0 - CALL_FLOOR) / odds_against
}

fn likelihood(
    valuer: &mut Valuer,
    situation: &Situation,
    hand: Counts,
    taken: Turn,
    options: &mut Vec<Turn>,
) -> f32 {
    options.clear();
    situation.tricks().for_each_option(hand, |turn| options.push(turn));
    if options.len() == 1 {
        return 1.0;
    }
    // Wings multiply the options and tell little, so each other body is valued once.
    let body = |turn: Turn| turn.map(Play::outline);
    options.retain(|&turn| turn == taken || body(turn) != body(taken));
    options.dedup_by_key(|turn| body(*turn));
    let (mut chosen, mut total) = (0.0, 0.0);
    valuer.turns(situation, hand, options, |turn, value| {
        let odds = libm::exp(f64::from(value.worth().clamp(-8.0, 8.0) / TEMPERATURE));
        chosen = if turn == taken { odds } else { chosen };
        total += odds;
    });
    FLOOR + (1.0 - FLOOR) * (chosen / total) as f32
}

/// Leaves about `count` guesses without bias: a light one survives by lot, and then weighs more.
fn thin(guesses: &mut Vec<Guess>, count: usize, rng: &mut Random) {
    if guesses.len() <= count {
        return;
    }
    // The weight from which on a guess is sure to stay.
    let mut sure = f32::INFINITY;
    for _ in 0..6 {
        let light = guesses.iter().filter(|guess| guess.weight < sure);
        let (number, weight) = light.fold((0, 0.0), |(number, sum), guess| (number + 1, sum + guess.weight));
        sure = weight / (count + number).saturating_sub(guesses.len()).max(1) as f32;
    }
    let mut luck: f32 = rng.r#gen();
    guesses.retain_mut(|guess| {
        luck += (guess.weight / sure).min(1.0);
        guess.weight = (guess.weight / sure).max(1.0);
        let stays = luck >= 1.0;
        luck -= f32::from(stays);
        stays
    });
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn thinning_keeps_each_guess_s_share_on_average() {
        let rng = &mut random::seeded(1);
        let guess = |(rank, weight)| Guess { hands: BySeat([Counts::of(rank, 1); 3]), weight };
        let all: Vec<_> = Rank::all().zip([50.0, 20.0, 10.0, 8.0, 5.0, 4.0, 2.0, 1.0]).map(guess).collect();
        let mut shares = vec![0.0; all.len()];
        for _ in 0..4000 {
            let mut kept = all.clone();
            thin(&mut kept, 4, rng);
            assert!((3..=5).contains(&kept.len()));
            let total: f32 = kept.iter().map(|guess| guess.weight).sum();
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
}
