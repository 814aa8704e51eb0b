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

/// 封顶: the most that one account's stake is multiplied by.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Cap {
    #[default]
    None,
    X16,
    X64,
    X256,
}

impl Cap {
    pub const ALL: [Self; 4] = [Self::None, Self::X16, Self::X64, Self::X256];

    pub fn factor(self) -> Option<i64> {
        match self {
            Self::None => None,
            Self::X16 => Some(16),
            Self::X64 => Some(64),
            Self::X256 => Some(256),
        }
    }
}

/// The default is 竞技, which is also what an option that was never stored means.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(default)]
pub struct Rules {
    pub mode: Mode,
    pub bidding: Bidding,
    /// 加倍.
    pub doubling: bool,
    /// The landlord takes the bottom before 加倍, is asked whatever the farmers said, and doubles both accounts.
    pub everyone_doubles: bool,
    /// 超级加倍: a seat that may double may multiply by four instead.
    pub super_doubling: bool,
    /// 明牌: a seat may show its hand to raise the stakes.
    pub open_hands: bool,
    pub cap: Cap,
}

impl Rules {
    pub fn seats(self) -> Seats {
        self.mode.seats()
    }

    /// As a game is played by them: without the options that its mode has no use for.
    #[must_use]
    pub fn fitted(self) -> Self {
        self.mode.variant().fit(self)
    }
}

impl Default for Rules {
    fn default() -> Self {
        RuleSet::Tournament.rules(Mode::Classic, Cap::None)
    }
}

/// The two usual ways to choose all options but the mode and the cap.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RuleSet {
    /// 欢乐.
    Happy,
    /// 竞技.
    Tournament,
}

impl RuleSet {
    pub const ALL: [Self; 2] = [Self::Happy, Self::Tournament];

    pub fn rules(self, mode: Mode, cap: Cap) -> Rules {
        let happy = self == Self::Happy;
        Rules {
            mode,
            bidding: if happy { Bidding::Grab } else { Bidding::Points },
            doubling: true,
            everyone_doubles: happy,
            super_doubling: happy,
            open_hands: happy,
            cap,
        }
    }

    /// `None` for house rules that are neither.
    pub fn of(rules: Rules) -> Option<Self> {
        Self::ALL.into_iter().find(|set| set.rules(rules.mode, rules.cap) == rules)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn rules_that_were_stored_with_fewer_options_are_as_they_were() {
        let stored =
            r#"{"mode":{"unshuffled":true,"wild":true},"bidding":"grab","doubling":true,"open_hands":true}"#;
        let rules = Rules {
            mode: Mode::UnshuffledWild,
            bidding: Bidding::Grab,
            open_hands: true,
            ..Rules::default()
        };
        assert_eq!(serde_json::from_str::<Rules>(stored).unwrap(), rules);
        assert!(!rules.everyone_doubles);
    }
}
