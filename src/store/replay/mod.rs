//! Replays: text in which each line is a number of ticks and what is held during them. A recording adds lines
//! that say how the game began.

mod parse;
mod record;

use std::path::Path;

pub(crate) use record::Recorder;

use crate::assets::Source;
use crate::game::{Assists, Start};
use crate::input::Input;
use crate::platform::native::Disk;
use crate::problem::Problem;
use crate::rules::SECOND;
use crate::storage;

const VERSION: &str = env!("CARGO_PKG_VERSION");
/// 24 hours.
pub(crate) const MOST_TICKS: u64 = 24 * 60 * 60 * SECOND as u64;

#[derive(Debug, Default)]
pub struct Replay {
    pub file: String,
    /// Whether it says how the game began, as a recording does.
    pub has_start: bool,
    /// The files on disk that it was played with.
    pub source: Source,
    pub start: Start,
    pub steps: Vec<Step>,
    version: Option<String>,
    digest: Option<u64>,
}

#[derive(Debug)]
pub enum Step {
    Hold {
        ticks: u32,
        input: Input,
    },
    Assists(Assists),
    /// Another game takes over, as when one is picked on the title.
    Start(Box<Start>),
    /// What the game's hash was at this point.
    Hash(u64),
}

impl Replay {
    pub fn read(path: &Path) -> Result<Self, Problem> {
        let mut replay = parse::replay(&path.display().to_string(), &storage::read_text(&Disk, path)?)?;
        let Source { folder, map } = &mut replay.source;
        for named in [&mut *folder, map].into_iter().flatten() {
            *named = path.with_file_name("").join(&named);
        }
        // Repainted pages change nothing in play, and the digest tells whether anything else did.
        folder.take_if(|folder| !folder.is_dir());
        Ok(replay)
    }

    /// A warning, if it was made under other rules than these, or other maps than those of `digest`.
    pub(crate) fn mismatch(&self, digest: u64) -> Option<Problem> {
        let cause = match (&self.version, self.digest) {
            (Some(version), _) if version != VERSION => format!("by version {version} (this is {VERSION})"),
            (_, Some(recorded)) if recorded != digest => "with other maps or text".to_owned(),
            _ => return None,
        };
        Some(Problem::warning(&self.file, format!("this was recorded {cause}, so it may play differently")))
    }
}
