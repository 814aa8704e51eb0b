//! A rating that follows results with the deal's luck taken out, and the titles along it.

use crate::core::doudizhu::bot::Level;

/// Where a player settles who does exactly as well as par.
const AT_PAR: i32 = 1200;
/// Rating points to a unit of [`margin`](super::Par::margin).
const MARGIN_WEIGHT: i32 = 3;
/// Each game moves the rating this part of the way to what that game alone suggests.
const MEMORY: i32 = 40;
const TITLE_STEP: i32 = 100;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Rating(pub(super) i32);

impl Rating {
    /// Where everyone starts, and the least there is.
    pub const START: Self = Self(500);

    pub fn points(self) -> i32 {
        self.0
    }

    /// After a game with this margin over par. One that the player had help with can lose, but not gain.
    pub fn after(self, margin: i32, aided: bool) -> Self {
        let gap = AT_PAR + MARGIN_WEIGHT * margin - self.0;
        let moved = Self(self.0 + (gap + gap.signum() * MEMORY / 2) / MEMORY).max(Self::START);
        if aided { moved.min(self) } else { moved }
    }

    pub fn title(self) -> Title {
        Title(((self.0 - Self::START.0) / TITLE_STEP).min(Title::COUNT as i32 - 1) as u8)
    }

    /// The bots of the next ranked game. One of them may be the player's partner, so neither is ever `easy`.
    pub fn opponents(self) -> Level {
        if self.0 < 1100 { Level::Normal } else { Level::Expert }
    }
}

/// A rung of the ladder, from 包身工 to 地主.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Title(u8);

impl Title {
    pub const COUNT: usize = 12;

    pub fn all() -> impl DoubleEndedIterator<Item = Self> {
        (0..Self::COUNT as u8).map(Self)
    }

    pub fn index(self) -> usize {
        self.0.into()
    }

    /// The least rating that has it.
    pub fn threshold(self) -> Rating {
        Rating(Rating::START.0 + TITLE_STEP * i32::from(self.0))
    }

    pub fn next(self) -> Option<Self> {
        Self::all().nth(self.index() + 1)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn settled(margin: i32, aided: bool) -> Rating {
        (0..500).fold(Rating::START, |rating, _| rating.after(margin, aided))
    }

    #[test]
    fn a_steady_margin_settles_at_its_own_rating() {
        for margin in [-100, 0, 100] {
            assert!((settled(margin, false).0 - (AT_PAR + MARGIN_WEIGHT * margin)).abs() <= MEMORY / 2);
        }
        assert_eq!(settled(-900, false), Rating::START);
        assert_eq!(settled(900, false).title().next(), None);
    }

    #[test]
    fn help_never_pays() {
        assert_eq!(settled(900, true), Rating::START);
        assert_eq!(Rating(1200).after(-400, true), Rating(1170));
    }

    #[test]
    fn each_title_begins_at_its_threshold() {
        for title in Title::all().skip(1) {
            assert_eq!(title.threshold().title(), title);
            assert_eq!(Rating(title.threshold().0 - 1).title().next(), Some(title));
        }
    }
}
