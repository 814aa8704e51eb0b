//! The solver against plain minimax, which shares only the rules with it.

use std::collections::HashMap;
use std::ops::ControlFlow;

use paizhuo::core::doudizhu::bot::solver::{Budget, Endgame, EndgameError, Solver, Unknown};
use paizhuo::core::doudizhu::{Cards, Counts, Rank, Seat, Turn, plays};
use paizhuo::core::random::{self, Random};

const SEATS: [Seat; 3] = Seat::ALL;

fn endgame(hands: &str) -> Result<Endgame, EndgameError> {
    Endgame::new(&hands.split(' ').map(|hand| hand.parse().unwrap()).collect::<Vec<_>>(), SEATS[0])
}

fn unlimited() -> Budget<'static> {
    Budget::new(u64::MAX)
}

#[derive(Default)]
struct Minimax(HashMap<Endgame, bool>);

impl Minimax {
    fn landlord_wins(&mut self, endgame: Endgame) -> bool {
        if let Some(known) = endgame.winner().map(|seat| seat == SEATS[0]).or(self.0.get(&endgame).copied()) {
            return known;
        }
        let wanted = endgame.turn() == SEATS[0];
        let found =
            endgame.options().into_iter().any(|turn| self.landlord_wins(endgame.after(turn)) == wanted);
        self.0.insert(endgame, found == wanted);
        found == wanted
    }

    fn winning_turns(&mut self, endgame: Endgame) -> Vec<Turn> {
        let wanted = endgame.turn() == SEATS[0];
        endgame
            .options()
            .into_iter()
            .filter(|&turn| self.landlord_wins(endgame.after(turn)) == wanted)
            .collect()
    }
}

/// Hands from a few neighbouring ranks, so that runs, airplanes, bombs and the rocket are common.
fn random_endgame(rng: &mut Random, seats: usize, most: usize) -> Endgame {
    let width = 7 + random::below(rng, 9);
    let lowest = random::below(rng, Rank::COUNT + 1 - width);
    let deck: Cards =
        Cards::DECK.iter().filter(|card| (lowest..lowest + width).contains(&card.rank().index())).collect();
    let mut deck = deck.shuffled(rng).into_iter().map(|card| card.rank());
    let hands: Vec<Counts> =
        (0..seats).map(|_| deck.by_ref().take(1 + random::below(rng, most)).collect()).collect();
    let led = Endgame::new(&hands, SEATS[random::below(rng, seats)]).unwrap();
    let others = plays(deck.take(9).collect(), None);
    if others.is_empty() {
        return led;
    }
    led.facing(SEATS[random::below(rng, seats)], others[random::below(rng, others.len())]).unwrap_or(led)
}

#[test]
fn agrees_with_minimax_whatever_the_table_holds() {
    let rng = &mut random::seeded(1);
    // One solver serves every deal, so a key that joined unlike positions would show.
    let mut solvers = [Solver::default(), Solver::new(1000)];
    for round in 0..6000 {
        let endgame = if round % 2 == 0 { random_endgame(rng, 2, 10) } else { random_endgame(rng, 3, 6) };
        let expected = Minimax::default().winning_turns(endgame);
        for solver in &mut solvers {
            assert_eq!(solver.wins(&endgame, endgame.turn(), &mut unlimited()), Ok(!expected.is_empty()));
            assert_eq!(solver.winning_turns(&endgame, &mut unlimited()).unwrap(), expected, "{endgame:?}");
            let one = solver.winning_turn(&endgame, &mut unlimited()).unwrap();
            assert!(one.map_or(expected.is_empty(), |turn| expected.contains(&turn)), "{endgame:?}");
        }
    }
    assert!(solvers[1].bytes() <= 1000);
}

