//! Turns the state of the game and its events into a frame on the console.

pub mod art;
pub mod canvas;
pub mod cue;
mod feedback;
pub mod field;
mod looks;
pub mod scenery;

pub use feedback::{Feedback, Rumble, Sound};
pub use looks::{Labels, Looks, Toast};
