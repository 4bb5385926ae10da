//! How the touch controls look, and how prompts name them.

mod controls;
mod faces;
pub mod marks;

pub use controls::draw_touches;
