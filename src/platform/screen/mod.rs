//! The window, and the console's frame scaled into it.

mod crt_pass;
mod fit;
mod full_screen;
mod graphics;
mod window;

pub use fit::Presentation;
pub use window::GameWindow;
