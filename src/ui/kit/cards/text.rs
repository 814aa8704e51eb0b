//! The names of cards.

use crate::core::doudizhu::{Card, Rank, Suit, words};
use crate::ui::kit::language::texts;

texts! {
    spades(rank: &str) => "黑桃 {rank}", "{rank} of spades";
    hearts(rank: &str) => "红桃 {rank}", "{rank} of hearts";
    clubs(rank: &str) => "梅花 {rank}", "{rank} of clubs";
    diamonds(rank: &str) => "方块 {rank}", "{rank} of diamonds";
}

impl Text {
    pub fn rank(self, rank: Rank) -> &'static str {
        words::Text(self.0).rank(rank)
    }

    /// The ranks, with spaces between them.
    pub fn ranks(self, ranks: impl Iterator<Item = Rank>) -> String {
        words::Text(self.0).ranks(ranks)
    }

    pub fn card(self, card: Card) -> String {
        let rank = self.rank(card.rank());
        match card.suit() {
            Some(Suit::Spades) => self.spades(rank),
            Some(Suit::Hearts) => self.hearts(rank),
            Some(Suit::Clubs) => self.clubs(rank),
            Some(Suit::Diamonds) => self.diamonds(rank),
            None => rank.to_owned(),
        }
    }
}
