//! Opens the real window on an X server of its own, and plays it with real key presses and mock pads.

#![expect(
    clippy::disallowed_methods,
    clippy::disallowed_types,
    reason = "waiting for another process takes files and a clock"
)]
#![cfg(target_os = "linux")]
mod desk;
mod dropping;
mod keyboard;
mod mouse;
mod pad;
mod pad_bed;
mod painter;
mod reload;
mod saving;
mod sound;
mod tools;
mod two_players;
mod window;
