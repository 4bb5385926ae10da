//! Sixty ticks a second, whatever the display's refresh rate.

use std::time::Duration;

use web_time::Instant;

const TICK: Duration = Duration::from_nanos(1_000_000_000 / 60);
/// After a longer stall the lost time is dropped, rather than played out too fast to follow.
const MOST_LAG: Duration = Duration::from_millis(200);
/// A frame this early still gets its tick. Without it, a 60 Hz display would often get none and then two.
const SLACK: Duration = Duration::from_millis(2);

pub struct Pace {
    next: Instant,
}

impl Pace {
    pub fn new(now: Instant) -> Self {
        Self { next: now }
    }

    /// How many ticks have come due, at `speed` percent.
    pub fn due(&mut self, now: Instant, speed: u8) -> u32 {
        self.next = self.next.max(now.checked_sub(MOST_LAG).unwrap_or(now));
        let mut ticks = 0;
        while self.next <= now + SLACK {
            self.next += TICK * 100 / u32::from(speed);
            ticks += 1;
        }
        ticks
    }

    /// When the next tick is due.
    pub fn next(&self) -> Instant {
        self.next
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn ticks_in_ten_seconds(hertz: u32, speed: u8) -> u32 {
        let start = Instant::now();
        let mut pace = Pace::new(start);
        pace.due(start, speed);
        (1..=10 * hertz).map(|frame| pace.due(start + Duration::from_secs(frame.into()) / hertz, speed)).sum()
    }

    #[test]
    fn the_refresh_rate_does_not_change_the_speed_of_play() {
        assert_eq!([24, 50, 60, 75, 144, 240].map(|hertz| ticks_in_ten_seconds(hertz, 100)), [600; 6]);
    }

    #[test]
    fn half_speed_is_half_the_ticks() {
        assert_eq!(ticks_in_ten_seconds(144, 50), 300);
    }

    #[test]
    fn a_long_stall_is_not_made_up_for() {
        let start = Instant::now();
        assert_eq!(Pace::new(start).due(start + Duration::from_secs(60), 100), 13);
    }
}
