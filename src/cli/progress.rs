//! A progress bar on stderr, for work that turns out to take a while.

use std::io::{self, IsTerminal, Write};
use std::time::{Duration, Instant};

/// Work that is done sooner than this shows no bar.
const DELAY: Duration = Duration::from_secs(1);
/// The bar's length in characters.
const LENGTH: usize = 30;

/// It shows only on a terminal, and rubs itself out when it is dropped.
pub struct ProgressBar {
    began: Instant,
    /// The length of the line that is showing, in characters.
    shown: usize,
}

impl ProgressBar {
    pub fn new() -> Self {
        Self { began: Instant::now(), shown: 0 }
    }

    /// Shows that `share` of the work is done, from 0 to 1.
    pub fn show(&mut self, share: f32, note: &str) {
        if self.began.elapsed() >= DELAY && io::stderr().is_terminal() {
            let line = format!(
                "[{:LENGTH$}] {:3.0}%  {note}",
                "#".repeat((share * LENGTH as f32) as usize),
                share * 100.0
            );
            // A terminal that has gone away is no reason to stop the work.
            _ = write!(io::stderr(), "\r{line:0$}", self.shown);
            self.shown = self.shown.max(line.len());
        }
    }
}

impl Drop for ProgressBar {
    fn drop(&mut self) {
        if self.shown > 0 {
            _ = write!(io::stderr(), "\r{}\r", " ".repeat(self.shown));
        }
    }
}
