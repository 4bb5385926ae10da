//! A progress bar on stderr, for work that turns out to take a while.

use std::io::{self, IsTerminal};
use std::sync::LazyLock;
use std::sync::mpsc::{self, RecvTimeoutError, SyncSender};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use crate::platform::native::terminal;

/// A command that is done sooner than this shows no bar.
const DELAY: Duration = Duration::from_secs(1);
const REDRAW: Duration = Duration::from_millis(100);
/// The bar's length in characters.
const LENGTH: usize = 30;
/// What goes to and fro in the bar while there is no telling how much is done.
const SHUTTLE: &str = "<=>";

/// When the command's first piece of work began.
static BEGAN: LazyLock<Instant> = LazyLock::new(Instant::now);

/// The share of the work that is done, from 0 to 1, if that is known; and what the work is.
type BarState = (Option<f32>, String);

/// It shows only on a terminal, and rubs itself out when it is dropped. A thread of its own keeps it moving.
pub struct ProgressBar(Option<(SyncSender<BarState>, JoinHandle<()>)>);

impl ProgressBar {
    pub fn new(note: &str) -> Self {
        LazyLock::force(&BEGAN);
        Self(io::stderr().is_terminal().then(|| {
            let ((sender, news), mut progress) = (mpsc::sync_channel(64), (None, note.to_owned()));
            let drawing = thread::spawn(move || {
                let mut due = DELAY.max(BEGAN.elapsed() + REDRAW);
                loop {
                    match news.recv_timeout(due.saturating_sub(BEGAN.elapsed())) {
                        Ok(newer) => progress = newer,
                        Err(RecvTimeoutError::Timeout) => {}
                        Err(RecvTimeoutError::Disconnected) => return terminal::show_status(""),
                    }
                    if BEGAN.elapsed() >= due {
                        terminal::show_status(&line(&progress, BEGAN.elapsed()));
                        due = BEGAN.elapsed() + REDRAW;
                    }
                }
            });
            (sender, drawing)
        }))
    }

    /// Shows a bar for as long as `work` takes.
    pub fn during<T>(note: &str, work: impl FnOnce() -> T) -> T {
        let _bar = Self::new(note);
        work()
    }

    /// Says what share of the work is done, from 0 to 1, if that is known.
    pub fn show(&self, share: impl Into<Option<f32>>, note: &str) {
        if let Some((sender, _)) = &self.0 {
            // A terminal that is slow or has gone away is no reason to hold up the work.
            _ = sender.try_send((share.into(), note.into()));
        }
    }
}

impl Drop for ProgressBar {
    fn drop(&mut self) {
        if let Some((sender, drawing)) = self.0.take() {
            drop(sender);
            _ = drawing.join();
        }
    }
}

fn line((share, note): &BarState, elapsed: Duration) -> String {
    match share.map(|share| share.clamp(0.0, 1.0)) {
        Some(share) => {
            format!(
                "[{:LENGTH$}] {:3.0}%  {note}",
                "#".repeat((share * LENGTH as f32) as usize),
                share * 100.0
            )
        }
        None => {
            let (travel, steps) = (LENGTH - SHUTTLE.len(), elapsed.div_duration_f32(REDRAW) as usize);
            let gap = travel - (steps % (2 * travel)).abs_diff(travel);
            format!("[{:LENGTH$}]       {note}", " ".repeat(gap) + SHUTTLE)
        }
    }
}
