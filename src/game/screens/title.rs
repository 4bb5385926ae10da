//! The title's own menu.

use glam::IVec2;
use serde::Serialize;

use super::cartridges::CartridgesScreen;
use super::options::OptionsScreen;
use super::rematch::RematchScreen;
use super::slots::SlotsScreen;
use crate::game::menu::{Context, Decision, Interactive, Menu, layout};
use crate::game::{Modes, Request, SaveSlots, SlotState};
use crate::rules::Difficulty;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum TitleItem {
    Continue,
    NewGame,
    Unwritten,
    Rematch,
    Trial,
    Cartridges,
    Options,
    Credits,
    Quit,
}

#[derive(Clone, Debug, Serialize)]
pub struct TitleScreen {
    pub menu: Menu<TitleItem>,
    saves: SaveSlots,
    /// The difficulty that a new game or a Rematch is offered on.
    difficulty: Difficulty,
}

impl TitleScreen {
    pub(crate) fn new(saves: SaveSlots, difficulty: Difficulty, modes: Modes) -> Self {
        use TitleItem::*;
        let is_finished = saves.opens_rematch();
        let is_offered = |item: &TitleItem| match item {
            Rematch => modes.rematch && is_finished,
            Unwritten => modes.unwritten,
            Trial => modes.trial,
            Credits => modes.credits && is_finished,
            Cartridges => saves.shelved > 0,
            _ => true,
        };
        let items = [Continue, NewGame, Rematch, Unwritten, Trial, Cartridges, Options, Credits, Quit];
        let items: Vec<_> = items.into_iter().filter(is_offered).collect();
        let mut buttons = layout::list(if items.len() > 6 { 180 } else { 196 }, 144, items);
        // Nine rows close up, to fit in the room of eight.
        if buttons.len() > 8 {
            let closer = IVec2::Y * (layout::ROW_HEIGHT - layout::ROW_PITCH);
            (0..).zip(&mut buttons).for_each(|(row, button)| button.rect = button.rect.moved(closer * row));
        }
        buttons[0].enabled = saves.slots.iter().any(|slot| *slot != SlotState::Empty);
        Self { menu: Menu::new(buttons), saves, difficulty }
    }
}

impl<Any> Interactive<Any> for TitleScreen
where
    Any: From<SlotsScreen> + From<RematchScreen> + From<CartridgesScreen> + From<OptionsScreen>,
{
    fn step(&mut self, context: &mut Context<Any>) {
        match self.menu.step(context.controls, context.out) {
            Some(TitleItem::Continue) => context.open(SlotsScreen::to_continue(&self.saves)),
            Some(TitleItem::NewGame) => context.open(SlotsScreen::to_begin(&self.saves, self.difficulty)),
            Some(TitleItem::Unwritten) => context.out.ask(Request::Lobby),
            Some(TitleItem::Rematch) => context.open(RematchScreen::new(self.difficulty)),
            Some(TitleItem::Trial) => context.out.ask(Request::Hall),
            Some(TitleItem::Cartridges) => context.open(CartridgesScreen::new(self.saves.shelved)),
            Some(TitleItem::Options) => context.open(OptionsScreen::new(context.controls.motors, None)),
            Some(TitleItem::Credits) => context.decide(Decision::ShowCredits),
            Some(TitleItem::Quit) => context.out.ask(Request::Quit),
            None => {}
        }
    }
}
