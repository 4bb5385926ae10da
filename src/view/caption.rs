//! Screenshot mode's help, along one edge of the screen.

use glam::IVec2;

use super::canvas::{Canvas, SCREEN};
use super::widgets::{LEADING, QUIET, Typeset, Ui};
use super::{Hud, text};
use crate::assets::looks::palette;
use crate::assets::story::Words;
use crate::assets::wording::Line;
use crate::console::{Rect, STATUS_HEIGHT};
use crate::game::Device;

const COLUMNS: usize = 79;
const MARGIN: i32 = 6;
const HEIGHT: i32 = 2 * (LEADING + 2) + MARGIN;

pub struct Caption {
    /// The part of the CRT's look that is being adjusted.
    pub knob: &'static str,
    pub value: f32,
    /// Whether the status bar is hidden, and the rest of the interface with it.
    pub is_bare: bool,
}

pub fn caption(canvas: &mut Canvas, hud: &Hud, caption: &Caption) {
    let hud = &hud.for_photo();
    let ui = &mut Ui { canvas, hud, tick: 0 };
    if let Some(toast) = &hud.toast {
        return text::toast(ui, toast);
    }
    // The touch controls have the foot of the screen.
    let top = if hud.device == Device::Touch { STATUS_HEIGHT } else { SCREEN.max.y - HEIGHT };
    ui.wash(Rect::new(0, top, SCREEN.max.x, HEIGHT), palette::INK, 0.8);
    let hide = ui.wording().line(if caption.is_bare { Line::PhotoHideHelp } else { Line::PhotoHideBar });
    let knob = format!("{} {:.0}%", ui.wording().knob(caption.knob), caption.value * 100.0);
    let lines = [ui.say(Line::PhotoFraming, &[("hide", &hide)]), ui.say(Line::PhotoTube, &[("knob", &knob)])];
    for (row, line) in (0..).zip(lines) {
        let words = Words::lenient(&line);
        let at = IVec2::new(SCREEN.centre().x, top + MARGIN + row * (LEADING + 2));
        ui.words(&words, at, Typeset::new(COLUMNS, QUIET).centred().rows(1));
    }
}
