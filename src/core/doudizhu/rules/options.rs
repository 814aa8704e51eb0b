//! The choices that a table makes before it deals.

use serde::{Deserialize, Serialize};

use super::{Mode, Seats};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Bidding {
    /// 叫分.
    #[default]
    Points,
    /// 抢地主.
    Grab,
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

impl Rules {
    pub fn seats(self) -> Seats {
        self.mode.seats()
    }
}

impl Default for Rules {
    fn default() -> Self {
        Self {
            mode: Mode::Classic,
            bidding: Bidding::Points,
            doubling: true,
            super_doubling: false,
            open_hands: false,
        }
    }
}
