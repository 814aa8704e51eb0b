//! 错题本's schedule: a mistake comes back after growing gaps, until it has been got right three times running.

use serde::{Deserialize, Serialize};

/// The days until it is asked again, after a wrong answer, and after one and two right ones.
const GAPS: [u16; 3] = [1, 3, 7];

/// How one mistake has fared. Of two copies, the greater is the later.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Memory {
    /// When it was last answered, in days since 1970 on the player's own calendar.
    day: u16,
    /// How many right answers in a row it has had.
    streak: u8,
}

impl Memory {
    pub fn is_learnt(self) -> bool {
        usize::from(self.streak) >= GAPS.len()
    }

    /// The days until it is asked again: 0 if it is due, and `None` once it is learnt.
    ///
    /// An answer that seems to lie in the future came from a wrong clock, and holds nothing back.
    pub fn wait(self, today: u16) -> Option<u16> {
        let gap = GAPS.get(usize::from(self.streak))?;
        Some(today.checked_sub(self.day).map_or(0, |passed| gap.saturating_sub(passed)))
    }

    /// A right answer counts only when it is due, so that trying again at once proves nothing. A wrong one always does.
    #[must_use]
    pub fn after(self, right: bool, today: u16) -> Self {
        match self.wait(today) {
            _ if !right => Self { day: today, streak: 0 },
            Some(0) => Self { day: today, streak: self.streak + 1 },
            _ => self,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn gaps_grow_with_right_answers_and_a_wrong_one_starts_again() {
        let (mut memory, mut today) = (Memory::default(), 20_000);
        let waits = [true, false, true, true, true].map(|right| {
            today += memory.wait(today).unwrap();
            memory = memory.after(right, today);
            memory.wait(today)
        });
        assert_eq!(waits, [Some(3), Some(1), Some(3), Some(7), None]);
        assert!(memory.is_learnt());
        assert_eq!(memory.after(false, today + 30).wait(today + 30), Some(1), "made again, it comes back");
    }

    #[test]
    fn an_early_answer_changes_nothing_and_a_wrong_clock_hides_nothing() {
        let failed = Memory::default().after(false, 20_000);
        assert_eq!(failed.after(true, 20_000), failed);
        assert_eq!(failed.wait(19_000), Some(0));
    }
}
