//! Barks: the single lines that are called out in a fight. Each takes no press, and leaves by itself.

use std::collections::VecDeque;
use std::sync::Arc;

use serde::Serialize;

use crate::game::Event;
use crate::game::outbox::Outbox;
use crate::game::reading::Reading;
use crate::game::script::Text;
use crate::rules::SECOND;

/// The ticks for which a bark shows if its text states no time.
const USUAL_TICKS: u32 = 7 * SECOND / 2;
/// The ticks after which a bark that has been kept waiting is no longer worth saying.
const STALE_TICKS: u32 = 8 * SECOND;

#[derive(Clone, Debug, Default, Serialize)]
pub struct Barks {
    queue: VecDeque<Reading>,
    /// The ticks for which the first has shown.
    shown: u32,
    /// The ticks for which the first has been kept waiting.
    waited: u32,
    is_held: bool,
}

impl Barks {
    pub fn showing(&self) -> Option<&Reading> {
        self.queue.front().filter(|_| self.shown > 0)
    }

    /// How many ticks the first has shown for, and how many it has left.
    pub fn ticks(&self) -> (u32, u32) {
        let whole = self.queue.front().and_then(Reading::speech_ticks).unwrap_or(USUAL_TICKS);
        (self.shown, whole.saturating_sub(self.shown))
    }

    pub fn add(&mut self, text: Arc<Text>) {
        if self.queue.iter().all(|bark| bark.text.id != text.id) {
            self.queue.push_back(Reading::new(text));
        }
    }

    /// While they are held, the one that shows is cut short and no other begins.
    pub fn hold(&mut self, is_held: bool) {
        self.is_held = is_held;
        if is_held && self.shown > 0 {
            self.go_to_next();
        }
    }

    fn go_to_next(&mut self) {
        self.queue.pop_front();
        (self.shown, self.waited) = (0, 0);
    }

    /// One tick. A bark begins only if `may_begin`, and those that wait behind it follow at once.
    pub fn step(&mut self, may_begin: bool, out: &mut Outbox) {
        if self.ticks().1 == 0 || self.waited >= STALE_TICKS {
            self.go_to_next();
        }
        if self.queue.is_empty() {
            return;
        }
        if !may_begin || self.is_held {
            self.waited += 1;
            return;
        }
        if self.shown == 0 {
            out.tell(Event::Barked);
        }
        self.shown += 1;
    }
}
