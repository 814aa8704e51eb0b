//! One player's result as pages and pictures give it, with a star on whatever has a caveat.

use std::rc::Rc;

use super::text::Text;
use crate::core::doudizhu::career::{Attempt, Caveat, Challenge, Day};
use crate::core::doudizhu::player::Played;

pub fn attempt_of(game: &Played) -> Attempt {
    let entry = game.game();
    Attempt {
        opponents: entry.level.unwrap_or_default(),
        autopilot: !entry.aids.autopilot.is_empty(),
        coached: entry.aids.coached,
        matchpoints: entry.par.and_then(|par| par.matchpoints(game.facts.score()).try_into().ok()),
        record: entry.game,
    }
}

/// The games as a challenge. Those of a daily contest name their `day`.
pub fn challenge_of<'a>(games: impl Iterator<Item = &'a Rc<Played>>, day: Option<Day>) -> Option<Challenge> {
    let games: Vec<_> = games.collect();
    Challenge::new(games.first()?.game().seat, day, games.iter().map(|game| attempt_of(game)).collect())
}

pub fn star(marked: bool) -> &'static str {
    if marked { "*" } else { "" }
}

/// What the stars stand for, if there are any.
pub fn footnote(caveats: &[Caveat], text: Text) -> Option<String> {
    let firsts = caveats.iter().enumerate().filter(|&(at, caveat)| !caveats[..at].contains(caveat));
    let words: Vec<_> = firsts.map(|(_, &caveat)| text.caveat(caveat)).collect();
    (!words.is_empty()).then(|| words.join(text.0.pick("，", ", ")))
}

pub struct Summary {
    /// Empty while it is unknown.
    pub total: String,
    /// Which deals have a star.
    pub marked: Vec<bool>,
    pub footnote: Option<String>,
}

impl Summary {
    /// Of `games`, which are `challenge` itself or an answer to it.
    pub fn of(games: &Challenge, challenge: &Challenge, text: Text) -> Self {
        let attempts = games.attempts().iter().enumerate();
        let caveats: Vec<_> =
            attempts.map(|(number, attempt)| attempt.caveats(challenge.opponents(number))).collect();
        let footnote = footnote(&caveats.concat(), text);
        Self {
            total: games
                .total()
                .map(|total| format!("{total}{}", star(footnote.is_some())))
                .unwrap_or_default(),
            marked: caveats.iter().map(|caveats| !caveats.is_empty()).collect(),
            footnote,
        }
    }

    /// The footnote as a line, where two players' results stand together.
    pub fn footnote_of(&self, name: &str, text: Text) -> Option<String> {
        self.footnote.as_ref().map(|footnote| text.footnote_of(name, footnote))
    }
}
