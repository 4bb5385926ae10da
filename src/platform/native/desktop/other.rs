//! macOS, and any other desktop of which nothing is known but what winit tells.

use winit::keyboard::PhysicalKey;
use winit::window::Window;

use crate::game::Motors;

/// gilrs can shake a pad only on Linux and Windows.
pub const MOTORS: Motors = Motors::Absent;

pub struct Desktop;

impl Desktop {
    pub fn open() -> Self {
        Self
    }

    /// What a key types is known here only once it has been pressed.
    pub fn legends(&self) -> Vec<(PhysicalKey, char)> {
        Vec::new()
    }

    pub fn hides(&self, window: &Window) -> bool {
        window.is_minimized() == Some(true)
    }

    pub fn gives_no_focus(&self, _: &Window) -> bool {
        false
    }

    /// macOS needs no more than the request to stay awake.
    pub fn reset_idle_time(&self) {}
}

/// The sound library here prints nothing.
pub fn hush_sound_library() {}
