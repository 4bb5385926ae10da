//! The machine that the game runs on: its window, devices and sound, and in `native` its files and threads.

#![expect(clippy::disallowed_methods, reason = "this is where the clock is read and threads are started")]

mod app;
mod audio;
mod controls;
mod devices;
mod error;
pub mod native;
mod pace;
mod pads;
mod rebinding;
mod screen;
mod session;
mod toasts;

pub(crate) use app::play;
