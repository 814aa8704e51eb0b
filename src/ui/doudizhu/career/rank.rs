//! The rating, as it follows from the ranked games.

use std::collections::HashSet;
use std::rc::Rc;

use crate::core::doudizhu::career::Rating;
use crate::ui::doudizhu::store::history::{History, Occasion, Played};

/// A ranked game, with the rating around it. While its par is unknown, the two are the same.
pub struct Ranked<'a> {
    pub game: &'a Rc<Played>,
    pub before: Rating,
    pub after: Rating,
}

/// Oldest first. Of a deal that was finished twice, as on two devices, the first counts.
pub fn ranked_games(history: &History) -> impl Iterator<Item = Ranked<'_>> {
    let (mut seen, mut rating) = (HashSet::new(), Rating::START);
    let games = history.games().iter().filter(|game| game.facts.occasion == Occasion::Ranked);
    games.filter(move |game| seen.insert(game.facts.deal)).map(move |game| {
        let before = rating;
        rating = game.facts.merit.map_or(before, |margin| before.after(margin, game.facts.aided));
        Ranked { game, before, after: rating }
    })
}

pub fn rating(history: &History) -> Rating {
    ranked_games(history).last().map_or(Rating::START, |last| last.after)
}
