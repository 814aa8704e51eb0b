//! The achievements, each with the game that first earned it. No game with 托管 or the coach helps to earn one.

use std::collections::HashMap;
use std::rc::Rc;

use super::DailyResult;
use super::rank::first_at;
use crate::core::doudizhu::career::{Day, Feat, Knockout, Match, Title};
use crate::core::doudizhu::player::{History, Occasion, PLAYER, Played, Rung};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Achievement {
    Feat(Feat),
    /// This many wins in a row.
    Streak(usize),
    FriendsWin,
    MatchWin,
    KnockoutWin,
    /// Every opponent on the ladder.
    LadderTop,
    /// A daily contest with three quarters of the matchpoints.
    DailyTop,
    TopTitle,
}

impl Achievement {
    pub fn all() -> impl Iterator<Item = Self> {
        let others = [
            Self::Streak(5),
            Self::Streak(10),
            Self::FriendsWin,
            Self::MatchWin,
            Self::KnockoutWin,
            Self::LadderTop,
            Self::DailyTop,
            Self::TopTitle,
        ];
        Feat::ALL.map(Self::Feat).into_iter().chain(others)
    }

    pub fn earned_by(self, history: &History) -> Option<Rc<Played>> {
        let mut games = history.games().iter();
        let unaided_win = |game: &Played| game.facts.won() && !game.facts.aided;
        match self {
            Self::Feat(feat) => games.find(|game| game.facts.feats.has(feat)).cloned(),
            Self::Streak(wins) => {
                history.games().split(|game| !unaided_win(game)).find_map(|run| run.get(wins - 1)).cloned()
            }
            Self::FriendsWin => games
                .find(|game| matches!(game.facts.occasion, Occasion::Room(_)) && unaided_win(game))
                .cloned(),
            Self::MatchWin => first_match_won(history),
            Self::DailyTop => first_top_day(history),
            Self::KnockoutWin => first_knockout_won(history),
            Self::LadderTop => {
                let beaten = history.ladder();
                beaten.last().filter(|_| Rung::after(beaten.len()).is_none()).copied().cloned()
            }
            Self::TopTitle => first_at(history, Title::all().next_back()?),
        }
    }
}

/// Its last deal.
fn first_match_won(history: &History) -> Option<Rc<Played>> {
    let mut matches = HashMap::new();
    let wins = |game: &&Rc<Played>| {
        let Some(round) = game.facts.occasion.round().filter(|round| !round.is_knockout()) else {
            return false;
        };
        let score = matches.entry(round.id).or_insert_with(|| Match::new(round.deals));
        if score.deals().len() == usize::from(round.number) {
            score.add(game.facts.scores);
        }
        let won = score.is_over() && score.places()[PLAYER] == 1;
        won && history.match_games(round).all(|deal| !deal.facts.aided)
    };
    history.games().iter().find(wins).cloned()
}

/// Its last deal.
fn first_knockout_won(history: &History) -> Option<Rc<Played>> {
    let wins = |game: &&Rc<Played>| {
        let last = game
            .facts
            .occasion
            .round()
            .filter(|round| round.is_knockout() && round.number == Knockout::DEALS - 1);
        last.is_some_and(|round| {
            history.knockout(round, round.deals).is_won()
                && history.match_games(round).all(|deal| !deal.facts.aided)
        })
    };
    history.games().iter().find(wins).cloned()
}

/// Its last deal.
fn first_top_day(history: &History) -> Option<Rc<Played>> {
    // A day's games are looked for only if it has one of 6 matchpoints or more, as such a day must.
    let mut days: Vec<Day> = Vec::new();
    for game in history.games().iter().filter(|game| game.facts.merit >= Some(6)) {
        if let Occasion::Daily(day) = game.facts.occasion {
            days.push(day);
        }
    }
    days.dedup();
    let mut results = days.into_iter().map(|day| DailyResult::of(history, day));
    let top = results.find(|result| result.is_clean() && result.percent() >= Some(75));
    top?.0.into_iter().flatten().last()
}
