//! The fast reader. It takes in clean numbers as they stream by, and keeps only what the answers need.
//!
//! Clean numbers are 32-bit integers between blanks and line breaks. Where they end, the forgiving reader takes
//! over, and it alone decides what the input means. It gets the rest of the text, after a few numbers that
//! stand in for the skimmed ones and give its first two rows their shape.

use std::io::{self, Read};

use super::{Cause, Count, Layout, List, Stated, answers, read_rows};
use crate::core::lab::Misread;
use crate::core::missiles::tails::Tails;
use crate::core::missiles::{Answers, Height, Heights};
use crate::core::typed::{Place, without_answer};

/// What is left of the clean numbers at the start of an input.
#[derive(Default)]
pub struct Skim {
    list: List,
    /// The first number, and the tails of all of them.
    kept: Option<(i32, Tails<i32>)>,
    has_second_row: bool,
    /// How many bytes and line breaks were skimmed, and where the last line starts.
    bytes: usize,
    breaks: usize,
    line_start: usize,
}

impl Skim {
    /// Skims up to `limit` numbers, `chunk` bytes at a time. The bytes returned, followed by what is left in
    /// `input`, make the text for [`Self::solve`].
    pub fn read(mut input: impl Read, limit: usize, chunk: usize) -> io::Result<(Self, Vec<u8>)> {
        let (mut skim, mut text, mut unread) = (Self::default(), Vec::new(), Vec::new());
        loop {
            let is_last = input.by_ref().take(chunk as u64).read_to_end(&mut unread)? < chunk;
            let mut used = 0;
            while let Some((start, end, number)) = next_number(&unread, used, is_last)
                && skim.list.numbers < limit
            {
                if skim.kept.is_none() {
                    text.extend(&unread[..end]);
                }
                skim.take(&unread[used..start], number, end - used);
                used = end;
            }
            unread.drain(..used);
            if used == 0 || is_last {
                break;
            }
        }
        if skim.list.numbers > 1 && !skim.list.first_is_alone {
            text.extend(b" 0");
        }
        if skim.has_second_row {
            text.extend(b"\n0");
        }
        skim.list.stand_ins = text.len();
        text.append(&mut unread);
        Ok((skim, text))
    }

    /// Takes in `bytes` bytes: some `blanks`, and a number.
    #[inline]
    fn take(&mut self, blanks: &[u8], number: i32, bytes: usize) {
        let breaks_before = self.breaks;
        for (at, &blank) in blanks.iter().enumerate().filter(|(_, blank)| matches!(blank, b'\n' | b'\r')) {
            self.breaks += usize::from(blank == b'\r' || !blanks[..at].ends_with(b"\r"));
            self.line_start = self.bytes + at + 1;
        }
        self.bytes += bytes;
        let starts_row = self.kept.is_none() || self.breaks > breaks_before;
        match &mut self.kept {
            None => self.kept = Some((number, Tails::new(number))),
            Some((_, tails)) => {
                tails.push(number);
                self.has_second_row |= starts_row;
                self.list.first_is_alone |= starts_row && self.list.numbers == 1;
            }
        }
        self.list.tally(number.into(), starts_row);
    }

    /// Where a `place` in `text` lies in the whole input.
    pub fn locate(&self, text: &str, mut place: Place) -> Place {
        let seam = Place::new(text, self.list.stand_ins..self.list.stand_ins);
        if place.bytes.start >= seam.bytes.start {
            if place.line == seam.line {
                place.column = place.column - seam.column + self.bytes - self.line_start + 1;
            }
            place.line = place.line - seam.line + self.breaks + 1;
            let [start, end] =
                [place.bytes.start, place.bytes.end].map(|at| at - seam.bytes.start + self.bytes);
            place.bytes = start..end;
        }
        place
    }

    /// The answers and the layout, or the fault, that [`read`](super::read) would find in the whole input.
    pub fn solve(
        &self,
        text: &str,
        stated: Stated,
        limit: usize,
    ) -> Result<(Answers, Layout), Misread<Cause>> {
        // Further heights may need a finer unit, so the tails go through the reader with them.
        let mut values: Vec<Height> = Vec::new();
        let goes_on = !text[self.list.stand_ins..].trim_ascii().is_empty();
        if let Some((first, tails)) = &self.kept {
            values.push((*first).into());
            if goes_on {
                tails.map(|tail| values.push(tail.into()));
            }
        }
        let list = List { heights: Heights::whole(values), ..self.list };
        let (heights, layout) = read_rows(without_answer(text), stated, limit, list).map_err(|fault| {
            let Misread { place, cause } = fault.locate(text);
            Misread { place: self.locate(text, place), cause }
        })?;
        let tails = match &self.kept {
            None => {
                layout.settle(|count| answers(&heights, count))?;
                return Ok((answers(&heights, Count::None), layout));
            }
            Some((_, tails)) if !goes_on => {
                layout.settle(|count| tails.answers(count))?;
                return Ok((tails.answers(layout.count), layout));
            }
            Some((_, tails)) => tails,
        };
        let mut values = heights.values.into_iter().skip(usize::from(layout.count == Count::None));
        let mut tails = tails.map(|_| values.next().expect("the reader keeps every height"));
        values.for_each(|height| tails.push(height));
        layout.settle(|count| tails.answers(count))?;
        Ok((tails.answers(layout.count), layout))
    }
}

/// The start, end and value of the number after the blanks at `from`, if it is clean and known to be whole.
#[inline]
fn next_number(bytes: &[u8], from: usize, is_last: bool) -> Option<(usize, usize, i32)> {
    const MAX_DIGITS: usize = 10;
    let is_blank = |byte: &u8| matches!(byte, b' ' | b'\t' | b'\n' | b'\r');
    let start = from + bytes[from..].iter().position(|byte| !is_blank(byte))?;
    let negative = bytes[start] == b'-';
    let first_digit = start + usize::from(negative);
    let (mut end, mut size) = (first_digit, 0_i64);
    while let Some(digit) = bytes.get(end).filter(|byte| byte.is_ascii_digit()) {
        (end, size) = (end + 1, size.wrapping_mul(10).wrapping_add(i64::from(digit - b'0')));
    }
    if !(1..=MAX_DIGITS).contains(&(end - first_digit)) || !bytes.get(end).map_or(is_last, is_blank) {
        return None;
    }
    Some((start, end, i32::try_from(if negative { -size } else { size }).ok()?))
}
