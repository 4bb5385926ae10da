//! What more than one part of the painter is drawn with.

use std::sync::Arc;

use glam::IVec2;
use image::{Rgba, RgbaImage};

use crate::assets::looks::{Art, palette};
use crate::assets::wording::Line;
use crate::console::{Miniature, Rect, Rgb, Sprite};
use crate::game::Device;
use crate::studio::painter::controls::BUTTONS;
use crate::studio::painter::history::Colour;
use crate::studio::painter::layout::HINTS;
use crate::view::widgets::{FAINT, PLAIN, Ui};

/// The two squares of the cloth that shows through clear pixels.
const CHEQUER: [Rgb; 2] = [palette::SLATE, Rgb(69, 69, 104)];

/// A key by its label on a keyboard and on a pad, and what it does.
pub type Hint = ([&'static str; 2], Line);
pub const ACT: [&str; 2] = ["Space", "A"];
pub const BACK: [&str; 2] = ["Esc", "B"];
pub const NEXT: [&str; 2] = ["Tab", "X"];

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum ButtonState {
    /// It would do nothing.
    Idle,
    Ready,
    /// It is the tool in hand.
    Chosen,
}

pub fn hints(ui: &mut Ui, hints: &[Hint]) {
    let column = match ui.hud.device {
        Device::Keyboard => 0,
        Device::Pad => 1,
        Device::Touch => return,
    };
    ui.key_hints(&hints.iter().map(|&(keys, does)| (keys[column], does)).collect::<Vec<_>>(), HINTS);
}

/// One of [`BUTTONS`]: its icon, and its key for whoever has a keyboard.
pub fn button(ui: &mut Ui, index: usize, place: Rect, state: ButtonState) {
    ui.frame(if state == ButtonState::Chosen { Art::ChosenFrame } else { Art::CardFrame }, place);
    let key = if ui.hud.device == Device::Keyboard { BUTTONS[index].1 } else { "" };
    let width = 16 + PLAIN.width(key) + if key.is_empty() { 0 } else { 2 };
    let corner = place.centre() - IVec2::new(width / 2, 8);
    let opacity = if state == ButtonState::Idle { 0.3 } else { 1.0 };
    ui.canvas.overlay(ui.looks()[Art::PainterIcons].frame(index as u32), corner).opacity(opacity);
    let pen = if state == ButtonState::Chosen { PLAIN } else { FAINT };
    ui.text(key, corner + IVec2::new(18, 4), pen.opacity(opacity));
}

/// A line one pixel thick, just inside `area`.
pub fn outline(ui: &mut Ui, area: Rect, colour: Rgb, opacity: f32) {
    area.around(area.grown(-1)).into_iter().for_each(|side| ui.wash(side, colour, opacity));
}

/// The dark bed and the rim round a box that shows a picture.
pub fn well(ui: &mut Ui, area: Rect, is_in_focus: bool) {
    ui.wash(area.grown(1), palette::INK, 1.0);
    outline(ui, area.grown(2), if is_in_focus { palette::GOLD } else { palette::STONE }, 1.0);
}

/// Draws `size` pixels of any colours over the chequer, whose squares have this `side` and start at `offset`.
pub fn pixels<'u>(
    ui: &'u mut Ui,
    Rect { min: corner, max }: Rect,
    (side, offset): (i32, IVec2),
    colour_at: impl Fn(IVec2) -> Colour,
) -> &'u mut Sprite {
    let size = (max - corner).max(IVec2::ONE).as_uvec2();
    let picture = RgbaImage::from_fn(size.x, size.y, |x, y| {
        let at = IVec2::new(x as i32, y as i32);
        let [red, green, blue, alpha] = colour_at(at);
        let cloth = CHEQUER[((at + offset) / side).element_sum() as usize % 2];
        let Rgb(red, green, blue) = cloth.mix(Rgb(red, green, blue), f32::from(alpha) / 255.0);
        Rgba([red, green, blue, u8::MAX])
    });
    ui.canvas.miniature(&Arc::new(Miniature::of(&picture)), corner)
}
