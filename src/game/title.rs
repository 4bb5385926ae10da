//! The title: screens that end by asking for another game to be started.

use std::sync::Arc;

use serde::Serialize;

use super::controls::Controls;
use super::credits::{CREDITS, Credits};
use super::endless::{Lobby, RunChoice};
use super::menu::Decision;
use super::outbox::Outbox;
use super::screens::lobby::LobbyScreen;
use super::screens::title::TitleScreen;
use super::screens::{Screen, ScreenStack};
use super::{Modes, Request, SaveSlots, Script, World};
use crate::rules::{Difficulty, SECOND};

/// The ticks for which the title is left alone before its menu gives way to the game behind it.
const PATIENCE: u32 = 12 * SECOND;

#[derive(Clone, Debug, Serialize)]
pub struct Title {
    screens: ScreenStack,
    /// The credits, while they roll.
    pub rolling: Option<Credits>,
    /// The credits as they begin.
    credits: Credits,
    /// The ticks since the menu gave way.
    pub dozed: u32,
}

impl Title {
    pub(super) fn new(saves: SaveSlots, difficulty: Difficulty, world: &World) -> Self {
        Self::showing(TitleScreen::new(saves, difficulty, Modes::of(world)).into(), &world.script)
    }

    /// The Unwritten's start screen, which has the same game playing behind it.
    pub(super) fn at_lobby(lobby: Box<Lobby>, world: &World) -> Self {
        Self::showing(LobbyScreen::new(lobby).into(), &world.script)
    }

    fn showing(screen: Screen, script: &Script) -> Self {
        Self {
            screens: ScreenStack::of(screen),
            rolling: None,
            credits: Credits::new(script.get(CREDITS).map(Arc::as_ref)),
            dozed: 0,
        }
    }

    /// Whether it is the Unwritten's start screen, or one that has been opened from that.
    pub(crate) fn is_lobby(&self) -> bool {
        matches!(self.screens.back(), Some(Screen::Lobby(_)))
    }

    /// The screen in front, unless the credits cover it.
    pub(super) fn screen(&self) -> Option<&Screen> {
        self.screens.front().filter(|_| self.rolling.is_none())
    }

    pub(super) fn step(&mut self, controls: &mut Controls, out: &mut Outbox) {
        if let Some(credits) = &mut self.rolling {
            credits.step(controls);
            // The last page is one game's tally, so it is left out.
            self.rolling.take_if(|credits| credits.have_rolled());
            return;
        }
        let is_alone = controls.idle() >= PATIENCE && matches!(self.screens.front(), Some(Screen::Title(_)));
        let was_dozing = self.dozed > 0;
        self.dozed = if is_alone { self.dozed.saturating_add(1) } else { 0 };
        // The press that brings the menu back picks nothing from it.
        if was_dozing {
            return;
        }
        match self.screens.step(controls, out) {
            Some(Decision::ShowCredits) => self.rolling = Some(self.credits.clone()),
            Some(Decision::GiveUp) => out.ask(Request::BeginRun(RunChoice::GiveUp)),
            _ => {}
        }
    }
}
