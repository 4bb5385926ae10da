//! The choice of a word to lend to a blank. It keeps to the edge of the screen that is farther from the blank, so that
//! the rings stay in sight.

use glam::IVec2;
use serde::Serialize;

use super::sentences::TILE;
use crate::console::{Rect, STATUS_HEIGHT, VIEWPORT};
use crate::field::Field;
use crate::game::menu::{Context, Decision, Interactive, Menu, layout};
use crate::level::{Edit, ThingId};
use crate::rules::words::Then;

const COLUMNS: usize = 6;
const TILE_GAP: i32 = 4;
const PANEL_WIDTH: i32 = 584;
/// The pixels between the panel and the status bar, or the foot of the screen.
const MARGIN: i32 = 4;
/// The room above the tiles, for the sentence, and below them, for the buttons and the hints.
const HEAD: i32 = 38;
const FOOT: i32 = 44;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum BlankItem {
    Edit(Edit),
    Back,
}

#[derive(Clone, Debug, Serialize)]
pub struct BlankScreen {
    pub menu: Menu<BlankItem>,
    pub blank: ThingId,
    #[serde(skip)]
    pub panel: Rect,
}

impl BlankScreen {
    pub(crate) fn new(field: &Field, blank: ThingId) -> Self {
        let words: Vec<Then> = field.party.build.words.thens().collect();
        let rows = words.chunks(COLUMNS);
        let height = HEAD + rows.len().max(1) as i32 * (TILE.y + TILE_GAP) + FOOT;
        let is_low = field.level().thing(blank).pos().y > field.stage.camera.view().centre().y;
        let top = if is_low { STATUS_HEIGHT + MARGIN } else { VIEWPORT.y - MARGIN - height };
        let panel = Rect::new((VIEWPORT.x - PANEL_WIDTH) / 2, top, PANEL_WIDTH, height);
        let tiles = (0..).zip(rows).flat_map(|(row, words)| {
            let top = panel.min.y + HEAD + row * (TILE.y + TILE_GAP);
            layout::row(top, TILE, TILE_GAP, words.iter().map(|&word| BlankItem::Edit(Edit::Lend(word))))
        });
        let others = [Edit::TakeBack, Edit::StartAgain].into_iter().filter(|&edit| field.allows(blank, edit));
        let others = others.map(BlankItem::Edit).chain([BlankItem::Back]);
        let others = layout::row(panel.max.y - FOOT + 2, IVec2::new(136, layout::ROW_HEIGHT), 20, others);
        let mut buttons: Vec<_> = tiles.chain(others).collect();
        for button in &mut buttons {
            if let BlankItem::Edit(edit) = button.item {
                button.enabled = field.allows(blank, edit);
            }
        }
        let menu = Menu::new(buttons).backing_out_to(BlankItem::Back).at(&BlankItem::Edit(Edit::TakeBack));
        Self { menu, blank, panel }
    }
}

impl<Any> Interactive<Any> for BlankScreen {
    fn step(&mut self, context: &mut Context<Any>) {
        let Some(item) = self.menu.step(context.controls, context.out) else { return };
        if let BlankItem::Edit(edit) = item {
            context.decide(Decision::EditBlank(self.blank, edit));
        }
        context.close();
    }
}
