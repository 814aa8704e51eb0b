//! Games from elsewhere whose mistakes the player has put into 错题本. They count for nothing else.

use serde::{Deserialize, Serialize};

use super::FinishedGame;
use crate::core::storage::Document;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Analysed {
    /// The latest last.
    games: Vec<FinishedGame>,
}

impl Document for Analysed {
    const NAME: &'static str = "analysed";
    const VERSION: u32 = 1;

    fn merge(mut self, imported: Self) -> Self {
        imported.games.into_iter().for_each(|game| self.add(game));
        self
    }
}

impl Analysed {
    pub fn games(&self) -> &[FinishedGame] {
        &self.games
    }

    pub fn has(&self, game: &FinishedGame) -> bool {
        self.games.iter().any(|own| (&own.game, own.seat) == (&game.game, game.seat))
    }

    pub fn add(&mut self, game: FinishedGame) {
        if !self.has(&game) {
            self.games.push(game);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn version_1_opens_and_merges_without_repeats() {
        let old: Analysed =
            crate::core::storage::decode(include_str!("../../../../tests/fixtures/analysed-v1.json"))
                .unwrap();
        assert_eq!(old.games()[0].marks.as_ref().unwrap().mistakes.len(), 1);
        assert_eq!(Analysed::default().merge(old.clone()).merge(old.clone()), old);
    }
}
