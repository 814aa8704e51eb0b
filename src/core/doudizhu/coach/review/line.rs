//! What the cards as they really lay say of a turn. Nothing else in a review looks at hidden hands.

use serde::{Deserialize, Serialize};

use crate::core::doudizhu::bot::expert;
use crate::core::doudizhu::bot::network::Network;
use crate::core::doudizhu::bot::solver::{Budget, Endgame, Solver};
use crate::core::doudizhu::{BySeat, Game, Seat, Turn};

/// A proof with open hands is given up after this many positions.
const PROOF_NODES: u64 = 100_000;
const PROOF_BYTES: usize = 8 << 20;

/// How a game goes on to its end, when three experts play it, each from its own view.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Line {
    pub turns: Vec<(Seat, Turn)>,
    /// For the side of the first turn.
    pub won: bool,
}

impl Line {
    /// From `first`, which must be legal in `game`.
    pub fn after(network: &Network, game: &Game, first: Turn) -> Self {
        let (mut game, mut turns) = (game.clone(), Vec::new());
        while let Some(view) = game.play_view() {
            let turn = if turns.is_empty() { first } else { expert::play(network, &view) };
            turns.push((view.seat(), turn));
            game.apply(game.view(view.seat()).taking(turn)).expect("every turn is legal");
        }
        let won = game.settlement().zip(turns.first()).is_some_and(|(end, &(seat, _))| end.won(seat));
        Self { turns, won }
    }
}

/// Whether, with all cards open, `better` forces a win and `played` does not.
pub(super) fn is_proven(game: &Game, better: Turn, played: Turn) -> bool {
    let hands = BySeat::from_fn(|seat| game.cards(seat).counts());
    game.tricks()
        .and_then(|tricks| Endgame::of(tricks, hands))
        .is_some_and(|open| decides(&open, better, played))
}

fn decides(open: &Endgame, better: Turn, played: Turn) -> bool {
    let (mut solver, budget) = (Solver::new(PROOF_BYTES), &mut Budget::new(PROOF_NODES));
    solver.wins_with(open, better, budget) == Ok(true) && solver.wins_with(open, played, budget) == Ok(false)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::core::doudizhu::cards;

    #[test]
    fn a_proof_needs_the_better_turn_to_win_and_the_played_one_to_lose() {
        let proven = |hands: [&str; 2], better, played| {
            let open = Endgame::new(&hands.map(cards), Seat::ALL[0]).unwrap();
            decides(&open, Some(cards(better)), Some(cards(played)))
        };
        assert!(proven(["32", "K"], "2", "3"));
        assert!(!proven(["3A2", "K"], "2", "A"));
        assert!(!proven(["34", "K"], "4", "3"));
    }
}
