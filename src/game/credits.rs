//! The credits: lines that roll up the screen for a stated time, then a last page that waits.

use serde::Serialize;

use crate::game::controls::Controls;
use crate::game::script::{Beat, Text};
use crate::input::Action;
use crate::rules::SECOND;

/// The id of the text that follows the ending.
pub(super) const CREDITS: &str = "credits";
/// The ticks for which credits roll if their text states no time.
const USUAL_TICKS: u32 = 30 * SECOND;
/// How many times faster they roll while confirm is held.
const HURRY: u32 = 8;
/// The ticks for which the last page cannot be left.
const LINGER: u32 = 60;

#[derive(Clone, Debug, Serialize)]
pub struct Credits {
    /// The id of the text that rolls.
    pub text: String,
    /// The ticks that the roll takes in all.
    pub duration: u32,
    /// How far the roll has got, in ticks.
    pub rolled: u32,
    /// The ticks since the last line left the screen.
    pub rested: u32,
}

impl Credits {
    /// With no text or an empty one, the last page comes at once.
    pub(super) fn new(text: Option<&Text>) -> Self {
        let duration = match text.and_then(|text| text.beats.first()) {
            Some(Beat::Say(roll)) => roll.ticks.unwrap_or(USUAL_TICKS),
            _ => 0,
        };
        Self { text: text.map_or(CREDITS, |text| &text.id).into(), duration, rolled: 0, rested: 0 }
    }

    pub(crate) fn have_rolled(&self) -> bool {
        self.rested > 0
    }

    /// Runs one tick, and says whether the player has left the last page.
    pub(super) fn step(&mut self, controls: &mut Controls) -> bool {
        if self.have_rolled() || self.rolled >= self.duration || controls.take(Action::Pause) {
            self.rested = self.rested.saturating_add(1);
        } else {
            self.rolled += if controls.buttons.held(Action::Confirm) { HURRY } else { 1 };
        }
        self.rested > LINGER
            && [Action::Confirm, Action::Pause, Action::Click].iter().any(|&action| controls.take(action))
    }
}
