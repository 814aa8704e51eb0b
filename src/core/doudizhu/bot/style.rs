//! The habits that tell one opponent from another. Each tips only decisions that are close.

use serde::{Deserialize, Serialize};

use crate::core::doudizhu::{PlayView, Turn};

/// A hoarder keeps its bombs while every opponent has more cards than this.
const HOARDS_UNTIL: usize = 4;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Style {
    /// The best that its level knows.
    #[default]
    Plain,
    /// Bids and doubles on less.
    Bold,
    /// Keeps its bombs for the end.
    Hoarder,
    /// Seldom lets an opponent's play pass, unless it would take a bomb.
    Pushy,
    /// Bids only on a good hand.
    Wary,
}

impl Style {
    pub const ALL: [Self; 5] = [Self::Plain, Self::Bold, Self::Hoarder, Self::Pushy, Self::Wary];

    /// The points that it would give up to bid or double.
    pub(super) fn keenness(self) -> f32 {
        match self {
            Self::Bold => 1.0,
            Self::Wary => -0.6,
            _ => 0.0,
        }
    }

    /// What it holds against `turn`, where a win is worth 1.
    pub(super) fn dislike(self, view: &PlayView, turn: Turn) -> f32 {
        let bombs = turn.is_some_and(|play| play.kind().is_bomb());
        let challenged = view.tricks().to_beat().is_some() && !view.partner_leads();
        match self {
            Self::Hoarder if bombs && view.opponent_cards() > HOARDS_UNTIL => 0.2,
            Self::Pushy if challenged && (turn.is_none() || bombs) => 0.04,
            _ => 0.0,
        }
    }
}
