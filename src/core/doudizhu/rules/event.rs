//! What happens at a table. Play, saves, links, training, the review and rooms all speak of it so.

use serde::{Deserialize, Serialize};

use super::{Call, Cards, Play, Question, Refusal, Seat, Turn};

/// Who did what.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Event {
    pub seat: Seat,
    pub action: Action,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Action {
    /// A question of the auction, and its answer.
    Call(Question, Call),
    /// 明牌, which needs no turn.
    Show(Showing),
    /// Cards, and what they are read as.
    Play(Cards, Play),
    /// 不出.
    Pass,
}

/// When a hand is shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Showing {
    /// Before its owner has seen a card.
    Blind,
    /// After the deal, and before the first call.
    Dealt,
    /// By the landlord, between taking the bottom and leading.
    Bottom,
}

impl Showing {
    pub const ALL: [Self; 3] = [Self::Blind, Self::Dealt, Self::Bottom];

    /// What it multiplies every account by, unless another hand was shown for more.
    pub const fn factor(self) -> u8 {
        match self {
            Self::Blind => 5,
            Self::Dealt => 3,
            Self::Bottom => 2,
        }
    }
}

impl Action {
    /// The action that takes `turn`, which names no suits, with cards out of `held`.
    pub fn of(turn: Turn, held: Cards) -> Self {
        turn.map_or(Self::Pass, |play| Self::Play(held.pick(play.cards()), play))
    }

    pub fn play(self) -> Option<Play> {
        self.turn().flatten()
    }

    /// A play or a pass, without its suits.
    pub fn turn(self) -> Option<Turn> {
        match self {
            Self::Play(_, play) => Some(Some(play)),
            Self::Pass => Some(None),
            Self::Call(..) | Self::Show(_) => None,
        }
    }

    /// The cards that it lays down.
    pub fn cards(self) -> Cards {
        if let Self::Play(cards, _) = self { cards } else { Cards::EMPTY }
    }
}

/// Why an event was not taken.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Illegal {
    #[error("that action does not belong to this point of the game")]
    OutOfPlace,
    #[error("it is not that seat's turn")]
    OutOfTurn,
    #[error("the game has moved on since")]
    Late,
    #[error("the seat does not hold those cards")]
    NotHeld,
    #[error("no deal has those cards there")]
    NotDealt,
    #[error("the cards that it turns up are missing")]
    NotTurnedUp,
    #[error("those cards cannot be read so")]
    Misread,
    #[error("the seat that leads may not pass")]
    MustLead,
    #[error(transparent)]
    Refused(#[from] Refusal),
}

impl Event {
    /// Holds a play or a pass to the rules of a trick, for a seat with `held`.
    pub(in crate::core::doudizhu) fn checked_turn(
        self,
        held: Cards,
        to_beat: Option<Play>,
        wild: super::Wild,
    ) -> Result<Turn, Illegal> {
        match self.action {
            Action::Pass => to_beat.map(|_| None).ok_or(Illegal::MustLead),
            Action::Play(cards, _) if !held.contains(cards) => Err(Illegal::NotHeld),
            Action::Play(cards, play) if cards.counts() != play.cards() || !wild.allows(play) => {
                Err(Illegal::Misread)
            }
            Action::Play(_, play) => Ok(Some(play.over(to_beat)?)),
            Action::Call(..) | Action::Show(_) => Err(Illegal::OutOfPlace),
        }
    }
}
