//! The machine that the game runs on: its window and devices. All that differs between a desktop and a web page is
//! in `native` or `web`, which have the same names, and the rest knows the one in use as `host`.

#![cfg_attr(
    not(target_family = "wasm"),
    expect(
        clippy::disallowed_methods,
        clippy::disallowed_types,
        reason = "this is where files, threads and the clock are used"
    )
)]

pub(crate) mod calendar;
mod controls;
mod devices;
mod error;
pub(crate) mod locale;
mod mouse_aim;
mod pace;
mod pads;
mod players;
mod rebinding;
mod screen;
mod seating;
mod session;
mod toasts;
mod touch_screen;
mod typing;

#[cfg(not(target_family = "wasm"))]
pub mod native;
#[cfg(not(target_family = "wasm"))]
pub(crate) use native as host;

#[cfg(target_family = "wasm")]
#[warn(dead_code, unused_imports)]
pub(crate) mod web;
#[cfg(target_family = "wasm")]
pub(crate) use web as host;
