//! The names of cards.

use crate::core::doudizhu::{Card, Rank, Suit};
use crate::ui::kit::language::texts;

texts! {
    small_joker => "小王", "small joker";
    big_joker => "大王", "big joker";
    spades(rank: &str) => "黑桃 {rank}", "{rank} of spades";
    hearts(rank: &str) => "红桃 {rank}", "{rank} of hearts";
    clubs(rank: &str) => "梅花 {rank}", "{rank} of clubs";
    diamonds(rank: &str) => "方块 {rank}", "{rank} of diamonds";
}

impl Text {
    pub fn rank(self, rank: Rank) -> &'static str {
        match rank {
            Rank::SMALL_JOKER => self.small_joker(),
            Rank::BIG_JOKER => self.big_joker(),
            _ => rank.symbol(),
        }
    }

    /// The ranks, with spaces between them.
    pub fn ranks(self, ranks: impl Iterator<Item = Rank>) -> String {
        ranks.map(|rank| self.rank(rank)).collect::<Vec<_>>().join(" ")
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
