//! Replays: text in which each line is a number of ticks and what is held during them. A recording adds lines
//! that say how the game began.

mod parse;
mod record;
mod steps;

pub use parse::read;
pub use steps::{Replay, ReplayStep};

pub(crate) use record::Recorder;
pub(crate) use steps::MOST_TICKS;
