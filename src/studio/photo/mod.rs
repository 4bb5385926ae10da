//! Photo mode's controls: which moment is shown, how it is framed, and the panel over it.
//!
//! It has no window or clock, and does not know the timeline. `runner::PhotoMode` draws the moments that it asks for.

mod choices;
mod controls;
mod draw;
mod framing;
mod layout;
mod pointers;
mod screen;
mod size;

pub use controls::PhotoCommand;
pub use framing::Framing;
pub use layout::{PanelLayout, PanelPart};
pub use pointers::MOUSE;
pub use screen::Photo;
pub use size::PictureSize;
