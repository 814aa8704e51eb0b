//! Finds puzzles among random deals, makes them harder a card at a time, and grades them.
//!
//! A puzzle's difficulty is the base-2 logarithm of the positions that its proof takes, plus two for each
//! *trap*: a turn against the longest defence at which the most natural play loses.

use std::ops::{Range, RangeInclusive};

use super::{Grade, Puzzle, Setup, answer};
use crate::core::doudizhu::bot::solver::{Budget, Endgame, Solver, Unknown};
use crate::core::doudizhu::{Card, Cards, Counts, Seat};
use crate::core::random::{self, Random};

/// A deal that takes more is dropped, so that every puzzle plays at once on a phone.
const MAX_NODES: u64 = 400_000;
/// The fewest times that the player has a choice to make.
const MIN_DECISIONS: usize = 3;
/// The changes of a card that are tried before a puzzle is given up as too easy.
const TWEAKS: usize = 200;

/// What a grade's puzzles look like.
struct Recipe {
    /// The cards in each hand, at a table of two and of three.
    cards: [RangeInclusive<usize>; 2],
    difficulty: Range<u32>,
}

fn recipe(grade: Grade) -> Recipe {
    let (cards, difficulty) = match grade {
        Grade::Easy => ([4..=7, 3..=5], 0..9),
        Grade::Medium => ([6..=9, 4..=7], 10..14),
        Grade::Hard => ([8..=11, 6..=8], 15..20),
        Grade::VeryHard => ([10..=13, 7..=9], 21..u32::MAX),
    };
    Recipe { cards, difficulty }
}

/// `count` puzzles of a grade, easiest first. One in four has three hands, with the player in any seat.
pub fn generate(grade: Grade, count: usize, rng: &mut Random) -> Vec<Puzzle> {
    let recipe = recipe(grade);
    let mut found: Vec<(u32, Puzzle)> = Vec::new();
    while found.len() < count {
        let (seats, player) =
            if found.len() % 4 == 3 { (3, Seat::ALL[found.len() % 3]) } else { (2, Seat::ALL[0]) };
        let setup = deal(seats, player, &recipe.cards[seats - 2], rng);
        if let Ok(Some(first)) = examine(setup, grade)
            && let (difficulty, puzzle) = harden(first, recipe.difficulty.start, rng)
            && recipe.difficulty.contains(&difficulty)
            && found.iter().all(|(_, other)| other.setup != puzzle.setup)
        {
            found.push((difficulty, puzzle));
        }
    }
    found.sort_by_key(|&(difficulty, _)| difficulty);
    found.into_iter().map(|(_, puzzle)| puzzle).collect()
}

/// Some ranks are left out of the deck, so that small hands still hold pairs and triples.
fn deal(seats: usize, player: Seat, cards: &RangeInclusive<usize>, rng: &mut Random) -> Setup {
    let mut deck: Vec<_> = Cards::DECK.shuffled(rng).into_iter().map(Card::rank).collect();
    let left_out: Counts = deck.drain(..random::below(rng, 6)).collect();
    let mut deck = deck.into_iter().filter(|&rank| left_out.count(rank) == 0);
    let hand = |_| deck.by_ref().take(cards.start() + random::below(rng, cards.clone().count())).collect();
    lead(&(0..seats).map(hand).collect::<Vec<_>>(), player)
}

/// Hard puzzles are too rare to wait for, but are often a few cards away from an easier one.
fn harden(mut best: (u32, Puzzle), enough: u32, rng: &mut Random) -> (u32, Puzzle) {
    for _ in 0..TWEAKS {
        if best.0 >= enough {
            break;
        }
        let tried = examine(tweak(&best.1.setup, rng), best.1.grade).ok().flatten();
        best = tried.filter(|&(difficulty, _)| difficulty >= best.0).unwrap_or(best);
    }
    best
}

/// Swaps one card of one hand for one that nobody holds.
fn tweak(setup: &Setup, rng: &mut Random) -> Setup {
    let mut hands: Vec<_> = setup.endgame().seats().map(|seat| setup.endgame().hand(seat)).collect();
    let spare = hands.iter().fold(Counts::DECK, |spare, &hand| spare - hand);
    let seat = random::below(rng, hands.len());
    let mut any = |hand| Counts::of(Cards::DECK.pick(hand).shuffled(rng)[0].rank(), 1);
    hands[seat] = hands[seat] - any(hands[seat]) + any(spare);
    lead(&hands, setup.player())
}

fn lead(hands: &[Counts], player: Seat) -> Setup {
    let endgame = Endgame::new(hands, player).ok();
    endgame.and_then(|endgame| Setup::new(endgame, player)).expect("the hands come from one deck")
}

/// The puzzle that `setup` makes, if any, and its difficulty.
fn examine(setup: Setup, grade: Grade) -> Result<Option<(u32, Puzzle)>, Unknown> {
    let (solver, budget) = (&mut Solver::default(), &mut Budget::new(MAX_NODES));
    let Some(answer) = answer(&setup, solver, budget)? else { return Ok(None) };
    let mut difficulty = budget.spent().max(1).ilog2();
    let (mut endgame, mut decisions) = (*setup.endgame(), 0);
    while endgame.winner().is_none() {
        if let [natural, _, ..] = solver.likely_first(&endgame)[..]
            && endgame.turn() == setup.player()
        {
            decisions += 1;
            difficulty += if solver.wins_with(&endgame, natural, budget)? { 0 } else { 2 };
        }
        endgame = endgame.after(solver.best_turn(&endgame, budget)?.0);
    }
    Ok((decisions >= MIN_DECISIONS).then_some((difficulty, Puzzle { grade, setup, answer })))
}
