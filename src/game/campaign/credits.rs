//! The credits: lines that roll up the screen, then a last page that waits.

use std::sync::Arc;

use serde::Serialize;

use crate::console::VIEWPORT;
use crate::game::controls::Controls;
use crate::game::script::{Text, Words};
use crate::input::Action;

pub const CREDITS: &str = "credits";
/// Pixels from one line to the next.
pub const CREDITS_LINE: i32 = 18;
/// The room left over a heading.
const SECTION_GAP: i32 = 28;
const TICKS_A_PIXEL: i32 = 2;
/// How much faster they roll while confirm is held.
const HURRY: i32 = 8;
/// The last page cannot be left for this long.
const LINGER: u32 = 60;

#[derive(Clone, Debug, Serialize)]
pub struct Credits {
    text: Option<Arc<Text>>,
    ticks: i32,
    /// Ticks since the last line left the screen.
    pub rested: u32,
}

impl Credits {
    pub(super) fn new(text: Option<Arc<Text>>) -> Self {
        Self { text, ticks: 0, rested: 0 }
    }

    /// Each line, and how far down the screen it is.
    pub(crate) fn lines(&self) -> impl Iterator<Item = (&Words, i32)> {
        let pages =
            self.text.iter().flat_map(|text| (0..text.beats.len()).filter_map(|beat| text.page(beat)));
        pages.scan(VIEWPORT.y - self.ticks / TICKS_A_PIXEL - SECTION_GAP - CREDITS_LINE, |y, page| {
            *y += CREDITS_LINE + if page.words.is_stressed() { SECTION_GAP } else { 0 };
            Some((&page.words, *y))
        })
    }

    pub(crate) fn have_rolled(&self) -> bool {
        self.rested > 0
    }

    /// One tick. Says whether the player has left the last page.
    pub(super) fn step(&mut self, controls: &mut Controls) -> bool {
        if self.have_rolled() || self.lines().all(|(_, y)| y < -CREDITS_LINE) || controls.take(Action::Pause)
        {
            self.rested = self.rested.saturating_add(1);
        } else {
            self.ticks += if controls.buttons.held(Action::Confirm) { HURRY } else { 1 };
        }
        self.rested > LINGER
            && [Action::Confirm, Action::Pause, Action::Click].iter().any(|&a| controls.take(a))
    }
}
