//! Lists of numbers that are more than heights: several cases of a judge's input, or a numbered column.

use super::Format;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lookalike {
    /// Its lines or its end are so like this format's that it should not be read as heights.
    Surely(Format),
    /// It would fit this format, but may do so by chance.
    Perhaps(Format),
    /// Every line has two numbers, and the first ones count the lines.
    Numbered,
}

/// Watches the numbers of a list go by, in constant space.
#[derive(Clone, Copy, Debug, Default)]
pub struct Watch {
    numbers: i64,
    lines: i64,
    first: i64,
    last_two: [i64; 2],
    below_minus_one: bool,
    not_numbered: bool,
    /// Taken as counted cases: how many have begun, and how many heights the last one lacks.
    cases: usize,
    lacking: i64,
    bad_count: bool,
    count_within_a_line: bool,
}

impl Watch {
    /// A number that is no integer should be passed as `i64::MAX`.
    #[inline]
    pub fn see(&mut self, number: i64, starts_line: bool) {
        if self.numbers == 0 {
            self.first = number;
        }
        self.not_numbered |= starts_line != (self.numbers % 2 == 0)
            || starts_line && number != self.first.saturating_add(self.lines);
        if self.lacking > 0 {
            self.lacking -= 1;
        } else {
            (self.cases, self.lacking) = (self.cases + 1, number);
            self.bad_count |= number < 1;
            self.count_within_a_line |= !starts_line;
        }
        self.below_minus_one |= number < -1;
        self.last_two = [self.last_two[1], number];
        self.numbers += 1;
        self.lines += i64::from(starts_line);
    }

    pub fn verdict(&self) -> Option<Lookalike> {
        let is_counted = self.cases > 1 && self.lacking == 0 && !self.bad_count;
        let is_ended = self.first >= 0 && !self.below_minus_one && self.last_two[1] == -1;
        let is_numbered = !self.not_numbered && self.numbers == 2 * self.lines && matches!(self.first, 0 | 1);
        if is_ended && self.last_two[0] == -1 {
            Some(Lookalike::Surely(Format::Poj1887))
        } else if is_numbered && self.lines > 2 {
            Some(Lookalike::Numbered)
        } else if is_counted && !self.count_within_a_line && self.lines < self.numbers {
            Some(Lookalike::Surely(Format::Hdu1257))
        } else if is_ended {
            Some(Lookalike::Perhaps(Format::Poj1887))
        } else {
            is_counted.then_some(Lookalike::Perhaps(Format::Hdu1257))
        }
    }
}
