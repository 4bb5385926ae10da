//! The pause menu of top-down play.

use glam::IVec2;
use serde::Serialize;

use super::leave::LeaveScreen;
use super::tools::ToolsScreen;
use super::tree::TreeScreen;
use super::two_players::TwoPlayersScreen;
use crate::console::Rect;
use crate::game::menu::layout::{self, ROW_HEIGHT};
use crate::game::menu::{Context, Decision, Interactive, Menu};
use crate::rules::Build;

pub(crate) const PANEL: Rect = layout::centred(496, 216);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum PauseItem {
    Resume,
    /// It is there once the party has a word, and cannot be picked in a fight.
    Sentences,
    Runes,
    SpellOrder,
    Tree,
    TwoPlayers,
    /// The campaign's own item.
    Map,
    /// Rematch's own item.
    StartOver,
    /// The Unwritten's own item.
    GiveUp,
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
    pub(crate) fn new(build: &Build, is_at_rest: bool, own: PauseItem) -> Self {
        use PauseItem::*;
        let has_words = build.words.owned().next().is_some();
        let items = [Resume, Sentences, Runes, SpellOrder, Tree, TwoPlayers, own, Options, Leave, Tools];
        let items = items.into_iter().filter(|&item| item != Sentences || has_words);
        let first = Rect::at(PANEL.min + IVec2::new(28, 26), IVec2::new(128, ROW_HEIGHT));
        let mut buttons = layout::run(first, IVec2::Y * if has_words { 18 } else { 20 }, items);
        for button in &mut buttons {
            button.enabled = match button.item {
                Sentences => is_at_rest,
                Runes => build.spells.can_raise(),
                SpellOrder => build.spells.known().count() > 1,
                _ => true,
            };
        }
        Self { menu: Menu::new(buttons).backing_out_to(Resume).wrapping_past(Tools) }
    }
}

impl<Any> Interactive<Any> for PauseScreen
where
    Any: From<TreeScreen> + From<TwoPlayersScreen> + From<LeaveScreen> + From<ToolsScreen>,
{
    fn step(&mut self, context: &mut Context<Any>) {
        match self.menu.step(context.controls, context.out) {
            Some(PauseItem::Resume) => context.close(),
            Some(PauseItem::Sentences) => context.decide(Decision::ShowSentences),
            Some(PauseItem::Runes) => context.decide(Decision::ShowRunes),
            Some(PauseItem::StartOver) => context.decide(Decision::StartOver),
            Some(PauseItem::GiveUp) => context.decide(Decision::AskToGiveUp),
            Some(PauseItem::SpellOrder) => context.decide(Decision::ShowSpellOrder),
            Some(PauseItem::Tree) => context.open(TreeScreen::new()),
            Some(PauseItem::TwoPlayers) => context.open(TwoPlayersScreen::in_play(context.controls.players)),
            Some(PauseItem::Map) => context.decide(Decision::ShowMap),
            Some(PauseItem::Options) => context.decide(Decision::ShowOptions(context.controls.motors)),
            Some(PauseItem::Leave) => context.open(LeaveScreen::new()),
            Some(PauseItem::Tools) => context.open(ToolsScreen::new()),
            None => {}
        }
    }
}
