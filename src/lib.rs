//! Glyphbound: a top-down action game on a small fantasy console.
//!
//! [`run`] is the whole interface. The hidden modules are public only so that this package's own tests and
//! benchmarks can reach them: they are not stable, and may change in any release.

#![cfg_attr(target_family = "wasm", allow(dead_code, unused_imports, reason = "a page has no commands"))]

#[doc(hidden)]
pub mod assets;
#[doc(hidden)]
pub mod bot;
#[cfg_attr(target_family = "wasm", path = "cli/page.rs")]
mod cli;
#[doc(hidden)]
pub mod console;
#[doc(hidden)]
pub mod duel;
#[doc(hidden)]
pub mod field;
#[doc(hidden)]
pub mod game;
#[doc(hidden)]
pub mod input;
#[doc(hidden)]
pub mod level;
#[doc(hidden)]
pub mod name;
#[doc(hidden)]
pub mod platform;
#[doc(hidden)]
pub mod problem;
#[doc(hidden)]
pub mod rules;
#[doc(hidden)]
pub mod runner;
mod sound;
mod sparse;
#[doc(hidden)]
pub mod storage;
#[doc(hidden)]
pub mod store;
#[doc(hidden)]
pub mod studio;
#[doc(hidden)]
pub mod touch;
#[doc(hidden)]
pub mod view;

pub use cli::run;
