//! Calendar days, for SGF's `DT`.

use std::{ops::RangeInclusive, time::Duration};

use jiff::civil::{Date, DateTime, datetime};

use crate::Timestamp;

const EPOCH: DateTime = datetime(1970, 1, 1, 0, 0, 0, 0);
/// A date in 1970 comes from a clock that was never set, and counts as unknown.
const YEARS: RangeInclusive<i16> = 1971..=9999;

/// The first date in `text`, if it is whole and begins with the year; any separators will do.
/// The time is noon UTC, which is the same day in nearly every time zone.
pub(crate) fn parse(text: &str) -> Option<Timestamp> {
    let mut numbers = text.split(|c: char| !c.is_ascii_digit()).filter(|part| !part.is_empty());
    let year = numbers.next()?.parse().ok().filter(|year| YEARS.contains(year))?;
    let (month, day) = (numbers.next()?.parse().ok()?, numbers.next()?.parse().ok()?);
    let noon = Date::new(year, month, day).ok()?.at(12, 0, 0, 0);
    noon.duration_since(EPOCH).as_millis().try_into().ok()
}

/// `YYYY-MM-DD` in UTC; nothing for a time outside [`YEARS`].
pub(crate) fn format(time: Timestamp) -> Option<String> {
    let date = EPOCH.checked_add(Duration::from_millis(time)).ok()?.date();
    YEARS.contains(&date.year()).then(|| date.to_string())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn known_days_convert_both_ways() {
        for (text, seconds) in [
            ("1971-01-01", 31_579_200),
            ("2000-02-29", 951_825_600),
            ("2024-12-31", 1_735_646_400),
            ("2100-03-01", 4_107_585_600),
            ("9999-12-31", 253_402_257_600),
        ] {
            assert_eq!(parse(text), Some(seconds * 1000), "{text}");
            assert_eq!(format(seconds * 1000).as_deref(), Some(text));
        }
    }

    #[test]
    fn partial_ambiguous_and_impossible_dates_are_unknown() {
        for text in ["2024", "2024-05", "01/02/2024", "2023-02-29", "2024-13-01", "1970-12-31"] {
            assert_eq!(parse(text), None, "{text}");
        }
        assert_eq!([0, 31_535_999_999, u64::MAX].map(format), [None, None, None]);
    }
}
