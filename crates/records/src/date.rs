//! Calendar days, for SGF's `DT`.

use crate::Timestamp;

const DAY: u64 = 86_400_000;
/// A date in 1970 comes from a clock that was never set, and counts as unknown.
const YEARS: std::ops::RangeInclusive<u64> = 1971..=9999;

/// The first date in `text`, if it is whole and begins with the year; any separators will do.
/// The time is noon UTC, which is the same day in nearly every time zone.
pub(crate) fn parse(text: &str) -> Option<Timestamp> {
    let mut numbers = text.split(|c: char| !c.is_ascii_digit()).filter(|part| !part.is_empty());
    let mut next = || numbers.next()?.parse::<u64>().ok();
    let (year, month, day) = (next()?, next()?, next()?);
    let exists = YEARS.contains(&year)
        && (1..=12).contains(&month)
        && (1..=days_in_month(year, month)).contains(&day);
    exists.then(|| (days_before(year, month) + day - 1) * DAY + DAY / 2)
}

/// `YYYY-MM-DD` in UTC; nothing for a time outside [`YEARS`].
pub(crate) fn format(time: Timestamp) -> Option<String> {
    let days = time / DAY;
    if !(days_before(*YEARS.start(), 1)..days_before(YEARS.end() + 1, 1)).contains(&days) {
        return None;
    }
    let year = (1970 + days / 366..).find(|year| days < days_before(year + 1, 1))?;
    let month = (1..=12).rfind(|&month| days_before(year, month) <= days)?;
    Some(format!("{year}-{month:02}-{:02}", days - days_before(year, month) + 1))
}

/// The days from the start of 1970 to the start of the month.
fn days_before(year: u64, month: u64) -> u64 {
    let leap_years_before = |year: u64| (year - 1) / 4 - (year - 1) / 100 + (year - 1) / 400;
    let leap_days = leap_years_before(year) - leap_years_before(1970);
    (year - 1970) * 365 + leap_days + (1..month).map(|m| days_in_month(year, m)).sum::<u64>()
}

fn days_in_month(year: u64, month: u64) -> u64 {
    let is_leap = year.is_multiple_of(4) && (!year.is_multiple_of(100) || year.is_multiple_of(400));
    match month {
        2 => 28 + u64::from(is_leap),
        4 | 6 | 9 | 11 => 30,
        _ => 31,
    }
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
        assert_eq!([0, 365 * DAY - 1, u64::MAX].map(format), [None, None, None]);
    }
}
