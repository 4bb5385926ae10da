//! The three save slots. Each keeps its last two saves, and what cannot be read is never written over.

mod files;
mod format;
mod slots;
mod writer;

pub(super) use format::decode;
pub use slots::{Saves, SlotContents};
pub use writer::SlotWriter;
