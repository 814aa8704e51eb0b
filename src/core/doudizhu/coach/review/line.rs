//! What the cards as they really lay say of a turn.

use serde::{Deserialize, Serialize};

use crate::core::doudizhu::bot::expert;
use crate::core::doudizhu::bot::network::Network;
use crate::core::doudizhu::bot::solver::{Budget, Endgame, Solver};
use crate::core::doudizhu::{BySeat, Game, Seat, Turn};

/// A proof with open hands is given up after this many positions.
const PROOF_NODES: u64 = 150_000;
const PROOF_BYTES: usize = 8 << 20;

/// How a game goes on to its end.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Line {
    pub turns: Vec<(Seat, Turn)>,
    /// For the side of the first turn.
    pub won: bool,
    /// Whether it is the solver's, with all cards open, so that the losers could have done no better.
    /// Otherwise experts play it, each from its own view.
    pub proven: bool,
}

impl Line {
    /// From `first`, which must be legal in `game`.
    pub fn after(network: &Network, game: &Game, first: Turn) -> Self {
        let hands = BySeat::from_fn(|seat| game.cards(seat).counts());
        let open = game.tricks().and_then(|tricks| Endgame::of(tricks, hands));
        open.and_then(|open| Self::solved(open, first))
            .unwrap_or_else(|| Self::played(network, game.clone(), first))
    }

    fn solved(mut open: Endgame, first: Turn) -> Option<Self> {
        let (mut solver, budget) = (Solver::new(PROOF_BYTES), &mut Budget::new(PROOF_NODES));
        let won = solver.wins_with(&open, first, budget).ok()?;
        let mut turns = vec![(open.turn(), first)];
        open = open.after(first);
        while open.winner().is_none() {
            let turn = solver
                .winning_turn(&open, budget)
                .ok()?
                .or_else(|| solver.likely_first(&open).first().copied())?;
            turns.push((open.turn(), turn));
            open = open.after(turn);
        }
        Some(Self { turns, won, proven: true })
    }

    fn played(network: &Network, mut game: Game, first: Turn) -> Self {
        let mut turns = Vec::new();
        while let Some(view) = game.play_view() {
            let turn = if turns.is_empty() { first } else { expert::play(network, &view) };
            turns.push((view.seat(), turn));
            game.apply(game.view(view.seat()).taking(turn)).expect("every turn is legal");
        }
        let won = game.settlement().zip(turns.first()).is_some_and(|(end, &(seat, _))| end.won(seat));
        Self { turns, won, proven: false }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::core::doudizhu::cards;

    #[test]
    fn a_proven_line_ends_as_the_proof_says() {
        let open = Endgame::new(&["32", "K"].map(cards), Seat::ALL[0]).unwrap();
        let ending =
            |first| Line::solved(open, Some(cards(first))).map(|line| (line.won, line.turns.last().copied()));
        assert_eq!(ending("2"), Some((true, Some((Seat::ALL[0], Some(cards("3")))))));
        assert_eq!(ending("3"), Some((false, Some((Seat::ALL[1], Some(cards("K")))))));
    }
}