/// Who wins, and in how many turns when the winners hurry and the losers hold out.
fn outcome(endgame: Endgame, known: &mut HashMap<Endgame, (bool, usize)>) -> (bool, usize) {
    if let Some(outcome) = endgame.winner().map(|seat| (seat == SEATS[0], 0)).or(known.get(&endgame).copied())
    {
        return outcome;
    }
    let wanted = endgame.turn() == SEATS[0];
    let merit = |&(won, turns): &(bool, usize)| if won == wanted { 1000 - turns } else { turns };
    let outcomes = endgame.options().into_iter().map(|turn| outcome(endgame.after(turn), known));
    let (won, turns) = outcomes.max_by_key(merit).unwrap();
    known.insert(endgame, (won, turns + 1));
    (won, turns + 1)
}

#[test]
fn the_best_turn_wins_soonest_or_holds_out_longest() {
    let (rng, mut solver) = (&mut random::seeded(3), Solver::default());
    for round in 0..1500 {
        let endgame = if round % 2 == 0 { random_endgame(rng, 2, 8) } else { random_endgame(rng, 3, 5) };
        let known = &mut HashMap::new();
        let (won, length) = outcome(endgame, known);
        let (turn, found) = solver.best_turn(&endgame, &mut unlimited()).unwrap();
        assert!(endgame.options().contains(&turn), "{endgame:?}");
        assert_eq!((found, outcome(endgame.after(turn), known)), (length, (won, length - 1)), "{endgame:?}");
    }
}

#[test]
fn a_farmer_may_need_to_keep_the_lower_card() {
    // Only by keeping the 3 can seat 1 let its partner's 4 out.
    let hands = ["55", "369AAA", "4"].map(|hand| hand.parse().unwrap());
    let endgame = Endgame::new(&hands, SEATS[1]).unwrap();
    let winning = Solver::default().winning_turns(&endgame, &mut unlimited()).unwrap();
    assert_eq!(winning, Minimax::default().winning_turns(endgame));
    assert!(winning.contains(&Some("AAA9".parse().unwrap())));
}

#[test]
fn out_of_budget_is_unknown_and_spoils_nothing() {
    let rng = &mut random::seeded(2);
    let (mut solver, mut unknown) = (Solver::default(), 0);
    for _ in 0..300 {
        let endgame = random_endgame(rng, 3, 6);
        let expected = Minimax::default().winning_turns(endgame);
        for nodes in [0, 3, 20, u64::MAX] {
            let budget = &mut Budget::new(nodes);
            match solver.winning_turns(&endgame, budget) {
                Ok(winning) => assert_eq!(winning, expected),
                Err(Unknown) => unknown += 1,
            }
            assert!(budget.spent() <= nodes);
        }
    }
    assert!(unknown > 100);
}

#[test]
fn a_watcher_sees_progress_and_can_stop() {
    let deal = endgame("33456789TTJQQKKA22BR 3445667899TJJQKAA 3455677889TJQKA22").unwrap();
    let mut seen = Vec::new();
    let mut watcher = |nodes| {
        seen.push(nodes);
        if seen.len() == 2 { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    };
    let stopped = Solver::default().winning_turns(&deal, &mut Budget::watched(u64::MAX, &mut watcher));
    assert_eq!(stopped, Err(Unknown));
    assert!(seen.len() == 2 && seen[0] < seen[1]);
}

#[test]
fn impossible_endgames_are_refused() {
    assert_eq!(endgame("33"), Err(EndgameError::HandCount(1)));
    assert_eq!(endgame("33 "), Err(EndgameError::EmptyHand(SEATS[1])));
    assert_eq!(endgame("333 4 33"), Err(EndgameError::TooMany(Rank::THREE)));
    assert_eq!(endgame("R 3R"), Err(EndgameError::TooMany(Rank::BIG_JOKER)));
    assert_eq!(endgame("333344445555666677778 9"), Err(EndgameError::LongHand(SEATS[0])));
    let duel = endgame("333 4").unwrap();
    assert_eq!(duel.facing(SEATS[1], "33".parse().unwrap()), Err(EndgameError::TooMany(Rank::THREE)));
    assert_eq!(duel.facing(SEATS[2], "5".parse().unwrap()), Err(EndgameError::NoSuchSeat(SEATS[2])));
    assert_eq!(duel.facing(SEATS[0], "5".parse().unwrap()), Err(EndgameError::OwnPlay));
}
