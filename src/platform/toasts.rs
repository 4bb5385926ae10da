//! The messages at the foot of the screen, one at a time.

use std::collections::VecDeque;
use std::time::Duration;

use web_time::Instant;

use crate::problem::Problem;
use crate::view::Toast;

const NOTICE_TIME: Duration = Duration::from_secs(3);
const PROBLEM_TIME: Duration = Duration::from_secs(8);

#[derive(Default)]
pub struct Toasts {
    waiting: VecDeque<Toast>,
    /// When the first of the waiting messages appeared.
    shown: Option<Instant>,
    /// A file that cannot be reloaded. It stays on screen until it is mended.
    broken: Option<Problem>,
}

impl Toasts {
    pub fn notice(&mut self, text: impl Into<String>) {
        self.drop_notices();
        self.waiting.push_back(Toast::Notice(text.into()));
    }

    pub fn problem(&mut self, problem: &Problem) {
        let toast = Toast::Error(problem.to_string());
        if !self.waiting.contains(&toast) {
            self.drop_notices();
            print(problem);
            if problem.is_error() {
                // It may be the answer to what the player has just done, so it cannot wait.
                self.waiting.push_front(toast);
                self.shown = None;
            } else {
                self.waiting.push_back(toast);
            }
        }
    }

    pub fn set_broken(&mut self, broken: Option<Problem>) {
        broken.iter().filter(|_| broken != self.broken).for_each(print);
        self.broken = broken;
    }

    pub fn current(&mut self, now: Instant) -> Option<Toast> {
        let time =
            if matches!(self.waiting.front(), Some(Toast::Error(_))) { PROBLEM_TIME } else { NOTICE_TIME };
        if self.shown.take_if(|shown| now > *shown + time).is_some() {
            self.waiting.pop_front();
        }
        if let Some(problem) = &self.broken
            && !matches!(self.waiting.front(), Some(Toast::Error(_)))
        {
            return Some(Toast::Error(problem.to_string()));
        }
        let toast = self.waiting.front()?;
        self.shown.get_or_insert(now);
        Some(toast.clone())
    }

    /// Drops the notices, which any newer message overtakes.
    fn drop_notices(&mut self) {
        if matches!(self.waiting.front(), Some(Toast::Notice(_))) {
            self.shown = None;
        }
        self.waiting.retain(|toast| matches!(toast, Toast::Error(_)));
    }
}

/// The terminal keeps what the screen shows only for a while.
fn print(problem: &Problem) {
    eprintln!("{}: {problem}", if problem.is_error() { "error" } else { "warning" });
}
