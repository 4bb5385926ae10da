//! Opens the real window on an X server of its own, and plays it with real key presses and a mock pad.

#![cfg(target_os = "linux")]
#![expect(clippy::disallowed_methods, reason = "waiting for another process takes a clock")]

mod desk;
mod keyboard;
mod pad;
mod reload;
mod saving;
mod sound;
mod tools;
mod window;
