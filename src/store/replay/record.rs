//! Writes a recording as play goes on.

use std::io::Write;
use std::path::{Path, PathBuf};

use super::steps::MOST_TICKS;
use super::transcript::Transcript;
use crate::assets::Source;
use crate::input::Inputs;
use crate::problem::Problem;
use crate::storage::{LARGEST_TEXT, Storage};

/// Ticks between writes: under a second even at half speed.
const TICKS_BEHIND: u64 = 25;

/// Lines gather in memory and go to the file whole, so a kill leaves a recording that still plays.
pub struct Recorder {
    path: PathBuf,
    file: Box<dyn Write + Send>,
    pub(crate) transcript: Transcript,
    ticks: u64,
    bytes: u64,
}

impl Recorder {
    /// `digest` is that of the content read from `source`.
    pub fn create(storage: &dyn Storage, path: &Path, source: &Source, digest: u64) -> Result<Self, Problem> {
        let file = storage.stream(path).map_err(|error| Problem::unwritable(path, error))?;
        let mut transcript = Transcript::headed(digest);
        for (word, named) in [("assets", &source.folder), ("map", &source.map)] {
            if let Some(named) = named {
                transcript.source(word, &seen_from(storage, path, named).to_string_lossy());
            }
        }
        Ok(Self { path: path.into(), file, transcript, ticks: 0, bytes: 0 })
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    pub fn tick(&mut self, inputs: Inputs) -> Result<(), Problem> {
        self.transcript.tick(inputs);
        self.ticks += 1;
        if self.ticks.is_multiple_of(TICKS_BEHIND) { self.flush() } else { Ok(()) }
    }

    /// Fails rather than make a file too long to be played.
    pub(crate) fn flush(&mut self) -> Result<(), Problem> {
        let text = self.transcript.take();
        self.bytes += text.len() as u64;
        if self.bytes > LARGEST_TEXT || self.ticks > MOST_TICKS {
            return Err(Problem::in_file(
                &self.path,
                "the recording ends here: it may hold at most 16 MB and 24 hours",
            ));
        }
        self.file.write_all(text.as_bytes()).map_err(|error| Problem::unwritable(&self.path, error))
    }

    /// Ends with the game's hash, by which playback can tell that it went the same way.
    pub(crate) fn finish(mut self, hash: u64) -> Result<(), Problem> {
        self.transcript.hash(hash);
        self.flush()
    }
}

/// Relative if it lies in the recording's folder, so that the two can travel together.
fn seen_from(storage: &dyn Storage, recording: &Path, named: &Path) -> PathBuf {
    let [recording, named] =
        [recording, named].map(|path| storage.canonical(path).unwrap_or_else(|_| path.into()));
    match recording.parent().and_then(|folder| named.strip_prefix(folder).ok()) {
        Some(within) => Path::new(".").join(within),
        None => named,
    }
}
