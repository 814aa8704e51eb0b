//! How a deal turns out.
//!
//! An endless deal is recognised by Brent's algorithm: play on, compare each position with one kept
//! position, and move that one up whenever the number of plays since it reaches a power of two. This
//! holds two positions however long the game is, and compares whole positions, never hashes.

use super::{Deal, Game, Kitten};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Won(Kitten),
    /// The position after `start` plays is the first to come back, and does so every `period` plays.
    Endless {
        start: u32,
        period: u32,
    },
    /// Nobody won and nothing repeated within the limit on plays.
    Undecided,
}

/// Where a game stops: at its win, at its first repeated position, or at the limit.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Ending {
    pub outcome: Outcome,
    pub plays: u32,
    pub game: Game,
}

impl Ending {
    /// Plays `deal` out. The outcome is undecided only if `max_plays` plays hold no win and no repeat.
    ///
    /// ```
    /// use paizhuo::core::fishing::{Deck, Ending, Kitten, Outcome};
    ///
    /// let ending = Ending::of(&Deck::Textbook.unshuffled(), 1000);
    /// assert_eq!((ending.outcome, ending.plays), (Outcome::Won(Kitten::Second), 49));
    /// ```
    pub fn of(deal: &Deal, max_plays: u32) -> Self {
        let mut game = Game::new(deal);
        let mut kept = game.clone();
        let (mut since_kept, mut window) = (0, 1);
        for plays in 1..=max_plays {
            game.play();
            if let Some(winner) = game.winner() {
                return Self { outcome: Outcome::Won(winner), plays, game };
            }
            since_kept += 1;
            if game.repeats(&kept) {
                return Self::of_cycle(deal, since_kept);
            }
            if since_kept == window {
                kept.clone_from(&game);
                (since_kept, window) = (0, window.saturating_mul(2));
            }
        }
        // Brent's algorithm notices a repeat late. If there was one, the last position lies on the cycle.
        period_from(&game, max_plays)
            .map(|period| Self::of_cycle(deal, period))
            .filter(|ending| ending.plays <= max_plays)
            .unwrap_or(Self { outcome: Outcome::Undecided, plays: max_plays, game })
    }

    /// Finds where a cycle starts, by playing two copies of the deal one period apart until they meet.
    fn of_cycle(deal: &Deal, period: u32) -> Self {
        let mut behind = Game::new(deal);
        let mut ahead = behind.clone();
        ahead.advance(period);
        let mut start = 0;
        while !ahead.repeats(&behind) {
            behind.play();
            ahead.play();
            start += 1;
        }
        Self { outcome: Outcome::Endless { start, period }, plays: start + period, game: ahead }
    }
}

/// After how many plays `position` comes back, if it does within `max_plays`.
fn period_from(position: &Game, max_plays: u32) -> Option<u32> {
    let mut game = position.clone();
    for plays in 1..=max_plays {
        game.play()?;
        if game.repeats(position) {
            return Some(plays);
        }
    }
    None
}
