//! The choices that a table makes before it deals.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Bidding {
    /// 叫分.
    #[default]
    Points,
    /// 抢地主.
    Grab,
}

/// How the cards are dealt. With neither, it is 经典.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(default)]
pub struct Mode {
    /// 不洗牌: the deck is barely mixed.
    pub unshuffled: bool,
    /// 癞子: one rank is turned up as wild.
    pub wild: bool,
}

impl Mode {
    pub const CLASSIC: Self = Self { unshuffled: false, wild: false };
    pub const UNSHUFFLED: Self = Self { unshuffled: true, wild: false };
    pub const WILD: Self = Self { unshuffled: false, wild: true };
    pub const ALL: [Self; 4] =
        [Self::CLASSIC, Self::UNSHUFFLED, Self::WILD, Self { unshuffled: true, wild: true }];
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(default)]
pub struct Rules {
    pub mode: Mode,
    pub bidding: Bidding,
    /// 加倍.
    pub doubling: bool,
    /// 超级加倍: a seat that may double may multiply by four instead.
    pub super_doubling: bool,
    /// 明牌: a seat may show its hand to raise the stakes.
    pub open_hands: bool,
}

impl Default for Rules {
    fn default() -> Self {
        Self {
            mode: Mode::CLASSIC,
            bidding: Bidding::Points,
            doubling: true,
            super_doubling: false,
            open_hands: false,
        }
    }
}
