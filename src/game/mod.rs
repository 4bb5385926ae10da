//! Scenes and their flow, menus, story and progress. Pure: no clock, no files, no devices.

mod options;
mod progress;
mod request;
mod save;
pub mod script;
mod start;

pub use options::{Assists, Nudge, Options, Scale, Setting, Value};
pub use request::{Device, Request};
pub use save::{Save, Shelf, Slot, SlotState, Summary};
pub use script::Script;
pub use start::{NoSuchLevel, Opening, Start, World};
