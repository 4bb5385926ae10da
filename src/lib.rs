//! Glyphbound: a top-down action game on a small fantasy console.

pub mod assets;
pub mod bot;
pub mod cli;
pub mod console;
pub mod duel;
pub mod field;
pub mod game;
mod host;
pub mod input;
pub mod level;
pub mod rules;
pub mod runner;
pub mod sound;
pub mod store;
pub mod view;
