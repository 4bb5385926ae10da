//! A chip synthesiser and the text it plays. A [`Library`] is read from text files, and a [`Mixer`]
//! turns it into samples. Nothing here knows of the game or of a sound device.

mod bus;
mod library;
mod mixer;
mod patch;
mod pattern;
mod player;
mod text;
mod tune;
mod voice;

#[cfg(test)]
mod tests;

pub use library::{Library, LibraryParser};
pub use mixer::{Mixer, Volumes};

/// One sample each for left and right, within -1 to 1.
pub type StereoFrame = [f32; 2];

/// Notes start, and pitch and filters move, once in this many frames.
const BLOCK: usize = 32;

type SampleBlock = [StereoFrame; BLOCK];

const SILENCE: SampleBlock = [[0.0; 2]; BLOCK];
