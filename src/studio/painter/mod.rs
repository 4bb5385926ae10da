//! The painter: it opens the picture behind anything on screen, and shows each stroke in the frozen game.
//!
//! It has no window or clock. The platform feeds it [`Gesture`]s, and takes its [`PainterReport`]s.

mod colours;
mod controls;
mod document;
mod draw;
mod easel;
mod folio;
mod history;
mod layout;
mod lens;
mod picking;
mod screen;
mod shapes;
mod workbench;

pub use controls::{Command, DrawingTool, Gesture, PainterControl};
pub use folio::PainterReport;
pub use layout::{EASEL, GAME_VIEW, button_of};
pub use screen::{FrozenGame, Leaving, Painter};
