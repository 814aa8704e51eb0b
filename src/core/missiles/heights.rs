//! Heights as exact fixed-point numbers.

use super::Count;
use crate::core::lab::Decimal;

/// A height, in the unit of the [`Heights`] that it belongs to.
pub type Height = i64;

/// The missiles in order of arrival. Their unit is the finest decimal place that any of them uses, so
/// comparisons are exact and as fast as on integers.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Heights {
    pub values: Vec<Height>,
    pub places: u32,
}

impl Heights {
    /// Every set of heights that spans this many decimal digits fits.
    pub const DIGITS: u32 = 18;

    pub fn whole(values: Vec<Height>) -> Self {
        Self { values, places: 0 }
    }

    /// Adds a height, or returns `None` if they no longer all fit one unit.
    pub(super) fn push(&mut self, height: Decimal) -> Option<()> {
        let places = Some(height.places()).filter(|&places| places <= Self::DIGITS)?;
        if places > self.places {
            let factor = 10_i64.pow(places - self.places);
            for value in &mut self.values {
                *value = value.checked_mul(factor)?;
            }
            self.places = places;
        }
        self.values.push(height.scaled(self.places)?);
        Some(())
    }

    /// Heights that fit no one unit because some are floats printed in full, such as `0.10000000000000009`.
    /// Those lose their last digits, but never their order or their ties, so the answers stay exact.
    pub(super) fn with_floats<'a>(heights: impl Iterator<Item = Decimal<'a>> + Clone) -> Option<Self> {
        const FLOAT_DIGITS: usize = 15;
        let finest = heights.clone().map(|height| height.places()).max()?;
        let wide: Vec<_> = heights.clone().map(|height| height.scaled_wide(finest)).collect::<Option<_>>()?;
        let digits = wide.iter().map(|value| value.unsigned_abs()).max()?.checked_ilog10()? + 1;
        let dropped = digits.max(finest).saturating_sub(Self::DIGITS);
        let places = finest.checked_sub(dropped)?;
        if heights
            .into_iter()
            .any(|height| height.places() > places && height.digits().count() < FLOAT_DIGITS)
        {
            return None;
        }
        let mut sorted = wide.clone();
        sorted.sort_unstable();
        sorted.dedup();
        let unit = 10_i128.checked_pow(dropped)?;
        let narrow = sorted.iter().scan(Height::MIN, |below, value| {
            *below = (value.div_euclid(unit) as Height).max(*below + 1);
            Some(*below)
        });
        let narrow: Vec<_> = narrow.collect();
        let values = wide.iter().map(|value| narrow[sorted.partition_point(|other| other < value)]).collect();
        Some(Self { values, places })
    }

    /// The stored value of the height 1.
    pub fn one(&self) -> Height {
        10_i64.pow(self.places)
    }

    /// A height as its shortest decimal numeral.
    pub fn numeral(&self, height: Height) -> String {
        let (size, one) = (height.unsigned_abs(), self.one().unsigned_abs());
        let sign = if height < 0 { "-" } else { "" };
        let padded = format!("{sign}{}.{:02$}", size / one, size % one, self.places as usize);
        padded.trim_end_matches('0').trim_end_matches('.').to_owned()
    }

    /// All heights on one line, which reads back as the same heights.
    pub fn line(&self) -> String {
        self.values.iter().map(|&height| self.numeral(height)).collect::<Vec<_>>().join(" ")
    }

    /// The heights' line, under a line with their count if that comes first.
    pub fn text(&self, count: Count) -> String {
        match count {
            Count::First => format!("{}\n{}", self.values.len(), self.line()),
            Count::None => self.line(),
        }
    }
}
