//! The pause menu of the Oni Trial.

use serde::Serialize;

use super::lesson::LessonScreen;
use super::options::OptionsScreen;
use super::tools::ToolsScreen;
use crate::console::Rect;
use crate::game::menu::layout::{self, TRIAL_BUTTON};
use crate::game::menu::{Context, Decision, Interactive, Menu};

pub(crate) const PANEL: Rect = Rect::new(216, 116, 208, 144);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum TrialPauseItem {
    Resume,
    Lesson,
    Options,
    GiveUp,
    Tools,
}

#[derive(Clone, Debug, Serialize)]
pub struct TrialPauseScreen {
    pub menu: Menu<TrialPauseItem>,
}

impl TrialPauseScreen {
    pub(crate) fn new() -> Self {
        use TrialPauseItem::*;
        let buttons =
            layout::list(PANEL.min.y + 32, TRIAL_BUTTON.x, [Resume, Lesson, Options, GiveUp, Tools]);
        Self { menu: Menu::new(buttons).backing_out_to(Resume).wrapping_past(Tools) }
    }
}

impl<Any: From<LessonScreen> + From<OptionsScreen> + From<ToolsScreen>> Interactive<Any>
    for TrialPauseScreen
{
    fn step(&mut self, context: &mut Context<Any>) {
        match self.menu.step(context.controls, context.out) {
            Some(TrialPauseItem::Resume) => context.close(),
            Some(TrialPauseItem::Lesson) => context.open(LessonScreen::during_a_trial()),
            Some(TrialPauseItem::Options) => context.open(OptionsScreen::new(context.controls.motors, None)),
            Some(TrialPauseItem::GiveUp) => context.decide(Decision::LeaveTrial),
            Some(TrialPauseItem::Tools) => context.open(ToolsScreen::new()),
            None => {}
        }
    }
}
