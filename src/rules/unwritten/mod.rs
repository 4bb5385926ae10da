//! The Unwritten: what names a run, and how far and how hard it goes. Every number that tunes it is in `numbers`.

mod code;
mod day;
mod depth;
mod errata;
pub mod numbers;
mod pool;
mod prize;

pub use code::{BadCode, Code};
pub use day::Day;
pub use depth::Depth;
pub use errata::{Errata, Erratum};
pub use pool::Pool;
pub use prize::Prize;
