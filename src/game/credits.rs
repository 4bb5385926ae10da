//! The credits: lines that roll up the screen, then a last page that waits.

use std::sync::Arc;

use serde::Serialize;

use super::controls::Controls;
use super::script::Text;
use crate::console::VIEWPORT;
use crate::input::Action;

pub const CREDITS: &str = "credits";
/// Pixels from one line to the next.
pub const CREDITS_LINE: i32 = 22;
const TICKS_A_PIXEL: i32 = 2;
/// How much faster they roll while confirm is held.
const HURRY: i32 = 8;
/// The last page cannot be left for this long.
const LINGER: u32 = 60;

#[derive(Clone, Debug, Serialize)]
pub struct Credits {
    pub text: Option<Arc<Text>>,
    ticks: i32,
    /// Ticks since the last line left the screen.
    pub rested: u32,
}

impl Credits {
    pub(super) fn new(text: Option<Arc<Text>>) -> Self {
        Self { text, ticks: 0, rested: 0 }
    }

    /// Where the first line is on screen.
    pub(crate) fn top(&self) -> i32 {
        VIEWPORT.y - self.ticks / TICKS_A_PIXEL
    }

    pub(crate) fn have_rolled(&self) -> bool {
        self.rested > 0
    }

    /// One tick. Says whether the player has left the last page.
    pub(super) fn step(&mut self, controls: &mut Controls) -> bool {
        let height = self.text.as_ref().map(|text| text.beats.len() as i32 * CREDITS_LINE);
        if self.have_rolled()
            || height.is_none_or(|height| self.top() + height < 0)
            || controls.take(Action::Pause)
        {
            self.rested = self.rested.saturating_add(1);
        } else {
            self.ticks += if controls.buttons.held(Action::Confirm) { HURRY } else { 1 };
        }
        self.rested > LINGER
            && [Action::Confirm, Action::Pause, Action::Click].iter().any(|&a| controls.take(a))
    }
}
