//! Proves every shipped puzzle again.

use std::collections::HashSet;

use paizhuo::core::doudizhu::bot::solver::{Budget, Solver};
use paizhuo::core::doudizhu::coach::puzzle::{Advice, Grade, Puzzle, answer, generate, obvious};
use paizhuo::core::random;

#[test]
fn each_has_one_winning_lead_that_is_not_obvious() {
    let mut solver = Solver::default();
    for puzzle in Puzzle::shipped() {
        let (endgame, player) = (puzzle.setup.endgame(), puzzle.setup.player());
        assert_eq!((endgame.turn(), endgame.to_beat()), (player, None), "{puzzle}");
        let winning = solver.winning_turns(endgame, &mut Budget::new(u64::MAX));
        assert_eq!(winning, Ok(vec![Some(puzzle.answer)]), "{puzzle}");
        assert!(!obvious(endgame.hand(player)).contains(&puzzle.answer), "{puzzle}");
    }
}

#[test]
fn following_the_hints_wins_each() {
    let mut solver = Solver::default();
    for puzzle in Puzzle::shipped() {
        let (mut endgame, player) = (*puzzle.setup.endgame(), puzzle.setup.player());
        while endgame.winner().is_none() {
            let advice = Advice::of(&endgame, &mut solver, &mut Budget::new(u64::MAX));
            assert_eq!(advice.wins, Some(endgame.same_side(endgame.turn(), player)), "{puzzle}");
            assert!(endgame.options().contains(&advice.turn), "{puzzle}");
            endgame = endgame.after(advice.turn);
        }
        assert!(endgame.winner().is_some_and(|winner| endgame.same_side(winner, player)), "{puzzle}");
    }
}

#[test]
fn there_are_fifty_different_ones_of_each_grade_in_order() {
    let puzzles = Puzzle::shipped();
    assert!(puzzles.is_sorted_by_key(|puzzle| puzzle.grade));
    for grade in Grade::ALL {
        assert!(puzzles.iter().filter(|puzzle| puzzle.grade == grade).count() >= 50, "{grade:?}");
    }
    let endgames: HashSet<_> = puzzles.iter().map(|puzzle| puzzle.setup.endgame()).collect();
    assert_eq!(endgames.len(), puzzles.len());
}

#[test]
fn no_daily_puzzle_is_easy_or_repeats_early() {
    let puzzles = Puzzle::shipped();
    let harder: HashSet<_> =
        puzzles.iter().filter(|puzzle| puzzle.grade > Grade::Easy).map(Puzzle::to_string).collect();
    let days = (20_000..).take(harder.len());
    assert_eq!(
        days.map(|day| Puzzle::of_day(&puzzles, day).unwrap().to_string()).collect::<HashSet<_>>(),
        harder
    );
}

#[test]
fn the_generator_makes_puzzles_that_read_back() {
    let puzzles = generate(Grade::Easy, 4, &mut random::seeded(9));
    assert_eq!(
        puzzles.iter().map(|puzzle| puzzle.setup.endgame().seats().count()).sum::<usize>(),
        2 + 2 + 2 + 3
    );
    for puzzle in puzzles {
        assert_eq!(puzzle.to_string().parse(), Ok(puzzle));
        assert_eq!(
            answer(&puzzle.setup, &mut Solver::default(), &mut Budget::new(10_000)),
            Ok(Some(puzzle.answer))
        );
    }
}
