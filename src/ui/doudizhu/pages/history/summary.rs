//! What the stored games add up to.

use crate::core::doudizhu::Mode;
use crate::core::doudizhu::bot::Level;
use crate::core::doudizhu::player::{Facts, History, PLAYER, Played};
use crate::ui::doudizhu::board::Side;
use crate::ui::kit::figures::percent;

pub fn side(facts: &Facts) -> Side {
    if facts.landlord { Side::Landlord } else { Side::Farmer }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub won: usize,
    pub games: usize,
}

impl Tally {
    pub fn percent(self) -> Option<usize> {
        percent(self.won, self.games)
    }
}

pub struct Summary<'a> {
    /// Oldest first.
    pub games: Vec<&'a Played>,
    repeats: Vec<&'a Played>,
    /// The score before the first of them.
    pub banked: i64,
}

impl<'a> Summary<'a> {
    /// Of the games in `mode`, where `None` is any.
    pub fn of(history: &'a History, mode: Option<Mode>) -> Self {
        let in_mode = |game: &&Played| mode.is_none_or(|mode| mode == game.facts.mode);
        let repeats = history.repeats().iter().map(AsRef::as_ref).filter(in_mode).collect();
        Self { games: history.games_in(mode).collect(), repeats, banked: history.banked(mode)[PLAYER] }
    }

    /// Newest first and with the repeats, each with whether it counts.
    pub fn listed(&self) -> Vec<(&'a Played, bool)> {
        let mut listed: Vec<_> = self.games.iter().rev().map(|&game| (game, true)).collect();
        for &repeat in &self.repeats {
            let place = listed.partition_point(|(game, _)| game.facts.order > repeat.facts.order);
            listed.insert(place, (repeat, false));
        }
        listed
    }

    /// Over the games on the side `on` and at `level`, where `None` is any.
    pub fn tally(&self, on: Option<Side>, level: Option<Level>) -> Tally {
        let mut tally = Tally::default();
        for Played { facts, .. } in &self.games {
            if on.is_none_or(|on| on == side(facts)) && (level.is_none() || level == facts.level) {
                tally = Tally { won: tally.won + usize::from(facts.won()), games: tally.games + 1 };
            }
        }
        tally
    }

    /// The score before the first game, and after each.
    pub fn running_score(&self) -> Vec<i64> {
        let mut total = self.banked;
        let add = |score| {
            total = total.saturating_add(score);
            total
        };
        [0].into_iter().chain(self.games.iter().map(|game| game.facts.score())).map(add).collect()
    }

    pub fn longest_streak(&self) -> usize {
        self.games.split(|game| !game.facts.won()).map(<[_]>::len).max().unwrap_or_default()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::core::doudizhu::player::FinishedGame;
    use crate::core::doudizhu::player::tests::{finished, fixture, holding, other_ending};

    #[test]
    fn a_second_ending_is_listed_in_its_place_and_adds_nothing() {
        let again = FinishedGame { game: other_ending(&finished(1).game), order: 4, ..finished(1) };
        let history = holding(&[finished(1), finished(5), again]);
        let summary = Summary::of(&history, None);
        let listed: Vec<_> =
            summary.listed().iter().map(|(game, counts)| (game.facts.order, *counts)).collect();
        assert_eq!((listed, summary.tally(None, None).games), (vec![(6, true), (4, false), (2, true)], 2));
    }

    #[test]
    fn the_games_add_up() {
        let history = fixture();
        let summary = Summary::of(&history, None);
        assert_eq!(summary.running_score(), [0, -120, -24, -12]);
        assert_eq!(summary.longest_streak(), 2);
        assert_eq!(summary.tally(None, None).percent(), Some(67));
        assert_eq!(summary.tally(Some(Side::Landlord), None), Tally { won: 1, games: 2 });
        assert_eq!(summary.tally(Some(Side::Farmer), Some(Level::Master)), Tally { won: 1, games: 1 });
        assert_eq!(summary.tally(None, Some(Level::Expert)).percent(), None);
        assert_eq!(Mode::ALL.map(|mode| Summary::of(&history, Some(mode)).games.len()), [3, 0, 0, 0, 0, 0]);
    }
}
