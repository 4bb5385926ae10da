//! Glyphbound: a top-down action game on a small fantasy console.

pub mod console;
pub mod view;
