//! Draws the painter, with the frames and lettering of the game's menus.

mod bench;
mod parts;
mod pictures;
mod prompts;

pub use bench::workbench;
pub use prompts::{ANSWERS, Answer, picking, question};
