//! The map of an area, under a tab for each area visited. Opened at a waystone, it lets the party travel.

use std::sync::Arc;

use glam::{IVec2, Vec2};
use serde::Serialize;

use crate::console::Rect;
use crate::game::Event;
use crate::game::menu::layout::{self, ROW_HEIGHT};
use crate::game::menu::{Button, Context, Decision, Interactive, Menu};
use crate::input::Action;
use crate::level::{CELL, Level, ObjectId};

pub(crate) const PANEL: Rect = layout::tall(632);
/// The part of the panel that shows the board.
pub(crate) const WINDOW: Rect = Rect::new(PANEL.min.x + 12, PANEL.min.y + 38, 504, 256);
/// The part of the panel that explains the marks and counts the finds.
pub(crate) const LEGEND: Rect = Rect::new(WINDOW.max.x + 10, WINDOW.min.y, 94, 256);

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub enum MapItem {
    /// The tab of the area with this name.
    Area(String),
    Waystone(ObjectId),
    Back,
}

/// An area that has a tab.
#[derive(Clone, Debug)]
pub(crate) struct KnownArea {
    pub level: Arc<Level>,
    /// The waystones that have been touched in it.
    pub waystones: Vec<ObjectId>,
}

#[derive(Clone, Debug, Serialize)]
pub struct MapScreen {
    pub menu: Menu<MapItem>,
    /// The name of the area that is shown.
    pub area: String,
    pub may_travel: bool,
    #[serde(skip)]
    known: Vec<KnownArea>,
}

impl MapScreen {
    pub(crate) fn new(known: Vec<KnownArea>, area: &str, may_travel: bool) -> Self {
        let tab = IVec2::new((WINDOW.size().x / known.len().max(1) as i32 - 2).min(176), ROW_HEIGHT);
        let names = known.iter().map(|known| MapItem::Area(known.level.name.clone()));
        let mut buttons = layout::row(PANEL.min.y + 16, tab, 2, names);
        buttons.extend(known.iter().filter(|known| known.level.name == area).flat_map(waystone_buttons));
        let menu = Menu::new(buttons).backing_out_to(MapItem::Back).at(&MapItem::Area(area.into()));
        Self { menu, area: area.into(), may_travel, known }
    }

    /// The area that it shows, as that is at this point of the story.
    pub(crate) fn level(&self) -> Option<&Level> {
        self.known.iter().map(|known| known.level.as_ref()).find(|level| level.name == self.area)
    }

    /// Puts the cursor on a waystone of the area that is shown.
    pub(crate) fn at(self, waystone: ObjectId) -> Self {
        Self { menu: self.menu.at(&MapItem::Waystone(waystone)), ..self }
    }
}

fn waystone_buttons(KnownArea { level, waystones }: &KnownArea) -> impl Iterator<Item = Button<MapItem>> {
    waystones.iter().filter_map(|&id| {
        let at = MapFit::of(level).place(level.thing(level.find(id)?).pos());
        Some(Button::new(MapItem::Waystone(id), Rect::at(at, IVec2::ZERO).grown(8)))
    })
}

impl<Any> Interactive<Any> for MapScreen {
    fn step(&mut self, context: &mut Context<Any>) {
        self.menu.steer(context.controls, context.out);
        if context.controls.take(Action::Map) {
            context.out.tell(Event::WentBack);
            return context.close();
        }
        match self.menu.pick(context.controls, context.out) {
            Some(MapItem::Area(area)) => {
                *self = Self::new(std::mem::take(&mut self.known), &area, self.may_travel);
            }
            Some(MapItem::Waystone(waystone)) if self.may_travel => {
                context.decide(Decision::Travel { area: self.area.clone(), waystone });
                context.close();
            }
            Some(MapItem::Back) => context.close(),
            Some(MapItem::Waystone(_)) | None => {}
        }
    }
}

/// How a level lies in the map's window.
#[derive(Clone, Copy, Debug)]
pub(crate) struct MapFit {
    /// Where the level's top left corner is in the viewport.
    pub corner: IVec2,
    /// The pixels that one cell takes each way.
    pub zoom: i32,
    origin: Vec2,
}

impl MapFit {
    pub fn of(level: &Level) -> Self {
        const CLOSEST: i32 = 4;
        let cells = level.ground.size().max(IVec2::ONE);
        let zoom = (WINDOW.size() / cells).min_element().clamp(1, CLOSEST);
        Self { corner: WINDOW.centre() - cells * zoom / 2, zoom, origin: level.bounds().min }
    }

    /// Where a point of the world is in the viewport.
    pub fn place(&self, point: Vec2) -> IVec2 {
        self.corner + ((point - self.origin) / CELL * self.zoom as f32).as_ivec2()
    }
}
