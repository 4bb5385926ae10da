//! What winit cannot tell of a Windows desktop.

use windows_sys::Win32::UI::Input::KeyboardAndMouse::{MAPVK_VK_TO_CHAR, MAPVK_VSC_TO_VK, MapVirtualKeyW};
use winit::keyboard::PhysicalKey;
use winit::platform::scancode::PhysicalKeyExtScancode;
use winit::window::Window;

use crate::game::Motors;

pub const MOTORS: Motors = Motors::Present;

/// The keys that type anything all come before this many.
const KEYS: u32 = 128;

pub struct Desktop;

impl Desktop {
    pub fn open() -> Self {
        Self
    }

    /// What each key types in the keyboard's present layout.
    pub fn legends(&self) -> Vec<(PhysicalKey, char)> {
        // SAFETY: the function takes and gives only numbers. It gives 0 for a key that types nothing.
        let typed = |code| unsafe { MapVirtualKeyW(MapVirtualKeyW(code, MAPVK_VSC_TO_VK), MAPVK_VK_TO_CHAR) };
        // The top bit marks a dead key.
        (0..KEYS)
            .filter_map(|code| {
                Some((PhysicalKey::from_scancode(code), char::from_u32(typed(code) & 0xffff)?))
            })
            .collect()
    }

    pub fn hides(&self, window: &Window) -> bool {
        window.is_minimized() == Some(true)
    }

    pub fn gives_no_focus(&self, _: &Window) -> bool {
        false
    }

    /// Windows needs no more than the request to stay awake.
    pub fn reset_idle_time(&self) {}
}

/// The sound library here prints nothing.
pub fn hush_sound_library() {}
