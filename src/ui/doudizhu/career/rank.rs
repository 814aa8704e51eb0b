//! The rating, as it follows from the ranked games.

use std::collections::HashSet;
use std::rc::Rc;

use crate::core::doudizhu::career::{Placement, Rating, Title};
use crate::core::doudizhu::player::{History, Occasion, Played};

/// A ranked game, with the rating around it. While its par is unknown, the two are the same.
pub struct Ranked<'a> {
    pub game: &'a Rc<Played>,
    pub before: Rating,
    pub after: Rating,
    /// Which of the placement games it is, from 1.
    pub placing: Option<usize>,
}

/// Oldest first. Of a deal that was finished twice, as on two devices, the first counts.
///
/// The first five without help also place the player, which can raise the rating but never lower it.
pub fn ranked_games(history: &History) -> impl Iterator<Item = Ranked<'_>> {
    let (mut seen, mut rating, mut placement) = (HashSet::new(), Rating::START, Placement::default());
    let games = history.games().iter().filter(|game| game.facts.occasion == Occasion::Ranked);
    games.filter(move |game| seen.insert(game.facts.deal)).map(move |game| {
        let before = rating;
        rating = game.facts.merit.map_or(before, |margin| before.after(margin, game.facts.aided));
        let placing = (!game.facts.aided && placement.add(game.facts.slips)).then(|| placement.games());
        rating = rating.max(placing.and(placement.rating()).unwrap_or(rating));
        Ranked { game, before, after: rating, placing }
    })
}

pub fn rating(history: &History) -> Rating {
    ranked_games(history).last().map_or(Rating::START, |last| last.after)
}

/// How many placement games have been played, while some are left.
pub fn placement_games(history: &History) -> Option<usize> {
    let played = ranked_games(history).filter_map(|it| it.placing).take(Placement::GAMES).count();
    (played < Placement::GAMES).then_some(played)
}

/// The game that first brought `title`, or a higher one.
pub fn first_at(history: &History, title: Title) -> Option<Rc<Played>> {
    ranked_games(history).find(|it| it.after.title() >= title).map(|it| it.game.clone())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::core::doudizhu::bot::Level;
    use crate::core::doudizhu::career::{Feat, Par, Slips};
    use crate::core::doudizhu::player::FinishedGame;
    use crate::core::doudizhu::player::tests::{finished, fixture, holding, other_ending};
    use crate::ui::doudizhu::career::Achievement;

    #[test]
    fn placement_raises_a_rating_at_the_fifth_game_and_never_lowers_one() {
        let ratings = |slips, par| {
            let game = |number| FinishedGame {
                occasion: Occasion::Ranked,
                par: Some(Par(vec![(Level::Normal, par)])),
                slips,
                ..finished(number)
            };
            ranked_games(&holding(&(0..30).map(game).collect::<Vec<_>>()))
                .map(|it| it.after)
                .collect::<Vec<_>>()
        };
        for par in [-(1 << 30), 2, 1 << 30] {
            let (stored, poor, fine) =
                (ratings(None, par), ratings(Some(Slips(900, 100)), par), ratings(Some(Slips(0, 900)), par));
            assert_eq!((&poor, &fine[..4]), (&stored, &stored[..4]));
            assert!(
                fine[4].points() >= 1500 && fine.iter().zip(&stored).all(|(placed, stored)| placed >= stored)
            );
        }
    }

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
