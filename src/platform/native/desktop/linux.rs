//! What winit cannot tell of a Linux desktop, asked of the X server. Under Wayland that is XWayland, if any.

use winit::keyboard::PhysicalKey;
use winit::platform::scancode::PhysicalKeyExtScancode;
use winit::raw_window_handle::{HasWindowHandle, RawWindowHandle};
use winit::window::Window;
use x11rb::connection::Connection;
use x11rb::protocol::xproto::{ConnectionExt, InputFocus, MapState, ScreenSaver};
use x11rb::rust_connection::RustConnection;
use xkeysym::Keysym;

use crate::game::Motors;

pub const MOTORS: Motors = Motors::Present;

/// X's code for a key is the kernel's plus this.
const FIRST_KEYCODE: u8 = 8;
/// The keys that type anything all come before this many.
const KEYS: u8 = 128;

pub struct Desktop {
    server: Option<RustConnection>,
}

impl Desktop {
    pub fn open() -> Self {
        Self { server: x11rb::connect(None).ok().map(|(server, _)| server) }
    }

    /// What each key types in the keyboard's first layout.
    pub fn legends(&self) -> Vec<(PhysicalKey, char)> {
        let ask = || self.server.as_ref()?.get_keyboard_mapping(FIRST_KEYCODE, KEYS).ok()?.reply().ok();
        let Some(mapping) = ask() else { return Vec::new() };
        let keys = (0..).zip(mapping.keysyms.chunks(usize::from(mapping.keysyms_per_keycode).max(1)));
        keys.filter_map(|(code, symbols)| {
            Some((PhysicalKey::from_scancode(code), Keysym::new(symbols[0]).key_char()?))
        })
        .collect()
    }

    /// Whether the window is minimised or on another workspace.
    pub fn hides(&self, window: &Window) -> bool {
        let ask = || self.server.as_ref()?.get_window_attributes(x11_id(window)?).ok()?.reply().ok();
        ask().is_some_and(|attributes| attributes.map_state != MapState::VIEWABLE)
    }

    /// Whether no window at all has the keyboard, as when the game runs with no window manager.
    pub fn gives_no_focus(&self, window: &Window) -> bool {
        let ask = || x11_id(window).and(self.server.as_ref())?.get_input_focus().ok()?.reply().ok();
        let roots = self.server.iter().flat_map(|server| &server.setup().roots).map(|screen| screen.root);
        let mut nobody = roots.chain([InputFocus::NONE, InputFocus::POINTER_ROOT].map(u32::from));
        ask().is_some_and(|reply| nobody.any(|window| window == reply.focus))
    }

    /// Puts off X's own screensaver, which takes no notice of the desktop's.
    pub fn reset_idle_time(&self) {
        if let Some(server) = &self.server {
            server.force_screen_saver(ScreenSaver::RESET).ok();
            server.flush().ok();
        }
    }
}

fn x11_id(window: &Window) -> Option<u32> {
    match window.window_handle().ok()?.as_raw() {
        RawWindowHandle::Xlib(handle) => u32::try_from(handle.window).ok(),
        _ => None,
    }
}

/// Stops ALSA from printing, on this thread, several lines at each try for a device that is not there.
pub fn hush_sound_library() {
    alsa::Output::local_error_handler().ok();
}
