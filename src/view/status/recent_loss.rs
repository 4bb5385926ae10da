//! The pale stretch of a bar that shows how much was just lost.

/// A share that catches up with a falling one.
#[derive(Clone, Copy, Debug, Default)]
pub struct RecentLoss {
    pub shown: f32,
    last: f32,
    wait: u32,
}

impl RecentLoss {
    pub fn follow(&mut self, value: f32, speed: f32) {
        const PAUSE: u32 = 24;
        self.wait =
            if value < self.last && self.shown <= self.last { PAUSE } else { self.wait.saturating_sub(1) };
        self.shown = (self.shown - if self.wait == 0 { speed } else { 0.0 }).max(value);
        self.last = value;
    }
}
