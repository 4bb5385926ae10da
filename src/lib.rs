//! Glyphbound: a top-down action game on a small fantasy console.

pub mod assets;
pub mod bot;
pub mod console;
pub mod game;
pub mod host;
pub mod field;
pub mod input;
pub mod level;
pub mod rules;
pub mod sound;
pub mod view;
