//! The options menu. It only asks for changes, since the runner keeps the values.

use glam::IVec2;
use serde::Serialize;
use strum::VariantArray;

use super::controls::ControlsScreen;
use crate::console::Rect;
use crate::game::controls::Controls;
use crate::game::menu::layout::{self, ROW_HEIGHT};
use crate::game::menu::{Context, Interactive, Menu};
use crate::game::{Event, Motors, Nudge, Options, Request, Setting, Value};
use crate::input::Action;

pub(crate) const PANEL: Rect = layout::tall(448);
/// The pixels left above the assists for their heading.
const ASSISTS_HEADING: i32 = 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum OptionsItem {
    Setting(Setting),
    Controls,
    Back,
}

#[derive(Clone, Debug, Serialize)]
pub struct OptionsScreen {
    pub menu: Menu<OptionsItem>,
}

impl OptionsScreen {
    pub(crate) fn new(motors: Motors) -> Self {
        let is_offered = |&setting: &Setting| setting != Setting::Rumble || motors == Motors::Present;
        let settings = Setting::VARIANTS.iter().copied().filter(is_offered);
        let mut items: Vec<_> = settings.map(OptionsItem::Setting).collect();
        let assists = items.iter().take_while(|&&item| item != OptionsItem::Setting(Setting::Speed)).count();
        items.insert(assists, OptionsItem::Controls);
        let first = Rect::at(PANEL.min + IVec2::new(28, 28), IVec2::new(396, ROW_HEIGHT));
        let mut rows = layout::run(first, IVec2::Y * ROW_HEIGHT, items);
        for row in &mut rows[assists + 1..] {
            row.rect = row.rect.moved(IVec2::Y * ASSISTS_HEADING);
        }
        let buttons = [rows, layout::foot(PANEL, OptionsItem::Back)].concat();
        Self { menu: Menu::new(buttons).backing_out_to(OptionsItem::Back) }
    }

    /// Moves the cursor, except that left and right on a setting change its value.
    fn steer<Any>(&mut self, Context { controls, out, .. }: &mut Context<Any>) {
        match (controls.step(), self.menu.focused_item()) {
            (Some(way), Some(&OptionsItem::Setting(setting))) if way.x != 0 => {
                if controls.step_is_fresh() || !is_switch(setting) {
                    out.ask(Request::Adjust(setting, if way.x < 0 { Nudge::Less } else { Nudge::More }));
                    out.tell(Event::CursorMoved);
                }
            }
            _ => self.menu.steer(controls, out),
        }
    }

    /// A click on a slider sets it there, and one to its left lowers it. Any other pick raises it.
    fn nudge(&self, controls: &Controls) -> Nudge {
        let clicked = self.menu.pointed(controls).filter(|_| controls.buttons.pressed(Action::Click));
        let Some((row, pointer)) = clicked.zip(controls.pointer()) else { return Nudge::More };
        let slider = slider(row.rect);
        match (pointer.x - slider.min.x) * 100 / slider.size().x {
            ..0 => Nudge::Less,
            percent @ 0..=100 => Nudge::To(percent as u8),
            _ => Nudge::More,
        }
    }
}

impl<Any: From<ControlsScreen>> Interactive<Any> for OptionsScreen {
    fn step(&mut self, context: &mut Context<Any>) {
        self.steer(context);
        match self.menu.pick(context.controls, context.out) {
            Some(OptionsItem::Setting(setting)) => {
                context.out.ask(Request::Adjust(setting, self.nudge(context.controls)));
            }
            Some(OptionsItem::Controls) => context.open(ControlsScreen::new()),
            Some(OptionsItem::Back) => context.close(),
            None => {}
        }
    }
}

/// The part of a setting's row that shows its value.
pub fn slider(row: Rect) -> Rect {
    Rect::new(row.max.x - 168, row.min.y, 100, row.size().y)
}

fn is_switch(setting: Setting) -> bool {
    matches!(Options::default().value(setting), Value::Switch(_))
}
