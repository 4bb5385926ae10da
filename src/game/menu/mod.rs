//! What every screen is built from: buttons, the cursor that walks them, and the context of one tick.

mod buttons;
mod context;
pub mod layout;

pub use buttons::{Button, Menu};

pub(crate) use buttons::GUARD_TICKS;
pub(super) use context::{Context, Decision, Interactive, Navigation};
