//! The machine the game runs on: window, keyboard, pad, sound device and file watcher.

#![expect(clippy::disallowed_methods, reason = "this is where the clock is read")]

mod audio;
mod controls;
mod crt_pass;
mod darkroom;
mod devices;
pub mod native;
mod pace;
mod pads;
mod screen;
mod session;
mod toasts;
mod watcher;
mod window;

pub(crate) use window::play;

/// Why there is no window.
#[derive(Debug, thiserror::Error)]
pub enum HostError {
    #[error("there is no display to open a window on; `simulate` and `screenshot` need none")]
    NoDisplay,
    #[error(
        "there is no graphics adapter to draw with: install a Vulkan or OpenGL driver (on Debian, mesa-vulkan-drivers)"
    )]
    NoAdapter,
    #[error("the window failed: {0}")]
    Window(String),
}

impl HostError {
    fn window(cause: impl ToString) -> Self {
        Self::Window(cause.to_string())
    }
}
