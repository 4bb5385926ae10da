//! The speedrun timer.

use glam::IVec2;

use crate::assets::looks::{Art, palette};
use crate::console::{Rect, STATUS_HEIGHT};
use crate::rules::SECOND;
use crate::view::canvas::SCREEN;
use crate::view::widgets::{PLAIN, Ui};
use crate::view::wording;

pub fn timer(ui: &mut Ui, ticks: u64) {
    let a_second = u64::from(SECOND);
    let time = format!("{}.{:02}", wording::play_time(ticks), ticks % a_second * 100 / a_second);
    let area = Rect::new(SCREEN.max.x - PLAIN.width(&time) - 20, STATUS_HEIGHT, PLAIN.width(&time) + 20, 13);
    let area = area.moved(IVec2::NEG_X * ui.hud.corner_width());
    ui.wash(area, palette::INK, 0.7);
    ui.canvas.overlay(Art::Clock, area.min + 3).tint(palette::MIST);
    ui.text(&time, area.min + IVec2::new(15, 3), PLAIN);
}
