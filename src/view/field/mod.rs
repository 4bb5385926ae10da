//! Draws the top-down field, and turns its events into debris, shake and sound.

pub mod brush;
pub mod rush;
pub mod turned;
