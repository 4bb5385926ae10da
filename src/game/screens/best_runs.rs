//! The ten best runs of the Unwritten, any of which can be watched.

use glam::IVec2;
use serde::Serialize;

use crate::console::Rect;
use crate::game::Request;
use crate::game::endless::RunRecord;
use crate::game::menu::{Context, Interactive, Menu, layout};

pub(crate) const PANEL: Rect = Rect::new(24, 30, 592, 306);
const ROW: IVec2 = IVec2::new(544, 14);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum BestRunsItem {
    /// A place in the table, counted from 0.
    Watch(usize),
    Back,
}

#[derive(Clone, Debug, Serialize)]
pub struct BestRunsScreen {
    pub menu: Menu<BestRunsItem>,
    pub runs: Vec<RunRecord>,
}

impl BestRunsScreen {
    pub(crate) fn new(runs: Vec<RunRecord>) -> Self {
        let first = Rect::at(PANEL.min + IVec2::new(24, 34), ROW);
        let rows = layout::run(first, IVec2::Y * ROW.y, (0..runs.len()).map(BestRunsItem::Watch));
        let menu = Menu::new([rows, layout::foot(PANEL, BestRunsItem::Back)].concat());
        Self { menu: menu.backing_out_to(BestRunsItem::Back), runs }
    }
}

impl<Any> Interactive<Any> for BestRunsScreen {
    fn step(&mut self, context: &mut Context<Any>) {
        match self.menu.step(context.controls, context.out) {
            Some(BestRunsItem::Watch(place)) => context.out.ask(Request::WatchRun(place)),
            Some(BestRunsItem::Back) => context.close(),
            None => {}
        }
    }
}
