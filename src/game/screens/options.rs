//! The options menu. It only asks for changes, since the runner keeps the values.

use glam::IVec2;
use serde::Serialize;
use strum::VariantArray;

use super::controls::ControlsScreen;
use crate::console::Rect;
use crate::game::controls::Controls;
use crate::game::menu::layout::{self, ROW_HEIGHT};
use crate::game::menu::{Context, Interactive, Menu};
use crate::game::outbox::Outbox;
use crate::game::{Event, Motors, Nudge, Options, Request, Setting, Value};
use crate::input::Action;
use crate::rules::Difficulty;

pub(crate) const PANEL: Rect = layout::tall(448);
/// The pixels left above the assists for their heading.
pub(crate) const ASSISTS_HEADING: i32 = 20;
/// The pixels left above the difficulty, for the line that parts it from the assists.
const DIFFICULTY_GAP: i32 = 10;
/// The pixels that all the rows have between them.
const ROWS_HEIGHT: i32 = 232;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum OptionsItem {
    Setting(Setting),
    Controls,
    Language,
    Difficulty,
    Back,
}

#[derive(Clone, Debug, Serialize)]
pub struct OptionsScreen {
    pub menu: Menu<OptionsItem>,
    /// The difficulty of the game beneath, if it is one that may be changed.
    pub difficulty: Option<Difficulty>,
}

impl OptionsScreen {
    pub(crate) fn new(motors: Motors, difficulty: Option<Difficulty>) -> Self {
        let is_offered = |&setting: &Setting| setting != Setting::Rumble || motors == Motors::Present;
        let settings = Setting::VARIANTS.iter().copied().filter(is_offered);
        let mut items: Vec<_> = settings.map(OptionsItem::Setting).collect();
        let assists = items.iter().take_while(|&&item| item != OptionsItem::Setting(Setting::Speed)).count();
        items.splice(assists..assists, [OptionsItem::Controls, OptionsItem::Language]);
        items.extend(difficulty.map(|_| OptionsItem::Difficulty));
        let gap = if difficulty.is_some() { DIFFICULTY_GAP } else { 0 };
        let pitch = ROW_HEIGHT.min((ROWS_HEIGHT - gap) / items.len() as i32);
        let first = Rect::at(PANEL.min + IVec2::new(28, 22), IVec2::new(396, ROW_HEIGHT));
        let mut rows = layout::run(first, IVec2::Y * pitch, items);
        for row in &mut rows[assists + 2..] {
            let apart = if row.item == OptionsItem::Difficulty { gap } else { 0 };
            row.rect = row.rect.moved(IVec2::Y * (ASSISTS_HEADING + apart));
        }
        let buttons = [rows, layout::foot(PANEL, OptionsItem::Back)].concat();
        Self { menu: Menu::new(buttons).backing_out_to(OptionsItem::Back), difficulty }
    }

    /// Moves the cursor, except that left and right on a setting change its value.
    fn steer<Any>(&mut self, Context { controls, out, .. }: &mut Context<Any>) {
        match (controls.step(), self.menu.focused_item()) {
            (Some(way), Some(&OptionsItem::Setting(setting))) if way.x != 0 && !self.is_fixed(setting) => {
                if controls.step_is_fresh() || is_slider(setting) {
                    out.ask(Request::Adjust(setting, if way.x < 0 { Nudge::Less } else { Nudge::More }));
                    out.tell(Event::CursorMoved);
                }
            }
            (Some(way), Some(OptionsItem::Language)) if way.x != 0 => {
                if controls.step_is_fresh() {
                    out.ask(Request::Language(if way.x < 0 { Nudge::Less } else { Nudge::More }));
                    out.tell(Event::CursorMoved);
                }
            }
            (Some(way), Some(OptionsItem::Difficulty)) if way.x != 0 => {
                if controls.step_is_fresh() {
                    self.change_difficulty(
                        if way.x < 0 { Difficulty::easier } else { Difficulty::harder },
                        out,
                    );
                    out.tell(Event::CursorMoved);
                }
            }
            _ => self.menu.steer(controls, out),
        }
    }

    /// Whether the difficulty decides a setting, and not the player.
    pub(crate) fn is_fixed(&self, setting: Setting) -> bool {
        setting == Setting::Rewind && self.difficulty.is_some_and(Difficulty::grants_rewind)
    }

    fn change_difficulty(&mut self, change: fn(Difficulty) -> Difficulty, out: &mut Outbox) {
        self.difficulty = self.difficulty.map(change);
        self.difficulty.into_iter().for_each(|difficulty| out.ask(Request::Difficulty(difficulty)));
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
            Some(OptionsItem::Setting(setting)) if self.is_fixed(setting) => context.out.tell(Event::Refused),
            Some(OptionsItem::Setting(setting)) => {
                context.out.ask(Request::Adjust(setting, self.nudge(context.controls)));
            }
            Some(OptionsItem::Language) => context.out.ask(Request::Language(self.nudge(context.controls))),
            Some(OptionsItem::Difficulty) => self.change_difficulty(next_round, context.out),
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

/// The next difficulty up, and after the hardest the easiest.
fn next_round(difficulty: Difficulty) -> Difficulty {
    if difficulty == Difficulty::Hard { Difficulty::Story } else { difficulty.harder() }
}

fn is_slider(setting: Setting) -> bool {
    matches!(Options::default().value(setting), Value::Percent(..))
}
