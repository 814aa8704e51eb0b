//! Lists of numbers that are more than heights: several cases of a judge's input, or a numbered column.

use super::Format;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lookalike {
    /// It is laid out as this format's cases.
    Cases(Format),
    /// Every line has two numbers, and the first ones count the lines.
    Numbered,
}

/// Watches the numbers of a list go by, in constant space.
#[derive(Clone, Copy, Debug, Default)]
pub struct Watch {
    numbers: i64,
    lines: i64,
    first: i64,
    last: i64,
    /// The extremes of the numbers after the first.
    lowest: Option<i64>,
    highest: i64,
    below_minus_one: bool,
    not_numbered: bool,
    /// Taken as counted cases: how many have begun, and how many heights the last one lacks.
    cases: usize,
    lacking: i64,
    bad_count: bool,
    /// Many programs end their input with a count of 0.
    count_was_zero: bool,
    count_within_a_line: bool,
}

impl Watch {
    /// A number that is no integer should be passed as `i64::MAX`.
    #[inline]
    pub fn see(&mut self, number: i64, starts_line: bool) {
        if self.numbers == 0 {
            self.first = number;
        } else {
            self.lowest = Some(self.lowest.map_or(number, |lowest| lowest.min(number)));
            self.highest = self.highest.max(number);
        }
        self.not_numbered |= starts_line != (self.numbers % 2 == 0)
            || starts_line && number != self.first.saturating_add(self.lines);
        if self.lacking > 0 {
            self.lacking -= 1;
        } else {
            (self.cases, self.lacking) = (self.cases + 1, number);
            self.bad_count |= number < 0 || self.count_was_zero;
            self.count_was_zero = number == 0;
            self.count_within_a_line |= !starts_line;
        }
        self.below_minus_one |= number < -1;
        self.last = number;
        self.numbers += 1;
        self.lines += i64::from(starts_line);
    }

    /// Whether the first number is so far below all the others that it seems to be no height.
    pub fn first_stands_apart(&self) -> bool {
        self.first > 0 && self.lowest.is_some_and(|lowest| lowest > self.first.saturating_mul(3))
    }

    /// Whether the first number may have been meant to count the others, and is wrong.
    pub fn first_is_near_count(&self) -> bool {
        let following = self.numbers - 1;
        let is_within_twice = ((following + 1) / 2..=2 * following).contains(&self.first);
        let is_one_off = following > 0 && self.first > 0 && self.first.abs_diff(following) == 1;
        is_one_off || is_within_twice && self.first_stands_apart()
    }

    pub fn verdict(&self) -> Option<Lookalike> {
        let fits_counts = self.cases > 1 && self.lacking == 0 && !self.bad_count;
        let counts_start_lines = !self.count_within_a_line && self.lines < self.numbers;
        // Heights that are as small as counts often fit by chance, as `1 2 1 2` does.
        let has_large_heights = self.highest > self.numbers.max(9);
        let is_ended = self.first >= 0 && !self.below_minus_one && self.last == -1;
        let is_numbered = !self.not_numbered && self.numbers == 2 * self.lines && matches!(self.first, 0 | 1);
        if is_numbered && self.lines > 2 {
            Some(Lookalike::Numbered)
        } else if is_ended {
            Some(Lookalike::Cases(Format::Poj1887))
        } else if fits_counts && (counts_start_lines || has_large_heights) {
            Some(Lookalike::Cases(Format::Hdu1257))
        } else {
            None
        }
    }
}
