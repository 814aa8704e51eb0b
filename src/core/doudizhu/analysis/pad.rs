//! A pad of ranks that offers only what is possible.

use crate::core::doudizhu::{Counts, Play, View};

/// With wild cards among the unseen ones there may be a million plays. Then any card that is out is offered.
const MOST_LISTED_CARDS: usize = 24;
const MOST_PLAYS: usize = 30_000;

#[derive(Clone, Debug, PartialEq)]
pub struct Pad {
    pool: Counts,
    most: usize,
    /// The cards of every play that may be meant, if they were listed.
    plays: Option<Vec<Counts>>,
}

impl Pad {
    /// For up to `most` cards of `pool`.
    pub fn of_cards(pool: Counts, most: usize) -> Self {
        Self { pool, most, plays: None }
    }

    /// For the seat in turn in `view`, during the card play.
    pub fn of_turn(view: &View) -> Option<Self> {
        let (seat, tricks, wild) = (view.turn()?, view.tricks()?, view.wild());
        let elsewhere =
            view.seats().others(view.seat()).filter(|&other| other != seat).map(|other| tricks.known(other));
        let pool = view
            .cards(seat)
            .map_or_else(|| elsewhere.fold(view.unseen(), |pool, known| pool - known), |hand| hand.counts());
        let (most, known) = (tricks.cards_left(seat), tricks.known(seat));
        let is_listable = wild.count(pool) == 0 || pool.len() <= MOST_LISTED_CARDS && wild.count(pool) <= 4;
        let plays = is_listable.then(|| wild.plays_up_to(MOST_PLAYS, pool, tricks.to_beat())).flatten();
        let fits = |cards: &Counts| cards.len() + known.saturating_sub(*cards).len() <= most;
        Some(Self {
            pool,
            most,
            plays: plays.map(|plays| plays.into_iter().map(Play::cards).filter(fits).collect()),
        })
    }

    pub fn is_full(&self, picked: Counts) -> bool {
        picked.len() == self.most
    }

    /// The `tapped` cards with all else that must then belong to the play. `None` if they cannot be part of one.
    pub fn filled(&self, tapped: Counts) -> Option<Counts> {
        let tapped =
            Some(tapped).filter(|&tapped| self.pool.contains(tapped) && tapped.len() <= self.most)?;
        let Some(plays) = self.plays.as_ref().filter(|_| !tapped.is_empty()) else { return Some(tapped) };
        plays
            .iter()
            .copied()
            .filter(|play| play.contains(tapped))
            .reduce(|all, play| all - all.saturating_sub(play))
    }
}
