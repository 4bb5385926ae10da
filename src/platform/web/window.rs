//! The canvas as a window, and the little that a page knows of the desktop round it.

use glam::UVec2;
use winit::event::KeyEvent;
use winit::keyboard::{Key, PhysicalKey};
use winit::platform::web::WindowAttributesExtWebSys;
use winit::window::{Window, WindowAttributes};

use super::page::page;
use crate::game::Motors;

/// gilrs cannot shake a pad from a page.
pub const MOTORS: Motors = Motors::Absent;

/// The page's style sizes the canvas, and its scripts choose which keys the browser keeps.
pub fn window_attributes(_: UVec2) -> WindowAttributes {
    Window::default_attributes().with_canvas(Some(page().canvas())).with_prevent_default(false)
}

/// The letter that the key types. A browser does not tell what any other key would type without Shift.
pub fn typed_by(event: &KeyEvent) -> Option<char> {
    let Key::Character(text) = &event.logical_key else { return None };
    text.to_lowercase().chars().next().filter(|typed| typed.is_alphabetic())
}

pub struct Desktop;

impl Desktop {
    pub fn open() -> Self {
        Self
    }

    /// What a key types is known here only once it has been pressed.
    pub fn legends(&self) -> Vec<(PhysicalKey, char)> {
        Vec::new()
    }

    /// A hidden tab gets no frames at all.
    pub fn hides(&self, _: &Window) -> bool {
        false
    }

    pub fn gives_no_focus(&self, _: &Window) -> bool {
        false
    }
}

pub struct Screensaver;

impl Screensaver {
    pub fn new() -> Self {
        Self
    }

    pub fn note_touch(&self) {
        page().keep_awake();
    }
}
