//! The machine that the game runs on: its window, devices and sound, and in `native` its files and threads.

#![expect(
    clippy::disallowed_methods,
    clippy::disallowed_types,
    reason = "this is where files, threads and the clock are used"
)]

mod app;
mod audio;
mod controls;
mod devices;
mod error;
mod mouse_aim;
pub mod native;
mod pace;
mod pads;
mod rebinding;
mod screen;
mod session;
mod toasts;
mod touch_screen;

pub(crate) use app::play;
