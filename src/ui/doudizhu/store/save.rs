//! The running score and the scored game in progress, stored after every action.

use serde::{Deserialize, Serialize};

use super::history;
use super::options::Options;
use super::sitting::{Purpose, Sitting};
use crate::core::doudizhu::bot::Level;
use crate::core::doudizhu::{BySeat, Game, Host, Record, Seat};
use crate::platform;
use crate::platform::storage::{self, Document};

/// The player's seat in every scored game. The deal picks who bids first.
pub const PLAYER: Seat = Seat::ALL[0];

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Save {
    /// Each seat's running score before `game`.
    banked: BySeat<i64>,
    /// A finished game stays until the player moves on, so that a reload shows its settlement again.
    game: Option<Record>,
    level: Level,
}

/// Another tab has moved the game on since this one last saved it.
#[derive(Debug)]
pub struct Overtaken;

impl Document for Save {
    const NAME: &'static str = "doudizhu";
    const VERSION: u32 = 1;

    /// An import fills only a table at which nobody has played.
    fn merge(self, imported: Self) -> Self {
        if self.game.is_none() && self.banked == BySeat::default() { imported } else { self }
    }
}

impl Save {
    pub fn load() -> Self {
        storage::load().unwrap_or_default()
    }

    pub fn sitting(&self) -> Option<Sitting> {
        let purpose = Purpose::Scored { banked: self.banked };
        self.game.as_ref().map(|record| Sitting {
            host: Host::new(record.game()),
            seat: PLAYER,
            level: self.level,
            purpose,
        })
    }

    fn totals(&self) -> BySeat<i64> {
        self.sitting().and_then(|sitting| sitting.totals()).unwrap_or(self.banked)
    }

    pub fn score(&self) -> i64 {
        self.totals()[PLAYER]
    }

    /// Deals a new game in place of the stored one, which counts only if it was finished.
    pub fn deal(options: &Options) -> Sitting {
        let game = Game::deal(options.rules, &mut platform::random());
        let save =
            Self { banked: Self::load().totals(), game: Some(game.record().clone()), level: options.level };
        storage::save(&save);
        Sitting {
            host: Host::new(game),
            seat: PLAYER,
            level: save.level,
            purpose: Purpose::Scored { banked: save.banked },
        }
    }

    /// Banks the stored game if it is over.
    pub fn close() {
        let save = Self::load();
        if save.sitting().is_some_and(|sitting| sitting.settlement().is_some()) {
            storage::save(&Self { banked: save.totals(), game: None, ..save });
        }
    }

    /// Checks that storage still holds `saved`, or nothing at all.
    pub fn check(saved: &Record) -> Result<(), Overtaken> {
        match storage::load::<Self>() {
            Some(stored) if stored.game.as_ref() != Some(saved) => Err(Overtaken),
            _ => Ok(()),
        }
    }

    /// Stores `sitting`, which was last stored as `saved`.
    pub fn advance(saved: &Record, sitting: &Sitting, banked: BySeat<i64>) -> Result<(), Overtaken> {
        Self::check(saved)?;
        let record = sitting.game().record();
        storage::save(&Self { banked, game: Some(record.clone()), level: sitting.level });
        if record != saved && sitting.settlement().is_some() {
            history::keep(record, sitting.level);
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::super::sitting::tests::finished;
    use super::*;

    #[test]
    fn version_1_opens_on_the_same_turn() {
        let save: Save =
            storage::decode(include_str!("../../../../tests/fixtures/doudizhu-v1.json")).unwrap();
        let sitting = save.sitting().unwrap();
        assert_eq!((save.score(), sitting.level, sitting.game().turn()), (12, Level::Easy, Some(PLAYER)));
    }

    #[test]
    fn a_finished_game_counts_on_top_of_the_bank() {
        let save =
            Save { banked: BySeat([10, -4, -6]), game: Some(finished().record().clone()), ..Save::default() };
        let won = save.sitting().unwrap().settlement().unwrap().scores()[PLAYER];
        assert_ne!(won, 0);
        assert_eq!(save.score(), 10 + won);
    }

    #[test]
    fn an_import_never_replaces_a_score() {
        let [played, other] =
            [2, 4].map(|score| Save { banked: BySeat([score, -score, 0]), ..Save::default() });
        assert_eq!(Save::default().merge(played.clone()), played);
        assert_eq!(played.clone().merge(other), played);
    }
}
