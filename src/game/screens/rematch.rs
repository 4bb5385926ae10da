//! The way in to Rematch: a card for each difficulty, with its best time.

use glam::IVec2;
use serde::Serialize;
use strum::VariantArray;

use crate::console::Rect;
use crate::game::Request;
use crate::game::menu::{Context, Interactive, Menu, layout};
use crate::rules::Difficulty;

pub(crate) const PANEL: Rect = layout::centred(544, 256);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum RematchItem {
    Begin(Difficulty),
    Back,
}

#[derive(Clone, Debug, Serialize)]
pub struct RematchScreen {
    pub menu: Menu<RematchItem>,
}

impl RematchScreen {
    pub(crate) fn new(difficulty: Difficulty) -> Self {
        let first = Rect::new(PANEL.min.x + 20, PANEL.min.y + 84, PANEL.size().x - 40, 40);
        let cards =
            layout::run(first, IVec2::Y * 46, Difficulty::VARIANTS.iter().copied().map(RematchItem::Begin));
        let menu = Menu::new([cards, layout::foot(PANEL, RematchItem::Back)].concat());
        Self { menu: menu.backing_out_to(RematchItem::Back).at(&RematchItem::Begin(difficulty)) }
    }
}

impl<Any> Interactive<Any> for RematchScreen {
    fn step(&mut self, context: &mut Context<Any>) {
        match self.menu.step(context.controls, context.out) {
            Some(RematchItem::Begin(difficulty)) => context.out.ask(Request::Rematch(difficulty)),
            Some(RematchItem::Back) => context.close(),
            None => {}
        }
    }
}
