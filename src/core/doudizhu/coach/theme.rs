//! The skills that mistakes are counted under, and that the lessons teach.

use serde::{Deserialize, Serialize};

use super::reason::Reason;
use crate::core::doudizhu::Turn;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Theme {
    Planning,
    Bidding,
    Control,
    Passing,
    Counting,
    Guarding,
    Partner,
    Bombs,
    /// No rule of thumb covers it.
    Judgement,
}

impl Theme {
    pub const ALL: [Self; 9] = [
        Self::Planning,
        Self::Bidding,
        Self::Control,
        Self::Passing,
        Self::Counting,
        Self::Guarding,
        Self::Partner,
        Self::Bombs,
        Self::Judgement,
    ];

    /// What it takes to avoid `played`, against which `reason` speaks.
    pub fn of(reason: Option<&Reason>, played: Turn) -> Self {
        use Reason::*;
        match reason {
            Some(Blocks(..) | Stops(..) | Starves(..) | Guards(_)) => Self::Guarding,
            Some(FeedsPartner(_) | SparesPartner | LeavesToPartner | PartnerLed(_) | TakesOver) => {
                Self::Partner
            }
            Some(KeepsBomb(_) | Bombs) => Self::Bombs,
            Some(KeepsWhole(groups)) if groups[0].kind().is_bomb() => Self::Bombs,
            _ if played.is_none() => Self::Passing,
            Some(
                GoesOut
                | KeepsWhole(_)
                | Shorter
                | Lighter
                | Wings { .. }
                | LongFirst
                | LowFirst(_)
                | WeakLast(_),
            ) => Self::Planning,
            Some(SureWin | Holds | PassedOn(_) | Presses) => Self::Counting,
            Some(KeepsControl(_) | KeepsWild | Regains(_) | Suffices | Waits) => Self::Control,
            Some(ContestsLead(_) | Sheds) | None => Self::Judgement,
        }
    }

    /// As links and stored marks spell it.
    pub fn name(self) -> String {
        const NAMES: [&str; Theme::ALL.len()] = [
            "planning",
            "bidding",
            "control",
            "passing",
            "counting",
            "guarding",
            "partner",
            "bombs",
            "judgement",
        ];
        NAMES[self as usize].to_owned()
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|theme| theme.name() == name)
    }
}
