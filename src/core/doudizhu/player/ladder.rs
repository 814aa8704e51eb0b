//! 擂台: the opponents from the lowest rung up, and how the player has fared against each.

use std::rc::Rc;

use super::{Facts, History, Occasion, Played};
use crate::core::doudizhu::bot::Level;
use crate::core::doudizhu::table::Character;
use crate::core::doudizhu::{BySeat, Mode};

/// An opponent's place on the ladder, from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rung(pub usize);

impl Rung {
    /// `None` is past the top.
    pub fn after(beaten: usize) -> Option<Self> {
        (beaten < Character::LADDER.len()).then_some(Self(beaten))
    }

    pub fn at(level: Level) -> [Self; 2] {
        [0, 1].map(|second| Self(2 * level as usize + second))
    }

    pub fn character(self) -> Character {
        Character::LADDER[self.0]
    }

    pub fn level(self) -> Level {
        Level::ALL[self.0 / 2]
    }

    /// Its score in a game, if it sat at that table.
    fn score(self, facts: &Facts) -> Option<i64> {
        let elsewhere = matches!(facts.occasion, Occasion::Room(_)) || facts.occasion.is_knockout();
        Some(facts.scores.0[1 + self.0 % 2])
            .filter(|&score| score != 0 && !elsewhere && facts.level == Some(self.level()))
    }
}

impl History {
    /// The games that the player won and lost with this opponent on the other side.
    pub fn record_against(&self, rung: Rung) -> [usize; 2] {
        let mut record = [0, 0];
        for Played { facts, .. } in self.games_in(None) {
            if rung.score(facts).is_some_and(|score| (score > 0) != facts.won()) {
                record[usize::from(!facts.won())] += 1;
            }
        }
        record
    }

    /// The running scores in `mode` of the player, who comes first, and of the two opponents of `level`.
    pub fn totals_at(&self, mode: Mode, level: Level) -> BySeat<i64> {
        // Version 1 had only the opponents that now play `normal`.
        let mut totals = if level == Level::Normal { self.banked(Some(mode)) } else { BySeat::default() };
        totals.0[0] = self.score(Some(mode));
        for (total, rung) in totals.0[1..].iter_mut().zip(Rung::at(level)) {
            let scores = self.games_in(Some(mode)).filter_map(|game| rung.score(&game.facts));
            *total = scores.fold(*total, i64::saturating_add);
        }
        totals
    }

    /// For each opponent beaten so far, the last deal of the match that did it.
    ///
    /// The lowest one left is beaten by finishing ahead of them in a match, with no help in any deal.
    pub fn ladder(&self) -> Vec<&Rc<Played>> {
        let mut beaten = Vec::new();
        for game in self.games() {
            let Some(rung) = Rung::after(beaten.len()) else { break };
            let last =
                game.facts.occasion.round().filter(|round| round.deals.checked_sub(1) == Some(round.number));
            let Some(round) = last.filter(|_| rung.score(&game.facts).is_some()) else { continue };
            let leads = self.match_games(round).filter(|deal| !deal.facts.aided);
            let leads = leads.filter_map(|deal| Some(deal.facts.score() - rung.score(&deal.facts)?));
            let (deals, lead) = leads.fold((0, 0), |(deals, lead), more| (deals + 1, lead + more));
            if deals == round.deals && lead > 0 && self.match_game(round) == Some(game) {
                beaten.push(game);
            }
        }
        beaten
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::core::doudizhu::career::score;
    use crate::core::doudizhu::player::tests::{finished, holding};
    use crate::core::doudizhu::player::{FinishedGame, PLAYER, Round};

    /// Matches of one deal at these levels, each won or lost by the player as landlord.
    fn matches(results: &[(Level, bool)]) -> Vec<FinishedGame> {
        let mut games = (0..).map(finished).filter(|game| game.game.game().landlord() == Some(PLAYER));
        let played = |(id, &(level, won))| {
            let game = games.find(|game| (score(&game.game, PLAYER) > Some(0)) == won).unwrap();
            FinishedGame {
                level: Some(level),
                occasion: Occasion::Match(Round { id, deals: 1, number: 0 }),
                ..game
            }
        };
        (0..).zip(results).map(played).collect()
    }

    #[test]
    fn a_match_beats_only_the_lowest_opponent_left() {
        use Level::{Easy, Normal};
        let games = matches(&[
            (Normal, true),
            (Easy, false),
            (Easy, true),
            (Normal, true),
            (Easy, true),
            (Normal, true),
        ]);
        let beaten: Vec<_> = (1..=6).map(|count| holding(&games[..count]).ladder().len()).collect();
        assert_eq!(beaten, [0, 0, 1, 1, 2, 3]);
        assert_eq!(
            [0, 3, 7].map(|rung| holding(&games).record_against(Rung(rung))),
            [[2, 1], [3, 0], [0, 0]]
        );
    }

    #[test]
    fn an_opponent_is_charged_only_with_the_games_of_its_level() {
        let history = holding(&matches(&[(Level::Easy, true), (Level::Master, false)]));
        let [easy, master] = [0, 1].map(|game| history.games()[game].facts.scores.0);
        let totals = [Level::Easy, Level::Normal].map(|level| history.totals_at(Mode::Classic, level).0);
        assert_eq!(totals, [[easy[0] + master[0], easy[1], easy[2]], [easy[0] + master[0], 0, 0]]);
    }

    #[test]
    fn help_or_a_missing_deal_beats_nobody() {
        let won = matches(&[(Level::Easy, true)]).remove(0);
        let (mut helped, mut cut_short) = (won.clone(), won);
        helped.aids.coached = true;
        cut_short.occasion = Occasion::Match(Round { id: 0, deals: 3, number: 2 });
        assert_eq!([helped, cut_short].map(|game| holding(&[game]).ladder().len()), [0, 0]);
    }
}
