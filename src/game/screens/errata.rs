//! The handicaps that a player who has won can take on before a run.

use glam::IVec2;
use serde::Serialize;
use strum::IntoEnumIterator;

use crate::console::Rect;
use crate::game::Request;
use crate::game::endless::RunChoice;
use crate::game::menu::layout::{self, ROW_HEIGHT};
use crate::game::menu::{Context, Interactive, Menu};
use crate::rules::unwritten::{Errata, Erratum};

pub(crate) const PANEL: Rect = layout::centred(560, 276);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum ErrataItem {
    Toggle(Erratum),
    Begin,
    Back,
}

#[derive(Clone, Debug, Serialize)]
pub struct ErrataScreen {
    pub menu: Menu<ErrataItem>,
    pub chosen: Errata,
}

impl ErrataScreen {
    pub(crate) fn new(chosen: Errata) -> Self {
        let first = Rect::new(PANEL.min.x + 24, PANEL.min.y + 42, PANEL.size().x - 48, ROW_HEIGHT);
        let rows = layout::run(first, IVec2::Y * 20, Erratum::iter().map(ErrataItem::Toggle));
        let ways = layout::list(PANEL.max.y - 46, 96, [ErrataItem::Begin, ErrataItem::Back]);
        let menu = Menu::new([rows, ways].concat()).backing_out_to(ErrataItem::Back).at(&ErrataItem::Begin);
        Self { menu, chosen }
    }
}

impl<Any> Interactive<Any> for ErrataScreen {
    fn step(&mut self, context: &mut Context<Any>) {
        match self.menu.step(context.controls, context.out) {
            Some(ErrataItem::Toggle(erratum)) => self.chosen = self.chosen.toggled(erratum),
            Some(ErrataItem::Begin) => context.out.ask(Request::BeginRun(RunChoice::New(self.chosen))),
            Some(ErrataItem::Back) => context.close(),
            None => {}
        }
    }
}
