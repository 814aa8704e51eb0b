//! Rules on two sets of cards: what each can be, whether the second beats the first, and why.

mod format;

pub use self::format::{Format, InputError, Pair, wild_output};
use super::{Counts, Play, Rank, Refusal, Wild};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// There is nothing to beat, so any play will do.
    Leads(Play),
    /// The reply is of the same kind, length and strength, with a higher body.
    Higher {
        last: Play,
        reply: Play,
    },
    /// A bomb or the rocket over something of less strength.
    Bombs {
        last: Play,
        reply: Play,
    },
    /// A pass beats nothing.
    Passes,
    /// Nothing beats cards that make no play.
    LastInvalid(Refusal),
    Refused(Refusal),
}

impl Verdict {
    /// In the plain game.
    pub fn of(last: Counts, reply: Counts) -> Self {
        Self::with_wild(Wild::NONE, [last, reply], 0)
    }

    /// Against that one of the last play's [readings](Wild::readings). The reply is read as suits it best.
    pub fn with_wild(wild: Wild, [last, reply]: [Counts; 2], reading: usize) -> Self {
        let to_beat = match wild.checked(last, None) {
            _ if reply.is_empty() => return Self::Passes,
            _ if last.is_empty() => None,
            Ok(readings) => readings.get(reading).or(readings.first()).copied(),
            Err(refusal) => return Self::LastInvalid(refusal),
        };
        match (wild.checked(reply, to_beat).map(|legal| legal[0]), to_beat) {
            (Err(refusal), _) => Self::Refused(refusal),
            (Ok(reply), None) => Self::Leads(reply),
            (Ok(reply), Some(last)) if reply.strength() == last.strength() => Self::Higher { last, reply },
            (Ok(reply), Some(last)) => Self::Bombs { last, reply },
        }
    }

    /// The reading of the reply that wins, if one does.
    pub fn winner(self) -> Option<Play> {
        match self {
            Self::Leads(reply) | Self::Higher { reply, .. } | Self::Bombs { reply, .. } => Some(reply),
            Self::Passes | Self::LastInvalid(_) | Self::Refused(_) => None,
        }
    }

    pub fn beats(self) -> bool {
        self.winner().is_some()
    }
}

/// A rank of which the two plays together hold more than one deck does, and how many they hold.
pub fn beyond_one_deck([last, reply]: [Counts; 2]) -> Option<(Rank, usize)> {
    let together = last.iter().map(|rank| (rank, last.count(rank) + reply.count(rank)));
    together.into_iter().find(|&(rank, count)| count > Counts::DECK.count(rank))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::core::doudizhu::{Flaw, cards};

    #[test]
    fn a_last_play_that_is_none_has_its_own_cause() {
        let verdict = Verdict::of(cards("JQKA2"), cards("BR"));
        assert_eq!(verdict, Verdict::LastInvalid(Refusal::NotAPlay(Flaw::RunPastAce)));
    }

    #[test]
    fn the_reading_of_the_last_play_can_decide() {
        let beats =
            |reading| Verdict::with_wild(Wild::ALL[4], [cards("45677"), cards("45678")], reading).beats();
        assert_eq!([beats(0), beats(1)], [false, true]);
    }

    #[test]
    fn one_deck_has_four_of_a_rank_and_one_of_each_joker() {
        assert_eq!(beyond_one_deck([cards("KKK3"), cards("KKKK")]), Some((Rank::KING, 7)));
        assert_eq!(beyond_one_deck([cards("R"), cards("BR")]), Some((Rank::BIG_JOKER, 2)));
        assert_eq!(beyond_one_deck([cards("KK"), cards("KK")]), None);
    }
}
