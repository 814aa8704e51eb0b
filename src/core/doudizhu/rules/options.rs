//! The choices that a table makes before it deals.

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{Mode, Seats, Traits};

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
#[serde(default, remote = "Self")]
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

// A room is saved and sent in a binary format without field names, where rules have always been six bytes.
// Each byte's lowest bit is one of the first six options, and the later ones lie above.

impl Serialize for Rules {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        if serializer.is_human_readable() {
            return Self::serialize(self, serializer);
        }
        let traits = Traits::from(self.mode);
        let byte = |first: bool, later: u8| u8::from(first) | later << 1;
        let bytes = [
            byte(traits.unshuffled, traits.two_players.into()),
            byte(traits.wild, traits.two_wilds.into()),
            byte(self.bidding == Bidding::Grab, 0),
            byte(self.doubling, self.everyone_doubles.into()),
            byte(self.super_doubling, 0),
            byte(self.open_hands, self.cap as u8),
        ];
        bytes.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Rules {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        if deserializer.is_human_readable() {
            return Self::deserialize(deserializer);
        }
        let bytes = <[u8; 6]>::deserialize(deserializer)?;
        let [unshuffled, wild, grab, doubling, super_doubling, open_hands] = bytes.map(|byte| byte & 1 == 1);
        let [two_players @ 0..2, two_wilds @ 0..2, 0, everyone @ 0..2, 0, cap @ 0..4] =
            bytes.map(|byte| byte >> 1)
        else {
            return Err(D::Error::custom("unknown rules"));
        };
        let traits = Traits { unshuffled, wild, two_wilds: two_wilds == 1, two_players: two_players == 1 };
        Ok(Self {
            mode: traits.try_into().map_err(D::Error::custom)?,
            bidding: if grab { Bidding::Grab } else { Bidding::Points },
            doubling,
            everyone_doubles: everyone == 1,
            super_doubling,
            open_hands,
            cap: Cap::ALL[usize::from(cap)],
        })
    }
}

#[cfg(all(test, feature = "rooms"))]
mod tests {
    use super::*;

    #[test]
    fn rules_survive_the_binary_format_in_every_mode() {
        for (mode, cap) in Mode::ALL.into_iter().zip(Cap::ALL.into_iter().cycle()) {
            for rules in RuleSet::ALL.map(|set| set.rules(mode, cap)) {
                assert_eq!(postcard::from_bytes(postcard::to_slice(&rules, &mut [0; 6]).unwrap()), Ok(rules));
            }
        }
    }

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
        assert_eq!(postcard::from_bytes(&[1, 1, 1, 1, 0, 1]), Ok(rules));
        assert!(!rules.everyone_doubles);
    }
}
