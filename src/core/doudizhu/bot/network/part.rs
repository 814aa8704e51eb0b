//! The parts in which the weights are shipped, so that a game downloads only what its mode needs.

use super::features::{ADDED_PLAY_INPUTS, TWO_PLAYERS_HEADS, TWO_WILDS_HEADS, WILD_HEADS};
use super::weights::{FIRST, Head, ROW_WEIGHTS};
use crate::core::doudizhu::Mode;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    /// All that the classic game needs.
    Play,
    Wild,
    /// The inputs that 二人 and 天地癞子 add.
    Added,
    TwoPlayers,
    TwoWilds,
}

impl Part {
    pub const ALL: [Self; 5] = [Self::Play, Self::Wild, Self::Added, Self::TwoPlayers, Self::TwoWilds];

    pub fn needed_by(mode: Mode) -> &'static [Self] {
        match mode {
            Mode::Classic | Mode::Unshuffled => &[Self::Play],
            Mode::Wild | Mode::UnshuffledWild => &[Self::Play, Self::Wild],
            Mode::TwoPlayers => &[Self::Play, Self::Added, Self::TwoPlayers],
            Mode::TwoWilds => &[Self::Play, Self::Added, Self::TwoWilds],
        }
    }

    pub fn file_name(self) -> &'static str {
        match self {
            Self::Play => "play.bin",
            Self::Wild => "wild.bin",
            Self::Added => "added.bin",
            Self::TwoPlayers => "two-players.bin",
            Self::TwoWilds => "two-wilds.bin",
        }
    }

    /// The part that has the weight at this `place` among them all.
    pub(super) fn of_weight(place: usize) -> Self {
        match place.checked_sub(ROW_WEIGHTS).map(|place| place / size_of::<Head<u8>>()) {
            None if ADDED_PLAY_INPUTS.contains(&(place / FIRST)) => Self::Added,
            Some(head) if WILD_HEADS.contains(&head) => Self::Wild,
            Some(head) if TWO_PLAYERS_HEADS.contains(&head) => Self::TwoPlayers,
            Some(head) if TWO_WILDS_HEADS.contains(&head) => Self::TwoWilds,
            _ => Self::Play,
        }
    }
}
