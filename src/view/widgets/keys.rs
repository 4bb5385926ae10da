//! Keys and buttons as they are drawn in prompts, and the lines of hints that say what they do.

use glam::IVec2;

use super::{QUIET, Ui};
use crate::assets::looks::{Art, palette};
use crate::assets::story::PROMPT_COLUMNS;
use crate::assets::wording::{Line, Wording};
use crate::console::{Flip, GLYPH, Layer, Rect};
use crate::game::Device;
use crate::input::Action;
use crate::view::canvas::Pen;
use crate::view::touch::marks::TouchMark;

/// The labels of a pad's south, east, west and north buttons.
pub const PAD_FACES: [&str; 4] = ["A", "B", "X", "Y"];

const CAP_MARGIN: i32 = 3;
/// The writing on a key's cap.
const LEGEND: Pen = Pen::new(palette::NIGHT).within((PROMPT_COLUMNS as i32 - 1) * GLYPH);
const PAD_BUTTON: i32 = 14;
/// The pixels from one hint to the next in a line of them.
const HINT_GAP: i32 = 20;

/// One part of a key's or button's label.
#[derive(Clone, Copy)]
pub enum Cap<'a> {
    Named(&'a str),
    Arrow(Art, Flip),
    /// A face button, counted south, east, west, north.
    Face(u32),
    Touch(TouchMark),
}

impl<'a> Cap<'a> {
    /// A chord has several.
    pub fn all(label: &'a str, device: Device) -> impl Iterator<Item = Self> {
        label.split(move |letter| letter == '+' && device != Device::Keyboard).map(move |name| {
            if let Some(mark) = name.parse().ok().filter(|_| device == Device::Touch) {
                return Self::Touch(mark);
            }
            let face = PAD_FACES.iter().position(|&face| face == name && device == Device::Pad);
            match (name, face) {
                (_, Some(face)) => Self::Face(face as u32),
                ("Up", _) => Self::Arrow(Art::ArrowUp, Flip::NONE),
                ("Down", _) => Self::Arrow(Art::ArrowUp, Flip::new(false, true, false)),
                ("Left", _) => Self::Arrow(Art::ArrowRight, Flip::new(true, false, false)),
                ("Right", _) => Self::Arrow(Art::ArrowRight, Flip::NONE),
                _ => Self::Named(name),
            }
        })
    }

    fn width(self, wording: &Wording) -> i32 {
        match self {
            Self::Named(name) => LEGEND.width(wording.key_cap(name)) + 2 * CAP_MARGIN,
            Self::Arrow(..) => GLYPH + 2 * CAP_MARGIN,
            Self::Face(_) | Self::Touch(_) => PAD_BUTTON,
        }
    }
}

impl Ui<'_, '_> {
    pub fn key_width(&self, label: &str, device: Device) -> i32 {
        Cap::all(label, device).map(|cap| cap.width(self.wording()) + GLYPH).sum::<i32>() - GLYPH
    }

    /// A key or button on the line of text that starts at `at`.
    pub fn key(&mut self, label: &str, device: Device, mut at: IVec2) {
        for (index, cap) in Cap::all(label, device).enumerate() {
            if index > 0 {
                self.canvas.letters(Layer::Viewport, "+", at - IVec2::X * GLYPH, QUIET);
            }
            let (legend, width) = (at + IVec2::new(CAP_MARGIN, 0), cap.width(self.wording()));
            match cap {
                Cap::Face(face) => {
                    _ = self.canvas.overlay(self.looks()[Art::PadButtons].frame(face), at - IVec2::Y * 3)
                }
                Cap::Touch(mark) => {
                    let mark = self.looks()[Art::TouchMarks].frame(mark as u32);
                    self.canvas.overlay(mark, at - IVec2::new(1, 4));
                }
                Cap::Named(name) => {
                    let name = self.wording().key_cap(name);
                    self.key_cap(at, width);
                    self.canvas.letters(Layer::Viewport, name, legend, LEGEND.fitting(name));
                }
                Cap::Arrow(arrow, flip) => {
                    self.key_cap(at, width);
                    self.canvas.overlay(arrow, legend).flip(flip).tint(palette::NIGHT);
                }
            }
            at.x += width + GLYPH;
        }
    }

    fn key_cap(&mut self, at: IVec2, width: i32) {
        let corner = at - IVec2::Y * 2;
        self.canvas.overlay(self.looks()[Art::KeyCap].frame(1), corner + IVec2::X).width(width - 2);
        self.canvas.overlay(self.looks()[Art::KeyCap].frame(0), corner).width(2);
        self.canvas.overlay(self.looks()[Art::KeyCap].frame(2), corner + IVec2::X * (width - GLYPH));
    }

    /// What the keys do, in a line centred under `top`.
    pub fn hints(&mut self, hints: &[(Action, Line)], top: IVec2) {
        let label = |&(action, does)| Some((self.hud.menu_label(action)?, does));
        self.key_hints(&hints.iter().filter_map(label).collect::<Vec<_>>(), top);
    }

    /// The same for keys given by name, on the device last used.
    pub fn key_hints(&mut self, hints: &[(impl AsRef<str>, Line)], top: IVec2) {
        let room = QUIET.centred().room_in(self.canvas.room_at(top), top).size().x;
        let pen = QUIET.tightened_until(|pen| self.hints_width(hints, pen) <= room);
        let mut at = top - IVec2::X * self.hints_width(hints, pen) / 2;
        for hint @ (key, does) in hints {
            let (key, device) = (key.as_ref(), self.hud.device);
            self.key(key, device, at);
            self.text(*does, at + IVec2::X * (self.key_width(key, device) + 2 * CAP_MARGIN), pen);
            at.x += self.hints_width(std::slice::from_ref(hint), pen) + HINT_GAP;
        }
    }

    /// The same on a ribbon, for hints that stand on the scenery.
    pub fn hints_on_ribbon(&mut self, hints: &[(impl AsRef<str>, Line)], top: IVec2) {
        let width = self.hints_width(hints, QUIET);
        self.ribbon(Rect::new(top.x - width / 2, top.y - 5, width, 18), 1.0);
        self.key_hints(hints, top);
    }

    fn hints_width(&self, hints: &[(impl AsRef<str>, Line)], pen: Pen) -> i32 {
        let widths = hints.iter().map(|(key, does)| {
            self.key_width(key.as_ref(), self.hud.device)
                + 2 * CAP_MARGIN
                + pen.width(self.wording().line(*does))
        });
        widths.map(|width| width + HINT_GAP).sum::<i32>() - HINT_GAP
    }
}
