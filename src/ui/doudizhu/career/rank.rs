//! The rating, as it follows from the ranked games.

use std::collections::HashSet;
use std::rc::Rc;

use crate::core::doudizhu::career::Rating;
use crate::core::doudizhu::player::{History, Occasion, Played};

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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::core::doudizhu::bot::Level;
    use crate::core::doudizhu::career::{Feat, Par};
    use crate::core::doudizhu::player::FinishedGame;
    use crate::core::doudizhu::player::tests::{finished, fixture, holding, other_ending};
    use crate::ui::doudizhu::career::Achievement;

    #[test]
    fn a_ranked_deal_counts_once_and_old_games_earn_achievements() {
        let par = Some(Par(vec![(Level::Normal, -(1 << 30))]));
        let ranked = FinishedGame { occasion: Occasion::Ranked, par, ..finished(1) };
        let again = FinishedGame { game: other_ending(&ranked.game), order: 99, ..ranked.clone() };
        let twice = holding(&[ranked.clone(), again]);
        let once = holding(&[ranked]);
        assert!(rating(&once) > rating(&History::default()) && rating(&twice) == rating(&once));

        let history = fixture();
        assert_eq!(Achievement::Feat(Feat::Spring).earned_by(&history).as_ref(), history.games().last());
        assert_eq!(Achievement::Streak(5).earned_by(&history), None);
    }
}
