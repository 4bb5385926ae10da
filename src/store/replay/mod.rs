//! Replays: text in which each line is a number of ticks and what is held during them. A recording adds lines
//! that say how the game began.

mod packed;
mod parse;
mod record;
mod steps;
mod transcript;

pub use parse::read;
pub use steps::{Replay, ReplayStep};

pub(crate) use packed::PackedReplay;
pub(crate) use record::Recorder;
pub(crate) use steps::MOST_TICKS;
pub(crate) use transcript::Transcript;
