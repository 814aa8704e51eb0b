//! Beijing's days as dates.

use js_sys::{Date, JSON};

use crate::core::doudizhu::career::Day;
use crate::ui::kit::language::Language;

const DAY_MS: f64 = 86_400_000.0;

/// A moment whose date in UTC is the day's.
fn date(day: Day) -> Date {
    Date::new(&(f64::from(day.0) * DAY_MS).into())
}

/// From 1.
pub fn day_of_month(day: Day) -> u16 {
    date(day).get_utc_date() as u16
}

/// The days of the month that `day` is in.
pub fn month(day: Day) -> impl Iterator<Item = Day> {
    let first = day.0 - (day_of_month(day) - 1);
    (first..u16::MAX).map(Day).take_while(move |&day| day.0 == first || day_of_month(day) > 1)
}

/// As links spell it: `2026-12-27`.
pub fn code(day: Day) -> String {
    String::from(date(day).to_iso_string()).chars().take(10).collect()
}

/// Reads the [`code`] that `text` begins with.
pub fn from_code(text: &str) -> Option<Day> {
    let day = Day((Date::parse(text.get(..10)?) / DAY_MS) as u16);
    text.starts_with(&code(day)).then_some(day)
}

pub fn day_name(day: Day, language: Language) -> String {
    written(day, language, r#"{"timeZone":"UTC","dateStyle":"long"}"#)
}

pub fn month_name(day: Day, language: Language) -> String {
    written(day, language, r#"{"timeZone":"UTC","year":"numeric","month":"long"}"#)
}

fn written(day: Day, language: Language, style: &str) -> String {
    date(day).to_locale_date_string(language.tag(), &JSON::parse(style).unwrap_or_default()).into()
}
