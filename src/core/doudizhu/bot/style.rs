//! The habits that tell one opponent from another. Each tips only decisions that are close.

use serde::{Deserialize, Serialize};

use crate::core::doudizhu::{Kind, PlayView, Rank, Turn};

/// A hoarder hoards while every opponent has more cards than this.
const HOARDS_UNTIL: usize = 4;
/// What a pushy one holds against a pass. It holds as much against a bomb, or would bomb rather than pass.
const GIVING_WAY: f32 = 0.05;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Style {
    /// The best that its level knows.
    #[default]
    Plain,
    /// Bids and doubles on less, and leads its long plays first.
    Bold,
    /// Waits for a big hand, keeps its bombs and big cards for the end, and likes to lead pairs.
    Hoarder,
    /// Gives way neither in the auction nor to a play, unless that would take a bomb, and leads high.
    Pushy,
    /// Bids only on a good hand, and feels its way with short leads.
    Wary,
}

impl Style {
    pub const ALL: [Self; 5] = [Self::Plain, Self::Bold, Self::Hoarder, Self::Pushy, Self::Wary];

    /// The points that it would give up to bid or double.
    pub(super) fn keenness(self) -> f32 {
        match self {
            Self::Plain => 0.0,
            Self::Bold | Self::Pushy => 2.0,
            Self::Hoarder | Self::Wary => -2.4,
        }
    }

    /// What it holds against `turn`, where a win is worth 1.
    pub(super) fn dislike(self, view: &PlayView, turn: Turn) -> f32 {
        let leads = view.tricks().to_beat().is_none();
        let challenged = !leads && !view.partner_leads();
        let Some(play) = turn else {
            return if self == Self::Pushy && challenged { GIVING_WAY } else { 0.0 };
        };
        let (bombs, is_early) = (play.kind().is_bomb(), view.opponent_cards() > HOARDS_UNTIL);
        // Each from 0 to 1: from a single to four cards or more, and from a 3 to an ace or more.
        let length = (play.cards().len() - 1).min(3) as f32 / 3.0;
        let height = play.rank().min(Rank::ACE).index() as f32 / Rank::ACE.index() as f32;
        match self {
            Self::Bold if leads => 0.14 * if bombs { 1.0 } else { 1.0 - length },
            Self::Wary if leads => 0.2 * length,
            Self::Hoarder if is_early && bombs => 0.2,
            Self::Hoarder if is_early && play.rank() >= Rank::ACE => 0.04,
            Self::Hoarder if leads && play.kind() != Kind::Pair => 0.1,
            Self::Pushy if challenged && bombs => GIVING_WAY,
            Self::Pushy if leads => 0.09 * if bombs { 1.0 } else { 1.0 - height },
            _ => 0.0,
        }
    }
}
