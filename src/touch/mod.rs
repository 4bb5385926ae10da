//! Turns fingers on a screen into `Input`: a stick, a few buttons and a wheel in play, and a pointer in menus.
//!
//! Places are in the viewport's pixels, and may lie beyond it, on the window's borders. On a phone held sideways,
//! a millimetre is about five and a half of them.

mod fingers;
mod layout;
mod spread;
mod stick;
mod wheel;

pub use fingers::{Touch, TouchPhase, Touches};
pub use layout::{Layout, TouchButton};
pub use spread::spread;
pub use stick::ThumbStick;
pub use wheel::{Spoke, WheelItem, spokes};

pub(crate) use spread::OPTIONS_PANEL;
pub(crate) use wheel::WHEEL_RADII;
