//! The title: screens that end by asking for another game to be started.

use serde::Serialize;

use super::SaveSlots;
use super::controls::Controls;
use super::outbox::Outbox;
use super::screens::title::TitleScreen;
use super::screens::{Screen, ScreenStack};
use crate::rules::{Difficulty, SECOND};

/// The ticks for which the title is left alone before its menu gives way to the game behind it.
const PATIENCE: u32 = 12 * SECOND;

#[derive(Clone, Debug, Serialize)]
pub struct Title {
    pub screens: ScreenStack,
    /// The ticks since the menu gave way.
    pub dozed: u32,
}

impl Title {
    pub(super) fn new(saves: SaveSlots, difficulty: Difficulty) -> Self {
        Self { screens: ScreenStack::of(TitleScreen::new(saves, difficulty)), dozed: 0 }
    }

    pub(super) fn step(&mut self, controls: &mut Controls, out: &mut Outbox) {
        let is_alone = controls.idle() >= PATIENCE && matches!(self.screens.front(), Some(Screen::Title(_)));
        let was_dozing = self.dozed > 0;
        self.dozed = if is_alone { self.dozed.saturating_add(1) } else { 0 };
        // The press that brings the menu back picks nothing from it.
        if !was_dozing {
            self.screens.step(controls, out);
        }
    }
}
