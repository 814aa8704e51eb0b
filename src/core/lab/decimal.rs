//! Decimal numerals, taken apart without rounding.

/// A numeral such as `-12`, `3.50` or `1.2E+3`, as significant digits times a power of ten.
#[derive(Clone, Copy, Debug)]
pub struct Decimal<'a> {
    pub negative: bool,
    whole: &'a str,
    fraction: &'a str,
    /// The power of ten of the last digit.
    pub power: i64,
}

impl<'a> Decimal<'a> {
    /// Reads all of `text`, which must be folded.
    pub fn parse(text: &'a str) -> Option<Self> {
        let (negative, rest) = split_sign(text);
        let (whole, rest) = split_digits(rest);
        let (fraction, rest) = rest.strip_prefix('.').map_or(("", rest), split_digits);
        if whole.is_empty() && fraction.is_empty() {
            return None;
        }
        let power = if rest.is_empty() { 0 } else { parse_power(rest.strip_prefix(['e', 'E'])?)? };
        let fraction = fraction.trim_end_matches('0');
        let kept = if fraction.is_empty() { whole.trim_end_matches('0') } else { whole };
        let power = match (kept, fraction) {
            ("", "") => 0,
            _ => power + (whole.len() - kept.len()) as i64 - fraction.len() as i64,
        };
        Some(Self { negative, whole: kept, fraction, power })
    }

    /// The digits without the point and without zeros at the end. Zero has none.
    pub fn digits(&self) -> impl Iterator<Item = u8> {
        self.whole.bytes().chain(self.fraction.bytes())
    }

    /// How many digits the value has after the point.
    pub fn places(&self) -> u32 {
        u32::try_from((-self.power).max(0)).unwrap_or(u32::MAX)
    }

    /// The value times `10^places`, if that is an integer and fits.
    pub fn scaled(&self, places: u32) -> Option<i64> {
        let sign = if self.negative { -1 } else { 1 };
        let digits = self
            .digits()
            .try_fold(0_i64, |sum, digit| sum.checked_mul(10)?.checked_add(sign * i64::from(digit - b'0')))?;
        digits.checked_mul(10_i64.checked_pow(u32::try_from(self.power + i64::from(places)).ok()?)?)
    }

    /// As [`Self::scaled`], with twice the room.
    pub fn scaled_wide(&self, places: u32) -> Option<i128> {
        let digits = self
            .digits()
            .try_fold(0_i128, |sum, digit| sum.checked_mul(10)?.checked_add((digit - b'0').into()))?;
        let size =
            digits.checked_mul(10_i128.checked_pow(u32::try_from(self.power + i64::from(places)).ok()?)?)?;
        Some(if self.negative { -size } else { size })
    }
}

fn split_sign(text: &str) -> (bool, &str) {
    (text.starts_with('-'), text.strip_prefix(['-', '+']).unwrap_or(text))
}

fn split_digits(text: &str) -> (&str, &str) {
    text.split_at(text.bytes().take_while(u8::is_ascii_digit).count())
}

/// Saturates, since every reader refuses a power that large.
fn parse_power(text: &str) -> Option<i64> {
    let (negative, unsigned) = split_sign(text);
    let (digits, rest) = split_digits(unsigned);
    let size = i64::from(digits.parse().unwrap_or(i32::MAX));
    (!digits.is_empty() && rest.is_empty()).then_some(if negative { -size } else { size })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn spellings_of_one_value_agree() {
        for text in ["120", "+120", "0120", "120.", "120.00", "1.2e2", "1.20E+02", "12000e-2"] {
            assert_eq!(Decimal::parse(text).unwrap().scaled(0), Some(120), "{text}");
        }
    }

    #[test]
    fn scaling_never_rounds_or_wraps() {
        let scaled = |text, places| Decimal::parse(text).unwrap().scaled(places);
        assert_eq!(scaled("-.25", 2), Some(-25));
        assert_eq!(scaled("0.25", 1), None);
        assert_eq!(scaled("-9223372036854775808", 0), Some(i64::MIN));
        assert_eq!(scaled("9223372036854775808", 0), None);
        assert_eq!(scaled("1e99999999999", 0), None);
        assert_eq!(scaled("0e99999999999", 0), Some(0));
    }

    #[test]
    fn other_words_are_not_numerals() {
        for text in ["", "-", ".", "1e", "e1", "1.2.3", "2O7", "NaN", "inf", "--1", "1-"] {
            assert!(Decimal::parse(text).is_none(), "{text}");
        }
    }
}
