//! The screens that are open, of which only the one in front is shown and stepped.

use serde::Serialize;

use super::Screen;
use crate::game::controls::Controls;
use crate::game::menu::{Context, Decision, Navigation};
use crate::game::outbox::Outbox;

/// The open screens, with the one in front last.
#[derive(Clone, Debug, Default, Serialize)]
pub struct ScreenStack(Vec<Screen>);

impl ScreenStack {
    pub(crate) fn of(first: impl Into<Screen>) -> Self {
        Self(vec![first.into()])
    }

    pub fn front(&self) -> Option<&Screen> {
        self.0.last()
    }

    /// The screen that was opened first.
    pub(crate) fn back(&self) -> Option<&Screen> {
        self.0.first()
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub(crate) fn open(&mut self, screen: impl Into<Screen>) {
        self.0.push(screen.into());
    }

    /// Runs one tick of the screen in front, and returns what it leaves to the mode beneath.
    pub(in crate::game) fn step(&mut self, controls: &mut Controls, out: &mut Outbox) -> Option<Decision> {
        let mut context = Context { controls, out, navigation: None, decision: None };
        self.0.last_mut()?.step(&mut context);
        match context.navigation {
            Some(Navigation::Open(screen)) => self.0.push(screen),
            Some(Navigation::Close) => _ = self.0.pop(),
            None => {}
        }
        context.decision
    }
}
