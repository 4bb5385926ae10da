//! The window, and the console's frame scaled into it.

mod fit;
mod full_screen;
mod window;

pub use fit::{FRAME, Presentation};
pub use window::GameWindow;
