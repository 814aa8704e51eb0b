//! The games that can be played. Each is a [`Variant`], in a file that overrides only what differs from classic.

mod classic;
mod two_players;
mod two_wilds;
mod unshuffled;
mod wild;

use rand::Rng;
use serde::{Deserialize, Serialize};

use super::{Auction, Card, Cards, Deal, Play, Question, Rules, Seat, Seats};

/// What a game decides for itself. The defaults are the classic game.
pub trait Variant {
    fn seats(&self) -> Seats {
        Seats::THREE
    }

    /// The cards in play. Those that neither a seat nor the bottom gets are set aside unseen.
    fn deck(&self) -> Cards {
        Cards::DECK
    }

    /// The deck in the order of dealing: 17 cards for each seat, and then the bottom.
    fn shuffle(&self, rng: &mut dyn Rng) -> Vec<Card> {
        self.deck().shuffled(rng)
    }

    /// How many ranks are wild. They also settle which bombs there are, and so their order: see [`Play::beats`].
    fn wild_ranks(&self) -> usize {
        0
    }

    /// How many of the wild ranks are turned up before the auction. The others wait for the landlord.
    fn early_wild_ranks(&self) -> usize {
        0
    }

    /// `rules`, less the options that this game has no use for.
    fn fit(&self, rules: Rules) -> Rules {
        rules
    }

    /// Who is asked what, until the landlord is settled or all have declined.
    fn next_bid(&self, auction: &Auction) -> Option<(Seat, Question)> {
        classic::next_bid(auction)
    }

    /// 底分: the points that the multipliers apply to.
    fn stake(&self, auction: &Auction) -> u8 {
        auction.top_bid().max(1)
    }

    /// How many times the auction has doubled the stake.
    fn doublings(&self, auction: &Auction) -> u8 {
        auction.grabs()
    }

    /// 让牌: a farmer wins as soon as it holds no more than this many cards.
    fn handicap(&self, _auction: &Auction) -> usize {
        0
    }

    /// What a bomb or the rocket multiplies the score by.
    fn bomb_factor(&self, _bomb: Play) -> u8 {
        2
    }
}

/// Names a [`Variant`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(into = "Traits", try_from = "Traits")]
pub enum Mode {
    #[default]
    Classic,
    Unshuffled,
    Wild,
    UnshuffledWild,
    TwoWilds,
    TwoPlayers,
}

impl Mode {
    pub const ALL: [Self; 6] =
        [Self::Classic, Self::Unshuffled, Self::Wild, Self::UnshuffledWild, Self::TwoWilds, Self::TwoPlayers];

    pub fn variant(self) -> &'static dyn Variant {
        match self {
            Self::Classic => &classic::Classic,
            Self::Unshuffled => &unshuffled::Unshuffled,
            Self::Wild => &wild::OneWild { unshuffled: false },
            Self::UnshuffledWild => &wild::OneWild { unshuffled: true },
            Self::TwoWilds => &two_wilds::TwoWilds,
            Self::TwoPlayers => &two_players::TwoPlayers,
        }
    }

    pub fn seats(self) -> Seats {
        self.variant().seats()
    }

    /// How many cards of the deck nobody gets.
    pub fn set_aside(self) -> usize {
        self.variant().deck().len() - self.seats().count() * Deal::HAND_LEN - Deal::BOTTOM_LEN
    }

    pub fn is_unshuffled(self) -> bool {
        matches!(self, Self::Unshuffled | Self::UnshuffledWild)
    }

    pub fn has_wilds(self) -> bool {
        self.variant().wild_ranks() > 0
    }

    /// What `play` multiplies the score by.
    pub fn factor(self, play: Play) -> u8 {
        if play.kind().is_bomb() { self.variant().bomb_factor(play) } else { 1 }
    }
}

/// A mode as it is stored, and as the console's flags name it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Traits {
    pub unshuffled: bool,
    /// Whether there is exactly one wild rank.
    pub wild: bool,
    pub two_wilds: bool,
    pub two_players: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("no mode combines these")]
pub struct NoSuchMode;

impl From<Mode> for Traits {
    fn from(mode: Mode) -> Self {
        let wild_ranks = mode.variant().wild_ranks();
        Self {
            unshuffled: mode.is_unshuffled(),
            wild: wild_ranks == 1,
            two_wilds: wild_ranks == 2,
            two_players: mode.seats() == Seats::TWO,
        }
    }
}

impl TryFrom<Traits> for Mode {
    type Error = NoSuchMode;
    fn try_from(traits: Traits) -> Result<Self, NoSuchMode> {
        Self::ALL.into_iter().find(|&mode| Traits::from(mode) == traits).ok_or(NoSuchMode)
    }
}
