//! The date, for the daily run.

use web_time::{SystemTime, UNIX_EPOCH};

use crate::rules::unwritten::Day;

/// A clock that is set before 1970 gives its first day.
pub fn today() -> Day {
    Day::of(SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default().as_secs())
}
