//! The date of a daily run.

use std::fmt;

use serde::{Deserialize, Serialize};

/// A day in UTC, counted from the first of 1970.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Day(pub u16);

impl Day {
    /// The day in which a Unix time falls.
    pub fn of(unix_seconds: u64) -> Self {
        Self((unix_seconds / (24 * 60 * 60)).try_into().unwrap_or(u16::MAX))
    }
}

/// As `2027-01-31`.
impl fmt::Display for Day {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let (mut year, mut month, mut day) = (1970_u16, 0, self.0);
        loop {
            let is_leap = year.is_multiple_of(4) && (!year.is_multiple_of(100) || year.is_multiple_of(400));
            let length = [31, 28 + u16::from(is_leap), 31, 30, 31, 30, 31, 31, 30, 31, 30, 31][month];
            if day < length {
                return write!(out, "{year}-{:02}-{:02}", month + 1, day + 1);
            }
            (day, month) = (day - length, (month + 1) % 12);
            year += u16::from(month == 0);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_day_turns_at_midnight_in_utc_and_knows_leap_years() {
        let dates =
            [0, 951_868_799, 951_868_800, 1_798_761_599, 4_107_542_400].map(|time| Day::of(time).to_string());
        assert_eq!(dates, ["1970-01-01", "2000-02-29", "2000-03-01", "2026-12-31", "2100-03-01"]);
    }
}
