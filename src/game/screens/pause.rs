//! The pause menu of top-down play.

use glam::IVec2;
use serde::Serialize;

use super::leave::LeaveScreen;
use super::tools::ToolsScreen;
use super::tree::TreeScreen;
use crate::console::Rect;
use crate::game::menu::layout::{self, ROW_HEIGHT};
use crate::game::menu::{Context, Decision, Interactive, Menu};
use crate::rules::Spellbook;

pub(crate) const PANEL: Rect = layout::centred(496, 216);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum PauseItem {
    Resume,
    Runes,
    SpellOrder,
    Tree,
    /// The campaign's own item.
    Map,
    /// Rematch's own item.
    StartOver,
    Options,
    Leave,
    Tools,
}

#[derive(Clone, Debug, Serialize)]
pub struct PauseScreen {
    pub menu: Menu<PauseItem>,
}

impl PauseScreen {
    /// `own` is the item that only this mode has.
    pub(crate) fn new(spells: &Spellbook, own: PauseItem) -> Self {
        use PauseItem::*;
        let first = Rect::at(PANEL.min + IVec2::new(28, 26), IVec2::new(128, ROW_HEIGHT));
        let mut buttons =
            layout::run(first, IVec2::Y * 22, [Resume, Runes, SpellOrder, Tree, own, Options, Leave, Tools]);
        buttons[1].enabled = spells.can_raise();
        buttons[2].enabled = spells.known().count() > 1;
        Self { menu: Menu::new(buttons).backing_out_to(Resume).wrapping_past(Tools) }
    }
}

impl<Any: From<TreeScreen> + From<LeaveScreen> + From<ToolsScreen>> Interactive<Any> for PauseScreen {
    fn step(&mut self, context: &mut Context<Any>) {
        match self.menu.step(context.controls, context.out) {
            Some(PauseItem::Resume) => context.close(),
            Some(PauseItem::Runes) => context.decide(Decision::ShowRunes),
            Some(PauseItem::StartOver) => context.decide(Decision::StartOver),
            Some(PauseItem::SpellOrder) => context.decide(Decision::ShowSpellOrder),
            Some(PauseItem::Tree) => context.open(TreeScreen::new()),
            Some(PauseItem::Map) => context.decide(Decision::ShowMap),
            Some(PauseItem::Options) => context.decide(Decision::ShowOptions(context.controls.motors)),
            Some(PauseItem::Leave) => context.open(LeaveScreen::new()),
            Some(PauseItem::Tools) => context.open(ToolsScreen::new()),
            None => {}
        }
    }
}
